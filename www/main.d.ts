// What start.js uses of the script that Trunk writes for app/.
export default function start(options: { module_or_path: Promise<Response> }): Promise<unknown>;

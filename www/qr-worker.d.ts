// What scanner-worker.js uses of the script that Trunk writes for qr-worker/.
export default function start(options: { module_or_path: URL }): Promise<unknown>;
export function scan(picture: { width: number; pixels: Uint8Array }): string | undefined;

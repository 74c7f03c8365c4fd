// What worker.js uses of the script that Trunk writes for workbook/.
export default function start(options: { module_or_path: URL }): Promise<unknown>;
export function read(file: Uint8Array, bytesMax: number): string[];

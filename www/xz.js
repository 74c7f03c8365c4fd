// Bundled on its own, so that only the screens that need it download it.
export { XzReadableStream } from "xz-decompress";

// Runs the QR decoder off the page's thread. Each picture gets one answer: the text in it,
// undefined if it has none, or null if the decoder crashed. The page then replaces this worker.
import start, { scan } from "./qr-worker.js";

const started = start({ module_or_path: new URL("qr-worker_bg.wasm", import.meta.url) });

self.onmessage = async ({ data: picture }) => {
  try {
    await started;
    self.postMessage(scan(picture));
  } catch {
    self.postMessage(null);
  }
};

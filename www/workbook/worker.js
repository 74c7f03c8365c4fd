// Reads one workbook off the page's thread. The answer is each sheet's name and text, the words of
// a refusal, or null if the reader crashed. An error means that the reader could not be fetched.
import start, { read } from "./workbook.js";

const started = start({ module_or_path: new URL("workbook_bg.wasm", import.meta.url) });

/** @param {MessageEvent<[File, number]>} asked */
self.onmessage = async ({ data: [file, bytesMax] }) => {
  try {
    await started;
  } catch (error) {
    return self.reportError(error);
  }
  try {
    self.postMessage(read(new Uint8Array(await file.arrayBuffer()), bytesMax));
  } catch (why) {
    self.postMessage(typeof why === "string" ? why : null);
  }
};

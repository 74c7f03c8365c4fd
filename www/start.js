import start from "./main.js";
import "./dock.js";
import "./link-loader.js";
import "./queue-keys.js";

// The browser's offer to install can come before the wasm is ready to hear it.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  window.aonInstallOffer = offer;
  dispatchEvent(new Event("aon-offline"));
});

start({ module_or_path: download() }).catch(window.aonRescue);

async function download() {
  const wasm = await fetch(new URL("main_bg.wasm", import.meta.url));
  // The browser compiles the original as it arrives, and reports a download that breaks off.
  if (!navigator.serviceWorker?.controller) showProgress(wasm.clone()).catch(() => {});
  return wasm;
}

/**
 * The build gives the bar its maximum, because a host that compresses states another length.
 * @param {Response} wasm
 */
async function showProgress({ body }) {
  const bar = document.querySelector("progress");
  if (!bar || !body) return;
  const reader = body.getReader();
  for (let chunk; (chunk = (await reader.read()).value); ) bar.value += chunk.length;
}

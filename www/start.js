import start from "#wasm/app/app.js";
import "./dock.js";

// The browser's offer to install can come before the wasm is ready to hear it.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  window.aonInstallOffer = offer;
  dispatchEvent(new Event("aon-offline"));
});

start({ module_or_path: new URL("app_bg.wasm", import.meta.url) }).catch(window.aonRescue);

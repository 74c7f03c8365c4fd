import start from "#wasm/app/app.js";

start({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
navigator.serviceWorker.register("sw.js");

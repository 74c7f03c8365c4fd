// @ts-expect-error Trunk writes this script, beside a copy of this file.
import start from "./aon-app.js";

start({ module_or_path: new URL("aon-app_bg.wasm", import.meta.url) });
navigator.serviceWorker.register("sw.js");

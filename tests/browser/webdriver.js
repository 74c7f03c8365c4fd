// Drives the system's Firefox and WebKit, which Playwright cannot.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { onPath } from "../../scripts/lib/chromium.js";
import { freePort } from "../../scripts/lib/ports.js";

export const ENGINES = {
  Firefox: (port) => ({
    command: ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox"), args: ["-headless"] },
    },
  }),
  WebKit: (port) => ({
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  }),
};

/** Runs `journey` in a fresh browser, giving it the few actions that a smoke test needs. */
export async function drive(engine, journey) {
  const port = await freePort();
  const { command, capabilities } = ENGINES[engine](port);
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const address = `http://127.0.0.1:${port}${path}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${body?.value ?? ""}`);
    return value;
  };
  try {
    await expect(() => send("/status"), `${command.join(" ")} starts`).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    const session = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
    await journey(actions(session)).finally(() => session("", undefined, "DELETE"));
  } finally {
    process.kill(-driver.pid);
  }
}

function actions(session) {
  const retry = (step) => expect(step).toPass({ timeout: 20_000 });
  const run = (script, ...args) => session("/execute/sync", { script, args });
  return {
    open: (url) => session("/url", { url }),
    // As a user would: Firefox's own command goes past the service worker.
    async reload() {
      await run("window.stale = true; location.reload()");
      await retry(async () => expect(await run("return 'stale' in window")).toBe(false));
    },
    text: () => run("return document.body?.innerText ?? ''"),
    tap: (xpath) =>
      retry(async () => {
        const element = await session("/element", { using: "xpath", value: xpath });
        await run("arguments[0].scrollIntoView({ block: 'center' })", element);
        // Any sooner after the last tap, the app may take it for a bounce.
        await pause(400);
        await session(`/element/${Object.values(element)[0]}/click`, {});
      }),
  };
}

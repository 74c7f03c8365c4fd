// A real relay for each test, and the steps onto its link.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../../scripts/lib/ports.js";
import { Relay } from "../../scripts/lib/relay.js";
import { test as base, expect } from "./harness.js";
import { copiedLink } from "./players.js";
import { button, tab } from "./start.js";

export const test = base.extend({
  relay: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "aon-relay-"));
    const relay = await Relay.configured(folder, [await freePort()]);
    await relay.start();
    await use(Object.assign(relay, { folder }));
    await relay.stop();
    rmSync(folder, { recursive: true });
  },
});

export const line = (page) => page.locator(".link-line");

export const expectLinked = (...pages) =>
  Promise.all(pages.map((page) => expect(line(page)).toHaveText("Linked", { timeout: 30_000 })));

/** Until then, what it has sent would count as waiting if the signal went. */
export const expectReadBack = (page) =>
  page.waitForFunction(() => Object.entries(localStorage).some(([key, note]) => key.endsWith("/link-place") && JSON.parse(note).checked.last[0] > 0));

export async function pasteLine(page, text) {
  await page.goto("./#/share/link");
  await page.getByLabel("The relay's line").fill(text);
  await button(page, "Link this club").click();
}

export async function setUp(page, relay) {
  await pasteLine(page, relay.line());
  await expectLinked(page);
  await tab(page, "Field").click();
}

export async function refereesLink(page) {
  await page.goto("./#/club/referees");
  const address = await copiedLink(page, "For referees");
  await tab(page, "Field").click();
  return address;
}

export async function follow(page, address) {
  await page.goto(address);
  await button(page, "Link this phone").click();
  await expectLinked(page);
  await tab(page, "Field").click();
}

/** A signal that a test can take away. A browser's own switch leaves open sockets alone. */
export async function signalOf(page) {
  await page.addInitScript(() => {
    const [Socket, open] = [WebSocket, []];
    window.WebSocket = class extends Socket {
      constructor(url) {
        if (sessionStorage.hasNoSignal) throw new Error("No signal");
        open.push(super(url));
      }
    };
    window.setSignal = (isOn) => {
      sessionStorage.hasNoSignal = isOn ? "" : "yes";
      for (const socket of open.splice(0)) socket.close();
      dispatchEvent(new Event(isOn ? "online" : "offline"));
    };
  });
  return (isOn) => page.evaluate((isOn) => window.setSignal(isOn), isOn);
}

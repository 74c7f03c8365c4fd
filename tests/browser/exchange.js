// Steps that the tests of sharing have in common.
import { backupLines } from "../../scripts/lib/entries.js";
import { saved } from "./club.js";
import { expect } from "./harness.js";
import { button } from "./start.js";

export const code = (page) => page.getByRole("img", { name: /QR code/ });

/** Gives the page a camera that sees whatever picture `holdUp` last showed it. */
export const fitCamera = (page) =>
  page.addInitScript(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 720 });
    const pen = canvas.getContext("2d");
    let picture;
    const paint = () => {
      pen.resetTransform();
      pen.fillStyle = "#555";
      pen.fillRect(0, 0, 720, 720);
      // Nobody holds two phones square to each other.
      pen.translate(350, 370);
      pen.rotate(0.12);
      if (picture) pen.drawImage(picture, -260, -260, 520, 520);
    };
    window.holdUp = async (bytes) => {
      picture = bytes && (await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), byte)])));
      paint();
    };
    const byte = (letter) => letter.charCodeAt(0);
    window.cameras = [];
    navigator.mediaDevices.getUserMedia = async () => {
      const stream = canvas.captureStream();
      const timer = setInterval(() => (stream.active ? paint() : clearInterval(timer)), 250);
      window.cameras.push(stream);
      return stream;
    };
  });

/** The code on screen, as the browser has rendered it. */
export async function photograph(page) {
  await code(page).evaluate((svg) => svg.scrollIntoView({ block: "center" }));
  return page.screenshot({ clip: await code(page).boundingBox(), caret: "initial" });
}

export const holdUp = (page, picture) =>
  page.evaluate((bytes) => window.holdUp(bytes), picture?.toString("base64"));

/**
 * Holds one phone's screen to the other's camera until `outcome` shows there, dropping every third
 * picture. Gives all the pictures.
 */
export async function scan(from, to, outcome) {
  const pictures = [];
  while (!(await outcome.isVisible())) {
    expect(pictures.length, "pictures held up").toBeLessThan(250);
    pictures.push(await photograph(from));
    if (pictures.length % 3 !== 2) await holdUp(to, pictures.at(-1));
  }
  await holdUp(to, undefined);
  return pictures;
}

export const heading = (page, name) => page.getByRole("heading", { name, exact: true });

export async function paste(page, text) {
  await page.getByLabel(/^Or paste/).fill(text);
  await button(page, "Read the text").click();
}

export async function openFile(page, path) {
  await page.goto("./#/join");
  await page.getByLabel("Open a file").setInputFiles(path);
}

export async function backupOf(page) {
  await page.goto("./#/data");
  return (await saved(page, "Save a backup")).path;
}

/** What no other phone is known to hold, as a file. */
export async function whatTheyLack(page) {
  await page.goto("./#/club/referees");
  await page.getByText("Send what they lack").click();
  return (await saved(page, "Save file")).path;
}

export async function joinByFile(page, colleague) {
  await openFile(page, await backupOf(colleague));
  await button(page, "Add this club").click();
  await expect(page.locator(".toast")).toContainText("Added");
}

/** After joining by a backup: from then on, only this phone's own changes count as lacking. */
export async function sayColleagueHasIt(page) {
  await page.goto("./#/club/referees");
  await button(page, "It is").click();
}

/** Enters field facts as this phone, now, without depending on the Field screen. */
export async function record(page, ...facts) {
  const { journal, entries } = await page.evaluate((facts) => {
    const note = (name) => JSON.parse(localStorage.getItem(`aon/phone/note/${name}`));
    const random = BigInt(Math.floor(Math.random() * 2 ** 40));
    const writer = ((BigInt(parseInt(note("id"), 36)) << 40n) | random).toString(36);
    const entry = (field, place) => ({
      id: `${writer}-${place + 1}`,
      at: Date.now(),
      act: { fact: { field } },
    });
    return { journal: note("open"), entries: facts.map(entry) };
  }, facts);
  const lines = backupLines(journal, entries);
  await page.goto("./#/join");
  await paste(page, lines.map((line) => JSON.stringify(line)).join("\n"));
  await button(page, "Catch up").click();
  await expect(heading(page, "After catching up")).toBeVisible();
}

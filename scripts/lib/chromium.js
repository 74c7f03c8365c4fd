// How the tests and the benchmark start Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The first of these programs that is installed.
 * @param {string[]} names
 */
export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((path) => join(path, name)))
    .find((path) => existsSync(path));

/** With no path, Playwright uses its own download. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};

/** The same engine with no window or toolbar to draw, which makes the tests much quicker. */
export const shellOptions = {
  ...launchOptions,
  executablePath:
    process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? launchOptions.executablePath,
};

export const phoneOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
  timezoneId: "Europe/London",
};

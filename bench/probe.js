// Runs in each measured page, before the page's own scripts.

/** @type {any} The browser's own functions are wrapped, whatever their types. */
const browser = window;

const ANY_CHANGE = { subtree: true, childList: true, characterData: true, attributes: true };
/** A page that has not changed for this long has finished drawing. */
const QUIET_MS = 200;

/** @type {WebAssembly.Memory[]} */
const memories = [];
const timers = new Set();
let writes = 0;
let inputAt = 0;

/**
 * Calls `after` with the result of each call of a function.
 * @param {any} owner
 * @param {string} name
 * @param {(result: any) => void} after
 */
function follow(owner, name, after) {
  const original = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...args) {
    const result = original.apply(this, args);
    after(result);
    return result;
  };
}

const nextFrame = requestAnimationFrame.bind(window);
const { setTimeout: realTimeout, clearTimeout: realClear } = browser;
browser.setTimeout = (/** @type {Function} */ due, /** @type {number} */ wait) => {
  const id = realTimeout(() => timers.delete(id) && due(), wait);
  timers.add(id);
  return id;
};
browser.clearTimeout = (/** @type {number} */ id) => timers.delete(id) && realClear(id);
follow(browser, "setInterval", (id) => timers.add(id));
follow(Storage.prototype, "setItem", () => writes++);
follow(WebAssembly, "instantiateStreaming", async (loading) => {
  const { memory } = (await loading).instance.exports;
  if (memory) memories.push(memory);
});
for (const input of ["click", "change", "hashchange", "keydown"]) {
  addEventListener(input, (event) => (inputAt = event.timeStamp), { capture: true });
}

/**
 * Milliseconds from the last input, or from navigation, until a frame has been painted in which
 * an element matches and holds the text.
 * @param {string} selector
 * @returns {Promise<number>}
 */
function painted(selector, text = "") {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const found = [...document.querySelectorAll(selector)];
      if (!found.some((element) => element.textContent?.includes(text))) return;
      observer.disconnect();
      afterPaint(resolve);
    });
    observer.observe(document, ANY_CHANGE);
  });
}

/**
 * Milliseconds from the next key until the last change that follows it has been painted.
 * @returns {Promise<number>}
 */
function settled() {
  return new Promise((resolve) => {
    let quiet = 0;
    const changed = () => {
      realClear(quiet);
      afterPaint((time) => {
        realClear(quiet);
        quiet = realTimeout(() => {
          observer.disconnect();
          resolve(time);
        }, QUIET_MS);
      });
    };
    const observer = new MutationObserver(changed);
    observer.observe(document, ANY_CHANGE);
    addEventListener("input", changed, { once: true });
  });
}

/** @param {(sinceInput: number) => void} tell */
function afterPaint(tell) {
  // A message posted in a frame's callback is handled after that frame is painted.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => tell(performance.now() - inputAt);
  nextFrame(() => port2.postMessage(null));
}

/**
 * The middle of the first button whose name begins so, once it is uncovered and keeps still.
 * @param {string} name
 * @returns {Promise<[number, number]>}
 */
async function middleOf(name) {
  for (let last; ; await new Promise((done) => realTimeout(done, QUIET_MS))) {
    const found = [...document.querySelectorAll("button")].find((button) =>
      (button.ariaLabel ?? button.textContent)?.startsWith(name),
    );
    if (!found) continue;
    const box = found.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!found.contains(document.elementFromPoint(x, y))) found.scrollIntoView({ block: "center" });
    else if (y === last) return [x, y];
    last = y;
  }
}

/** Milliseconds for a fixed amount of layout. */
function layoutMs() {
  const [start, box] = [performance.now(), document.createElement("div")];
  document.body.append(box);
  for (let round = 0; round < 40; round++) {
    box.innerHTML = "<p>Some <b>words</b></p>".repeat(30);
    box.getBoundingClientRect();
  }
  box.remove();
  return performance.now() - start;
}

let longestTask = 0;
const tasks = new PerformanceObserver((list) => {
  longestTask = Math.max(longestTask, ...list.getEntries().map((task) => task.duration));
});

const probe = {
  /** Since it was last asked, in milliseconds. The browser tells only of those past 50. */
  longestTask() {
    tasks.observe({ type: "longtask" });
    const longest = longestTask;
    longestTask = 0;
    return longest;
  },
  middleOf,
  layoutMs,
  launched: painted("body > button, main:not([inert]) .tile"),
  /** The loading page's, on a relaunch while a clock runs. */
  counted: painted("#opening-counts > li"),
  /** The first screen of a phone with no game. */
  welcomed: painted("main button", "Try the example game"),
  /** By the wall clock, for comparing two pages. */
  inputTime: () => performance.timeOrigin + inputAt,
  answered: Promise.resolve(0),
  painted,
  settled,
  activity: () => ({ timers: timers.size, writes }),
  // Wasm memory never shrinks, so its size is its peak.
  memory: () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
};
browser.probe = probe;

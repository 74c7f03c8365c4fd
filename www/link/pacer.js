// When the app hears of arrivals and is asked what to send: never under a finger, and heavy work
// only in a pause.

/** A busy relay draws the screen no more often than this. */
const BETWEEN_ARRIVALS_MS = 250;
/** While it catches up, so that most backlogs are stored and replayed once. */
const BETWEEN_BACKLOGS_MS = 2000;
/** After a touch, the next is likely. */
const AFTER_TOUCH_MS = 350;
/** Enough for a tap to have been painted. */
const PAINT_MS = 120;
/** However busy the thumb, arrivals wait no longer than this for it to rest. */
const LONGEST_HOLD_MS = 1200;
/** The phone that made a change goes first, so that the others find its cards there already. */
const PAUSE_MS = { own: 600, others: 900, othersSpread: 300 };
/** However busy the link, cards and findings wait no longer than this. */
const LONGEST_UNTIDY_MS = 15_000;
const OVERDUE_MS = 60_000;
/** The phone's clock was changed, or it slept. Either way the relay's time must be asked again. */
const CLOCK_JUMP_MS = 2000;

const touch = { isDown: false, at: -Infinity };
for (const event of ["pointerdown", "pointerup", "pointercancel"]) {
  const note = () => Object.assign(touch, { isDown: event === "pointerdown", at: performance.now() });
  addEventListener(event, note, { capture: true, passive: true });
}

/** A finger that lifts outside the page is never heard of, so a long press counts as lifted. */
const sinceTouch = () => {
  const since = performance.now() - touch.at;
  return touch.isDown && since < 3000 ? 0 : since;
};

export class Pacer {
  #end;
  #publish;
  #ending;
  #subjects;
  #clock = Date.now() - performance.now();
  #isCaughtUp = false;
  #tookInAt = -Infinity;
  /** @type {number | undefined} */
  #heardSince;
  /** @type {number | undefined} */
  #untidySince;
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */
  #timers = {};
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /**
   * @param {LinkEnd} end
   * @param {(subject: string, bytes: Uint8Array) => Promise<unknown>} publish
   * @param {AbortController} ending
   */
  constructor(end, publish, ending) {
    this.#end = end;
    this.#publish = publish;
    this.#ending = ending;
    this.#subjects = end.subjects();
    ending.signal.addEventListener("abort", () => Object.values(this.#timers).forEach(clearTimeout));
    this.#after("overdue", OVERDUE_MS, () => this.#checkOverdue());
  }

  /** @param {string} subject @param {Uint8Array} bytes @param {number} number */
  hear(subject, bytes, number) {
    if (this.#ending.signal.aborted) return;
    this.#end.hear(subject, bytes, number);
    this.#takeInSoon();
  }

  catchUp() {
    this.#isCaughtUp = true;
    this.#heardSince = undefined;
    this.#takeInSoon();
  }

  /** The journal has changed. */
  nudge() {
    this.#after("nudge", 0, () => this.#send());
  }

  #takeInSoon() {
    if (this.#heardSince !== undefined) return;
    this.#heardSince = performance.now();
    const wait = this.#isCaughtUp ? this.#tookInAt + BETWEEN_ARRIVALS_MS - performance.now() : BETWEEN_BACKLOGS_MS;
    this.#after("take", wait, () => this.#takeIn());
  }

  #takeIn() {
    const isHeldLong = performance.now() - (this.#heardSince ?? 0) > LONGEST_HOLD_MS;
    if (sinceTouch() < (isHeldLong ? PAINT_MS : AFTER_TOUCH_MS)) return this.#after("take", 25, () => this.#takeIn());
    this.#heardSince = undefined;
    this.#end.takeIn(this.#isCaughtUp);
    this.#tookInAt = performance.now();
    this.#send();
  }

  #send() {
    if (!this.#isCaughtUp) return;
    if (this.#end.mustReadAgain(false) || this.#end.subjects() !== this.#subjects) return this.#ending.abort("again");
    const pause = this.#post(false) ? PAUSE_MS.own : PAUSE_MS.others + Math.random() * PAUSE_MS.othersSpread;
    this.#untidySince ??= performance.now();
    this.#after("tidy", Math.min(pause, this.#untidySince + LONGEST_UNTIDY_MS - performance.now()), () => this.#tidy());
  }

  #tidy() {
    if (sinceTouch() < PAUSE_MS.own) return this.#after("tidy", 100, () => this.#tidy());
    this.#untidySince = undefined;
    if (this.#post(true)) void this.#sending.then(() => this.#after("tidy", 50, () => this.#tidy()));
  }

  #checkOverdue() {
    if (this.#end.mustReadAgain(true) || !this.#isCaughtUp && this.#tookInAt < performance.now() - OVERDUE_MS) return this.#ending.abort("again");
    this.#send();
    this.#after("overdue", OVERDUE_MS, () => this.#checkOverdue());
  }

  /**
   * One at a time, so that a weak signal is not swamped. Tells whether there was anything.
   * @param {boolean} isPause
   */
  #post(isPause) {
    const before = this.#sending;
    this.#end.post(isPause, (subject, bytes) => {
      const publish = () => this.#ending.signal.aborted || this.#publish(subject, bytes);
      this.#sending = this.#sending.then(publish).catch((error) => this.#ending.abort(error));
    });
    return this.#sending !== before;
  }

  /** Replaces any timer of that name. @param {string} name @param {number} ms @param {() => void} due */
  #after(name, ms, due) {
    if (this.#ending.signal.aborted) return;
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(() => {
      if (Math.abs(Date.now() - performance.now() - this.#clock) > CLOCK_JUMP_MS) this.#ending.abort("again");
      else due();
    }, ms);
  }
}

// The live link's client. It carries sealed bytes between the app and a NATS relay, and on any
// doubt connects afresh.
import { jetstream } from "@nats-io/jetstream";
import { connect, troubleOf } from "./connection.js";
import { Pacer } from "./pacer.js";
import { followAsPlayer, followAsReferee } from "./streams.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** For what only the relay's owner can mend. */
const SLOW_RETRY_MS = 30_000;
/** A connection that lasts this long has worked. */
const SETTLED_MS = 10_000;

/**
 * @param {LinkEnd} end
 * @param {EventTarget} nudges
 * @param {AbortSignal} closed
 */
export async function keepLinked(end, nudges, closed) {
  for (let wait = FIRST_RETRY_MS; !closed.aborted; ) {
    const began = performance.now();
    const error = await stayLinked(end, nudges, closed);
    // A panic in the wasm is no fault of the network's.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    if (closed.aborted || error === "again") continue;
    const trouble = troubleOf(error);
    end.disconnect(trouble);
    wait = performance.now() - began > SETTLED_MS ? FIRST_RETRY_MS : Math.min(wait * 1.5, LONGEST_RETRY_MS);
    await pause(["password", "full"].includes(trouble) ? SLOW_RETRY_MS : wait * (0.5 + Math.random() / 2));
  }
}

/**
 * One connection, from its opening until something ends it.
 * @param {LinkEnd} end
 * @param {EventTarget} nudges
 * @param {AbortSignal} closed
 * @returns {Promise<unknown>} What ended it, or "again" if the app asked.
 */
function stayLinked(end, nudges, closed) {
  const ending = new AbortController();
  const { signal } = ending;
  const stop = (/** @type {unknown} */ why) => ending.abort(why ?? "closed");
  closed.addEventListener("abort", stop, { signal });

  (async () => {
    const relay = await connect(end.address(), end.isPlayer(), end.password());
    if (signal.aborted) return relay.close();
    signal.addEventListener("abort", () => void relay.close().catch(() => {}));
    void relay.closed().then(stop);
    const streams = jetstream(relay, { timeout: 4000 });
    const pacer = new Pacer(end, (subject, bytes) => streams.publish(subject, bytes, patienceFor(bytes)), ending);
    nudges.addEventListener("nudge", () => pacer.nudge(), { signal });
    await (end.isPlayer() ? followAsPlayer : followAsReferee)(relay, end, pacer, ending);
  })().catch(stop);

  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(signal.reason)));
}

/**
 * Allows for a signal of 5 KB a second.
 * @param {Uint8Array} bytes
 */
const patienceFor = (bytes) => ({ timeout: 4000 + Math.ceil(bytes.length / 5) });

/**
 * Ends early when the phone wakes or finds a signal.
 * @param {number} ms
 */
async function pause(ms) {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    for (const event of ["online", "visibilitychange"]) addEventListener(event, resolve, { signal: over.signal });
  });
  over.abort();
}

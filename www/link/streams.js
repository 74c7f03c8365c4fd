// The relay's three streams, and reading them.
import { jetstreamManager } from "@nats-io/jetstream";

/** @typedef {import("@nats-io/nats-core").NatsConnection} Relay */
/** @typedef {import("./pacer.js").Pacer} Pacer */

const DAY_NS = 86_400e9;
/** @type {(Partial<import("@nats-io/jetstream").StreamConfig> & { name: string })[]} */
const STREAMS = [
  { name: "LOG", subjects: ["aon.log.*"], deny_purge: true, deny_delete: true, discard: "new", max_bytes: 512e6 },
  { name: "CARDS", subjects: ["aon.card.*.*"], max_msgs_per_subject: 1, allow_direct: true, max_bytes: 64e6 },
  { name: "ASKS", subjects: ["aon.ask.*.*"], max_msgs_per_subject: 3, max_msg_size: 256e3, max_bytes: 8e6, max_age: 28 * DAY_NS },
];
/** A stream of that name has other settings, which its owner may have chosen. */
const EXISTS = 10058;
/** After any of these the client would go on by number, which skips messages on a wiped relay. */
export const TROUBLE = ["consumer_deleted", "consumer_not_found", "stream_not_found", "heartbeats_missed", "no_responders", "reset"];
/** A slower answer would tell the relay's time too roughly. */
const ANSWER_MS = 4000;
const NOTHING = new Uint8Array();

/**
 * Entries first, since they hold the keys to the cards and requests.
 * @param {Relay} relay
 * @param {LinkEnd} end
 * @param {Pacer} pacer
 * @param {AbortController} ending
 */
export async function followAsReferee(relay, end, pacer, ending) {
  const manager = await jetstreamManager(relay, { checkAPI: false, timeout: ANSWER_MS });
  const num_replicas = relay.info?.cluster ? 3 : 1;
  const add = (/** @type {typeof STREAMS[0]} */ stream) =>
    manager.streams.add({ ...stream, num_replicas }).catch((error) => {
      if (error.code !== EXISTS) throw error;
    });
  await Promise.all(STREAMS.map(add));

  /** @param {number} which @param {number} after */
  const open = (which, after) =>
    manager.jetstream().consumers.get(STREAMS[which].name, {
      filter_subjects: end.subjects().split(" ")[which],
      opt_start_seq: after + 1,
    });

  /** Settles once it has heard all that was there. @param {import("@nats-io/jetstream").Consumer} consumer */
  async function follow(consumer) {
    const waiting = (await consumer.info()).num_pending;
    const messages = await consumer.consume({ max_messages: 500, idle_heartbeat: 3000, expires: 30_000 });
    ending.signal.addEventListener("abort", () => messages.stop());
    ending.signal.throwIfAborted();
    void (async () => {
      for await (const { type } of messages.status()) if (TROUBLE.includes(type)) ending.abort(type);
    })();
    await new Promise((caughtUp) => {
      if (waiting === 0) caughtUp(undefined);
      (async () => {
        for await (const message of messages) {
          pacer.hear(message.subject, message.data, message.seq);
          if (message.info.pending === 0) caughtUp(undefined);
        }
      })().catch((error) => ending.abort(error));
    });
  }

  const last = end.lastRead() ? await manager.streams.getMessage("LOG", { seq: end.lastRead() }) : null;
  const asked = Date.now();
  const cards = await open(1, 0);
  const took = Date.now() - asked;
  if (Math.abs(took) > ANSWER_MS) throw new Error("The relay was too slow to tell its time");
  const relayTime = Date.parse((await cards.info(true)).created);
  ending.signal.throwIfAborted();
  end.connect(last?.data ?? NOTHING, asked + took / 2 - relayTime);
  await follow(await open(0, end.lastRead()));
  await Promise.all([follow(cards), follow(await open(2, 0))]);
  pacer.catchUp();
}

/**
 * Listens first, and then fetches what is stored, so that nothing falls between.
 * @param {Relay} relay
 * @param {LinkEnd} end
 * @param {Pacer} pacer
 * @param {AbortController} ending
 */
export async function followAsPlayer(relay, end, pacer, ending) {
  const manager = await jetstreamManager(relay, { checkAPI: false, timeout: 15_000 });
  ending.signal.throwIfAborted();
  end.connect(NOTHING, 0);
  for (const subject of end.subjects().split(" ")) {
    relay.subscribe(subject, { callback: (error, { data }) => (error ? ending.abort(error) : pacer.hear(subject, data, 0)) });
    const stored = await manager.direct.getMessage("CARDS", { last_by_subj: subject });
    if (stored) pacer.hear(subject, stored.data, 0);
  }
  pacer.catchUp();
}

// The link as docs/programmers/link.md gives it, apart from the app, for tests and the benchmark.
import { randomBytes } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { wsconnect } from "@nats-io/nats-core";
import { xchacha20poly1305 } from "@noble/ciphers/chacha";
import { WebSocket } from "ws";

const NONCE_BYTES = 24;

/**
 * @param {import("./relay.js").Relay} relay
 * @param {"referee" | "player"} user
 * @param {import("@nats-io/nats-core").ConnectionOptions} [options]
 */
export function connectAs(relay, user, options = {}) {
  return wsconnect({
    servers: relay.address.split(","),
    user,
    pass: relay.passwords[user],
    inboxPrefix: user === "player" ? "_P" : "_INBOX",
    ignoreClusterUpdates: true,
    wsFactory: async (url) => ({ socket: /** @type {any} */ (new WebSocket(url)), encrypted: false }),
    ...options,
  });
}

/** @param {string} secret In base 64. @param {Uint8Array} nonce @param {string} subject */
const cipher = (secret, nonce, subject) => xchacha20poly1305(Buffer.from(secret, "base64"), nonce, Buffer.from(subject));

/** @param {string} subject @param {string} secret @param {unknown} label @param {unknown[]} lines */
export function sealLetter(subject, secret, label, lines) {
  const [nonce, text] = [randomBytes(NONCE_BYTES), lines.map((line) => `${JSON.stringify(line)}\n`).join("")];
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(label)}\n`), deflateSync(text)]);
  return Buffer.concat([nonce, cipher(secret, nonce, subject).encrypt(plain)]);
}

/**
 * @param {string} subject
 * @param {string} secret
 * @param {Uint8Array} bytes
 * @returns {{ label: any, lines: () => any[] }}
 */
export function openLetter(subject, secret, bytes) {
  const plain = Buffer.from(cipher(secret, bytes.slice(0, NONCE_BYTES), subject).decrypt(bytes.slice(NONCE_BYTES)));
  const end = plain.indexOf("\n");
  const lines = () => `${inflateSync(plain.subarray(end + 1))}`.trim().split("\n").map((line) => JSON.parse(line));
  return { label: JSON.parse(`${plain.subarray(0, end)}`), lines };
}

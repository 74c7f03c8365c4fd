// Opening a connection to the relay, and naming what went wrong with one.
import { JetStreamApiError } from "@nats-io/jetstream";
import { AuthorizationError, wsconnect } from "@nats-io/nats-core";

/** The WebSocket close code for a failed TLS handshake. Most browsers give 1006 for that too. */
const TLS_FAILED = 1015;
/** JetStream's codes for a stream at its limit, and for a server with no room for one. */
const FULL = [10077, 10023, 10047];

class RefusedCertificate extends Error {}

/**
 * @param {string} address
 * @param {boolean} isPlayer
 * @param {string} pass
 */
export async function connect(address, isPlayer, pass) {
  let closeCode = 0;
  /** @type {Promise<unknown>} */
  let closed = Promise.resolve();
  const makeSocket = async (/** @type {string} */ url) => {
    const socket = new WebSocket(url);
    closed = new Promise((resolve) => socket.addEventListener("close", ({ code }) => resolve((closeCode = code))));
    return { socket, encrypted: url.startsWith("wss:") };
  };
  /** @type {(error: unknown) => void} */
  let refuse = () => {};
  // The client waits for ever when the browser will not even make a socket.
  const refused = /** @type {Promise<never>} */ (new Promise((_, reject) => (refuse = reject)));
  try {
    const connected = wsconnect({
      servers: address.split(","),
      user: isPlayer ? "player" : "referee",
      pass,
      inboxPrefix: isPlayer ? "_P" : "_INBOX",
      reconnect: false,
      // The user agreed to these hosts, and to no other that a server may name.
      ignoreClusterUpdates: true,
      timeout: 8000,
      pingInterval: 15_000,
      wsFactory: (url) => {
        const made = makeSocket(url);
        made.catch(refuse);
        return made;
      },
    });
    return await Promise.race([connected, refused]);
  } catch (error) {
    // A socket's error comes just before its close.
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 100))]);
    throw closeCode === TLS_FAILED ? new RefusedCertificate() : error;
  }
}

/**
 * @param {unknown} error
 * @returns {LinkTrouble}
 */
export function troubleOf(error) {
  if (error instanceof AuthorizationError) return "password";
  if (error instanceof RefusedCertificate) return "certificate";
  if (error instanceof JetStreamApiError && FULL.includes(error.code)) return "full";
  return navigator.onLine ? "no-answer" : "no-signal";
}

// A static host on this machine, for the tests and the benchmark.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/**
 * @typedef {object} Server
 * @property {string} url
 * @property {string} folder What is served. Set it to publish another build.
 * @property {RegExp} [refuse] Requests that match are cut off, as by a lost signal.
 * @property {string[]} requests Each path asked for so far.
 * @property {(wasm: RegExp) => { resume: () => void }} stallHalfway Sends half of a wasm file.
 * @property {() => Promise<void>} stop
 */

/**
 * @param {string} folder
 * @param {{ path?: string, port?: number }} [where] By default the root, on a free port.
 * @returns {Promise<Server>}
 */
export async function serve(folder, { path = "/", port = 0 } = {}) {
  /** @type {{ wasm: RegExp, resumed: Promise<unknown> } | undefined} */
  let stall;
  const http = createServer((request, response) => {
    const asked = request.url ?? "/";
    server.requests.push(asked);
    if (server.refuse?.test(asked)) return void response.destroy();
    if (!asked.startsWith(path)) return void response.writeHead(404).end();
    request.url = asked.slice(path.length - 1);
    if (stall?.wasm.test(asked)) {
      const bytes = readFileSync(join(server.folder, request.url));
      const half = bytes.length >> 1;
      response.writeHead(200, { "content-type": "application/wasm" }).write(bytes.subarray(0, half));
      return void stall.resumed.then(() => response.end(bytes.subarray(half)));
    }
    sirv(server.folder, { dev: true, etag: true })(request, response);
  });
  await once(http.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (http.address());
  /** @type {Server} */
  const server = {
    url: `http://127.0.0.1:${address.port}${path}`,
    folder,
    requests: [],
    stallHalfway(wasm) {
      const signal = new AbortController();
      stall = { wasm, resumed: once(signal.signal, "abort") };
      return { resume: () => signal.abort() };
    },
    async stop() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
  return server;
}

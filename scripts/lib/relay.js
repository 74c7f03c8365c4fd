// A relay on loopback: the stock nats-server, run from the configurations in relay/.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { freePort } from "./ports.js";

const CONFIGURATIONS = new URL("../../relay/", import.meta.url);
const CACHE = process.env.AON_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "aon-referee");
const env = { ...process.env, PATH: [process.env.PATH, join(CACHE, "nats", "bin")].join(delimiter) };

const password = () => randomBytes(16).toString("hex");

/** @param {string} file @param {Record<string, string | string[]>} values */
function writeValues(file, values) {
  const lines = Object.entries(values).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  writeFileSync(file, lines.join(""), { mode: 0o600 });
}

export const serverVersion = () => execFileSync("nats-server", ["--version"], { env, encoding: "utf8" }).match(/\d+\.\d+\.\d+/)?.[0] ?? "0.0.0";

/** Older ones can be crashed through the WebSocket with no login. @param {string} version */
export function isSafe(version) {
  const from = (/** @type {string} */ least) => version.localeCompare(least, "en", { numeric: true }) >= 0;
  return from("2.12.5") || (from("2.11.14") && !from("2.12.0"));
}

export class Server {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string} folder @param {string} configuration @param {number} port */
  constructor(folder, configuration, port) {
    this.folder = folder;
    this.configuration = configuration;
    this.address = `ws://127.0.0.1:${port}`;
    this.store = join(folder, "store");
    this.name = `aon-${port}`;
  }

  async start() {
    const server = spawn("nats-server", ["--config", this.configuration], { cwd: this.folder, env });
    this.#process = server;
    /** @type {string[]} */
    const said = [];
    await new Promise((ready, failed) => {
      createInterface(server.stderr).on("line", (line) => {
        if (said.length < 100) said.push(line);
        if (line.includes("Server is ready")) ready(undefined);
      });
      server.on("error", failed).on("close", () => failed(new Error(`nats-server stopped:\n${said.join("\n")}`)));
    });
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal = "SIGKILL") {
    const server = this.#process;
    this.#process = undefined;
    if (server?.exitCode === null && server.kill(signal)) await once(server, "exit");
  }
}

export class Relay {
  /** @type {Server[]} */
  servers = [];
  passwords = { referee: "", player: "" };

  /**
   * Writes each server's configuration into `folder`, keeping any passwords and store there.
   * @param {string} folder
   * @param {number[]} ports The WebSockets': one, or three for a cluster.
   * @param {boolean} [hasNewPasswords]
   */
  static async configured(folder, ports, hasNewPasswords = false) {
    const [relay, kept, isCluster] = [new Relay(), join(folder, "passwords.json"), ports.length > 1];
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (hasNewPasswords || !existsSync(kept)) {
      writeFileSync(kept, JSON.stringify({ referee: password(), player: password() }), { mode: 0o600 });
    }
    relay.passwords = JSON.parse(readFileSync(kept, "utf8"));
    const [CLUSTER_PASSWORD, peers] = [password(), await Promise.all(ports.map(freePort))];
    for (const [place, port] of ports.entries()) {
      const server = new Server(resolve(folder, isCluster ? `server-${place + 1}` : "server"), isCluster ? "cluster.conf" : "one.conf", port);
      cpSync(CONFIGURATIONS, server.folder, { recursive: true });
      writeValues(join(server.folder, "passwords.conf"), {
        REFEREES_PASSWORD: relay.passwords.referee,
        PLAYERS_PASSWORD: relay.passwords.player,
      });
      writeValues(join(server.folder, "settings.conf"), {
        PHONES_LISTEN: `127.0.0.1:${port}`,
        STORE_FOLDER: server.store,
        ...(isCluster && {
          OWN_NAME: server.name,
          CLUSTER_LISTEN: `127.0.0.1:${peers[place]}`,
          CLUSTER_PASSWORD,
          PEERS: peers.map((peer) => `nats-route://relay:${CLUSTER_PASSWORD}@127.0.0.1:${peer}`),
        }),
      });
      relay.servers.push(server);
    }
    return relay;
  }

  get address() {
    return this.servers.map((server) => server.address).join(",");
  }

  /** What the first referee pastes. */
  line(address = this.address) {
    return `aon-relay ${address} ${this.passwords.referee} ${this.passwords.player}`;
  }

  async start() {
    await Promise.all(this.servers.map((server) => server.start()));
  }

  /** @param {NodeJS.Signals} [signal] */
  async stop(signal) {
    await Promise.all(this.servers.map((server) => server.stop(signal)));
  }
}

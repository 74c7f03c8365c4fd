// Loads the on-demand parts. It stands in for the splitter's own loader, and keeps that one's
// exports, because the build joins and packs the pieces that the splitter writes.
import { initSync } from "#wasm/app/app.js";

/** Holds what a fight needs, and all the code that parts share. */
const compileGame = shared(() =>
  WebAssembly.compileStreaming(fetch(new URL("game.wasm", import.meta.url))),
);
const game = shared(async () => link(await compileGame()));

export const __wasm_split_load_game = forWasm(game);
export const __wasm_split_load_rest = forWasm(packedPart("rest"));
export const __wasm_split_load_tabletop = forWasm(packedPart("tabletop"));

// A phone with a campaign is about to need it, so it compiles beside the main module.
if (hasCampaign()) compileGame().catch(() => {});

function hasCampaign() {
  try {
    return localStorage.getItem("aon/phone/note/open") !== null;
  } catch {
    return false;
  }
}

/**
 * Static hosts offer nothing better than gzip, so the parts that no launch waits for are stored
 * as xz, which is a fifth smaller.
 * @param {string} name
 */
function packedPart(name) {
  let tries = 0;
  return shared(async () => {
    const [packed, { XzReadableStream }] = await Promise.all([
      fetch(new URL(`${name}.wasm.xz`, import.meta.url)),
      // A browser remembers a failed import, so each try names it afresh.
      import(`${new URL("xz.js", import.meta.url)}#${name}-${tries++}`),
      game(),
    ]);
    if (!packed.ok) throw new Error(`${packed.status} for ${packed.url}`);
    const headers = { "Content-Type": "application/wasm" };
    const unpacked = new Response(new XzReadableStream(packed.body), { headers });
    return link(await WebAssembly.compileStreaming(unpacked));
  });
}

/**
 * A part fills in its share of the main module's memory and function table.
 * @param {WebAssembly.Module} part
 */
function link(part) {
  return WebAssembly.instantiate(part, { __wasm_split: mainModule(), main: mainModule() });
}

/** @returns {any} Its exports. Once it has started, `initSync` only returns them. */
function mainModule() {
  return initSync(/** @type {any} */ (undefined));
}

/**
 * The wasm names a function in its table, to be told whether the part loaded.
 * @param {() => Promise<unknown>} load
 * @returns {(callback: number, data: number) => Promise<void>}
 */
function forWasm(load) {
  return async (callback, data) => {
    const loaded = await load().then(Boolean, (error) => console.error(error));
    mainModule().__indirect_function_table.get(callback)(data, loaded === true);
  };
}

/**
 * Does `work` once for all who ask, and again only after it has failed.
 * @template T
 * @param {() => Promise<T>} work
 */
function shared(work) {
  /** @type {Promise<T> | undefined} */
  let doing;
  return () =>
    (doing ??= work().catch((error) => {
      doing = undefined;
      throw error;
    }));
}

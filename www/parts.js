// How the loader of the parts gets their code.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiledEarly = new Map();
let tries = 0;

/** @param {URL} address */
export function compilePart(address) {
  const early = compiledEarly.get(address.href);
  compiledEarly.delete(address.href);
  return early ?? WebAssembly.compileStreaming(fetchPart(address));
}

/**
 * Static hosts offer nothing better than gzip, so the parts that no launch waits for are stored
 * as xz, which is a fifth smaller.
 * @param {URL} address
 * @returns {Promise<Response>}
 */
async function fetchPart(address) {
  if (!PARTS.packed.some((name) => address.pathname.endsWith(`/${name}`))) return fetch(address);
  const decoder = new URL("xz.js", address);
  const [packed, { XzReadableStream }] = await Promise.all([
    fetch(`${address}.xz`),
    // A browser remembers a failed import, so each try names it afresh.
    import(`${decoder}#${tries++}`),
  ]);
  if (!packed.ok) throw new Error(`${packed.status} for ${packed.url}`);
  const headers = { "Content-Type": "application/wasm" };
  return new Response(new XzReadableStream(packed.body), { headers });
}

function hasCampaign() {
  try {
    return localStorage.getItem("aon/phone/note/open") !== null;
  } catch {
    return false;
  }
}

// A phone with a campaign is about to need these, so they compile beside the main module.
for (const name of hasCampaign() ? PARTS.plain : []) {
  const address = new URL(name, import.meta.url);
  const compiling = compilePart(address);
  compiledEarly.set(address.href, compiling);
  compiling.catch(() => compiledEarly.delete(address.href));
}

// The `fetch` that the loader of the parts is given. Static hosts offer nothing better than gzip,
// so the parts that no launch waits for are stored as xz, which is a fifth smaller.

let tries = 0;

/**
 * @param {URL} address
 * @returns {Promise<Response>}
 */
export async function fetchPart(address) {
  if (!PACKED_PARTS.some((name) => address.pathname.endsWith(`/${name}`))) return fetch(address);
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

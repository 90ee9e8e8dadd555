// The game comes in parts, packed with LZMA. That takes a quarter less than gzip, and works on hosts
// that compress nothing.

import init, { unpack } from "../wasm/unpack.js";

/** @param {string} name */
export async function fetched(name) {
  const response = await fetch(new URL(`../wasm/${name}`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  return response.body;
}

async function startUnpacker() {
  await init({ module_or_path: await new Response(await fetched("unpack_bg.wasm")).arrayBuffer() });
}

/** @type {Promise<void> | undefined} */
let unpacker;

/**
 * @param {Promise<ArrayBuffer>} coming
 * @returns {Promise<Uint8Array>}
 */
export async function unpacked(coming) {
  const [packed] = await Promise.all([coming, (unpacker ??= startUnpacker())]);
  return unpack(new Uint8Array(packed));
}

// The game comes in two parts, packed with LZMA. That takes a quarter less than gzip, and works on
// hosts that compress nothing.

import { find } from "../thumbs/dom.js";
import init, { unpack } from "../wasm/unpack.js";

/** @typedef {"program" | "art"} Part The art is all but the title screen's. */

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(`../wasm/${name}`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  return response.body;
}

/**
 * It fills the progress bar on the way.
 * @param {Part} part
 */
async function packedBytesOf(part) {
  const bar = find("progress", HTMLProgressElement);
  Object.assign(bar, { max: Number(bar.dataset[part]), value: 0 });
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, onwards) {
      bar.value += chunk.length;
      onwards.enqueue(chunk);
    },
  });
  return new Response((await fetched(`${part}.bin`)).pipeThrough(counter)).arrayBuffer();
}

async function startUnpacker() {
  await init({ module_or_path: await new Response(await fetched("unpack_bg.wasm")).arrayBuffer() });
}

/** @type {Promise<void> | undefined} */
let unpacker;

/**
 * @param {Part} part
 * @returns {Promise<Uint8Array>}
 */
export async function download(part) {
  const [packed] = await Promise.all([packedBytesOf(part), (unpacker ??= startUnpacker())]);
  return unpack(new Uint8Array(packed));
}

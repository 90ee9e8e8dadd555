// The worker that runs rooms' nodes. `rooms.js` sends it the arcade's letters.

import init, { Node } from "../wasm/network.js";
import { fetched, unpacked } from "./unpacking.js";

/** @type {Map<number, Node>} */
const nodes = new Map();

async function load() {
  const packed = fetched("network.bin").then((body) => new Response(body).arrayBuffer());
  await init({ module_or_path: await unpacked(packed) });
}

const loaded = load().then(
  () => true,
  (/** @type {unknown} */ error) => void reportError(error),
);

/** @param {{ line: number, bytes: Uint8Array }} letter */
function take({ line, bytes }) {
  const node = nodes.get(line);
  if (bytes.length === 0) {
    node?.free();
    nodes.delete(line);
  } else if (node) {
    node.obey(bytes);
  } else {
    nodes.set(line, new Node(bytes, (/** @type {Uint8Array} */ bytes) => postMessage({ line, bytes })));
  }
}

onmessage = async ({ data }) => {
  if (await loaded) take(data);
};

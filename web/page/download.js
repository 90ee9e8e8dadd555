import { find } from "../thumbs/dom.js";
import { fetched, unpacked } from "./unpacking.js";

/** @typedef {"program" | "art"} Part The art is all but the title screen's. */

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

/** @param {Part} part */
export const download = (part) => unpacked(packedBytesOf(part));

import { sampleRate } from "../wasm/arcade.js";

/** @import { Arcade } from "../wasm/arcade.js" */

/** In seconds: how much is mixed ahead. It grows whenever that proves too little. */
const [FIRST_LEAD, MOST_LEAD, GROWTH] = [0.08, 0.25, 1.4];
const LEAST_FRAMES = 512;
const FADE_FRAMES = 128;

/**
 * Mixes a little ahead, and queues each piece to start on the sample where the last one ends. That
 * needs no worklet, which a page on plain HTTP may not have.
 */
export class Speakers {
  /** @type {AudioContext | undefined} */
  #context;
  #arcade;
  #lead = FIRST_LEAD;
  /** In frames of the context's clock. */
  #queuedUntil = 0;

  /** @param {Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    for (const type of ["keydown", "mousedown", "pointerup"]) addEventListener(type, () => this.wake(), true);
    addEventListener("focus", () => this.#context && this.wake());
  }

  /** Browsers allow sound only after a press. */
  wake() {
    if (typeof AudioContext === "undefined") return;
    // At our own rate, or each piece would be resampled alone and click at its ends.
    this.#context ??= new AudioContext({ sampleRate: sampleRate() });
    if (this.#context.state !== "running") void this.#context.resume();
  }

  sleep() {
    void this.#context?.suspend();
  }

  topUp() {
    const context = this.#context;
    if (context?.state !== "running") return;
    const framesOf = (/** @type {number} */ seconds) => Math.ceil(seconds * context.sampleRate);
    const soonest = framesOf(context.currentTime + context.baseLatency);
    const hasRunDry = this.#queuedUntil < soonest;
    if (hasRunDry) {
      if (this.#queuedUntil > 0) this.#lead = Math.min(MOST_LEAD, this.#lead * GROWTH);
      this.#queuedUntil = soonest + 2 * LEAST_FRAMES;
    }
    const frames = soonest + framesOf(this.#lead) - this.#queuedUntil;
    if (frames < LEAST_FRAMES) return;

    const samples = this.#arcade.mix(frames);
    const buffer = context.createBuffer(2, frames, context.sampleRate);
    for (const channel of [0, 1]) {
      const own = samples.subarray(channel * frames, (channel + 1) * frames);
      buffer.getChannelData(channel).set(hasRunDry ? own.map(fadedIn) : own);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#queuedUntil / context.sampleRate);
    this.#queuedUntil += frames;
  }
}

/**
 * @param {number} sample
 * @param {number} frame
 */
function fadedIn(sample, frame) {
  return sample * Math.min(1, frame / FADE_FRAMES);
}

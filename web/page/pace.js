const TICK_MS = 1000 / 60;
/** A display within this of 60 Hz gets one tick a frame, and never none or two. */
const SLACK_MS = 1.2;
const MOST_CAUGHT_UP = 8;
const FREEZE_MS = 2000;

/** Keeps the game at 60 ticks a second, however often frames are shown. */
export class Pace {
  /** The last frame came after so long that a match should pause. */
  hasFrozen = false;
  /** @type {number | undefined} */
  #last;
  /** Half a tick in hand keeps jitter from tipping a frame either way. */
  #owed = TICK_MS / 2;

  /** @param {number} now */
  ticksDue(now) {
    const passed = now - (this.#last ?? now - TICK_MS);
    this.#last = now;
    this.hasFrozen = passed > FREEZE_MS;
    this.#owed += Math.abs(passed - TICK_MS) < SLACK_MS ? TICK_MS : passed;
    const due = Math.floor(this.#owed / TICK_MS);
    this.#owed -= due * TICK_MS;
    return Math.min(due, MOST_CAUGHT_UP);
  }
}

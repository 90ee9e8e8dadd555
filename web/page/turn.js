import { lowerCurtain, raiseCurtain } from "./curtain.js";

/** @import { Saves } from "./saves.js" */

const NAME = "explo-ducks";

/**
 * Waits for the one lock of all tabs.
 * @returns {Promise<() => void>} What releases it.
 */
function lock() {
  return new Promise((granted) => {
    const hold = () => new Promise((release) => granted(() => release(undefined)));
    // Plain HTTP has no locks. Tabs still take turns there, without waiting for each other.
    if ("locks" in navigator) navigator.locks.request(NAME, hold).catch(hold);
    else void hold();
  });
}

/**
 * Only one tab plays at a time. It stores everything before it gives up its turn, and the next one
 * loads everything before it goes on, so neither writes over the other's saves.
 */
export class Turn {
  isOurs = false;
  /** Called while the game may still tick. */
  onLoss = () => {};
  #tabs = new BroadcastChannel(NAME);
  #saves;
  #release = () => {};
  /** Taking and giving up are done one after the other. */
  #queue = Promise.resolve();

  /** @param {Saves} saves */
  constructor(saves) {
    this.#saves = saves;
    this.#tabs.onmessage = () => this.#giveUp();
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#giveUp() : void this.take()));
    for (const type of ["focus", "keydown", "pointerdown", "drop"]) {
      addEventListener(type, () => void this.take(), true);
    }
  }

  /** A pad speaks to every window that can be seen. */
  takeIfFocused() {
    if (document.hasFocus()) void this.take();
  }

  take() {
    return (this.#queue = this.#queue.then(async () => {
      if (this.isOurs || document.hidden) return;
      const locked = lock();
      // Again and again, as the lock may first go to a third tab.
      const ask = () => this.#tabs.postMessage("mine");
      const asking = setInterval(ask, 500);
      ask();
      this.#release = await locked;
      clearInterval(asking);
      await this.#saves.load();
      this.isOurs = true;
      raiseCurtain("elsewhere");
    }));
  }

  #giveUp() {
    this.#queue = this.#queue.then(async () => {
      if (!this.isOurs) return;
      this.onLoss();
      this.isOurs = false;
      if (!document.hidden) lowerCurtain("elsewhere");
      await this.#saves.settle();
      this.#release();
    });
  }
}

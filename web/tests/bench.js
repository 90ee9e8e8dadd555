// What the browser build loads before its title, and how it keeps up with eight ducks.

import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, host, launch } from "./support/browser.js";
import { Game } from "./support/game.js";

const [SLOWDOWN, SECONDS] = [Number(process.argv[2] ?? 4), 30];
const LOBBY = {
  version: 1,
  seats: Array.from({ length: 8 }, (_, seat) => ({ bot: seat > 0 ? "hard" : null, person: null, team: null })),
  arena: process.argv[3] ?? "reeds",
  wins: 9,
  party: true,
};

/** In the page: when each frame that is drawn begins, and how long its script takes. */
function timeFrames() {
  const [request, put] = [requestAnimationFrame, CanvasRenderingContext2D.prototype.putImageData];
  let isDrawn = false;
  globalThis.drawn = [];
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    isDrawn = true;
    put.apply(this, all);
  };
  globalThis.requestAnimationFrame = (frame) =>
    request((now) => {
      const began = performance.now();
      isDrawn = false;
      frame(now);
      if (isDrawn) globalThis.drawn.push({ now, work: performance.now() - began });
    });
}

function storeLobby(lobby) {
  const file = { path: "ducks.json", bytes: new TextEncoder().encode(JSON.stringify(lobby)), written: Date.now() };
  return new Promise((resolve) => {
    indexedDB.open("explo-ducks").onsuccess = ({ target }) => {
      target.result.transaction("files", "readwrite").objectStore("files").put(file).transaction.oncomplete = () =>
        resolve();
    };
  });
}

const [browser, site] = [await launch(), await host()];
const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", serviceWorkers: "block" });
const game = new Game(await context.newPage());
const bytesSoFar = () => site.requests.reduce((sum, { size }) => sum + (size ?? 0), 0);

// The rest is held back, to show that the title does not need it.
let release;
const released = new Promise((resolve) => (release = resolve));
await context.route("**/art.bin", (route) => released.then(() => route.continue()));
await context.addInitScript(timeFrames);
await game.page.goto(`${site.url}?seed=1`);
await game.expect("arcade/title");
const beforeTitle = bytesSoFar();
release();
await game.ready();
const afterTitle = bytesSoFar() - beforeTitle;

await game.page.evaluate(storeLobby, LOBBY);
await game.reload();
await game.press("Enter Enter Enter");
await game.expect("ducks/round", "Bot 8");
await (await context.newCDPSession(game.page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
await sleep(3000);
await game.page.evaluate(() => (globalThis.drawn = []));
await sleep(SECONDS * 1000);
const frames = await game.page.evaluate(() => globalThis.drawn);
await game.expect("ducks/round");

const work = frames.map(({ work }) => work).sort((one, other) => one - other);
const rounded = (value) => Math.round(10 * value) / 10;
console.log({
  bytes_before_title: beforeTitle,
  bytes_after_title: afterTitle,
  slowdown: SLOWDOWN,
  frames_a_second: rounded((1000 * (frames.length - 1)) / (frames.at(-1).now - frames[0].now)),
  frames_missed: frames.slice(1).filter(({ now }, before) => now - frames[before].now > 25).length,
  work_median_ms: rounded(work[work.length >> 1]),
  work_p99_ms: rounded(work[Math.floor(0.99 * work.length)]),
});
await browser.close();
site.close();

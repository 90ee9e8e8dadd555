// The browser build, as a player has it: keys go in, and what the live region says comes out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import { gunzipSync } from "node:zlib";

import { DESKTOP, host, launch, until } from "./browser.js";

export class Game {
  constructor(page, frame = page.mainFrame()) {
    Object.assign(this, { page, frame });
  }

  screen() {
    return this.frame.evaluate(() => {
      const region = document.querySelector("#screen-text");
      return { scene: region?.dataset.scene, text: region?.textContent ?? "" };
    });
  }

  async shows(scene, words = "") {
    const screen = await this.screen();
    const hasWords = words instanceof RegExp ? words.test(screen.text) : screen.text.includes(words);
    return screen.scene === scene && hasWords && screen;
  }

  expect(scene, words) {
    const what = async () => `${scene} with "${words ?? ""}": ${JSON.stringify(await this.screen())}`;
    return until(() => this.shows(scene, words), what);
  }

  frames(count) {
    return this.frame.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Each key gets a tick of its own. */
  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /** For screens that ignore a press that comes too soon. */
  pressUntil(key, scene, words) {
    const tryOnce = async () => {
      await this.frames(50);
      return (await this.shows(scene, words)) || void (await this.press(key));
    };
    return until(tryOnce, async () => `${scene}: ${JSON.stringify(await this.screen())}`);
  }

  /** In the game's own pixels. */
  async click(x, y) {
    const box = await this.frame.locator("canvas").boundingBox();
    await this.page.mouse.click(box.x + (x * box.width) / 640, box.y + (y * box.height) / 360);
    await this.frames(3);
  }

  async drop(name, bytes) {
    await this.frame.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
  }

  async download(keys) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(keys)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** The files in the browser's storage, as text by their paths. */
  stored() {
    return this.frame.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("explo-ducks"));
      const files = await result(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
    });
  }

  /** Until the title shows and all the art has come, so that presses are taken one by one. */
  async ready() {
    await this.expect("arcade/title");
    const hasArt = () => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("art.bin"));
    await until(() => this.frame.evaluate(hasArt));
    await this.frames(10);
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }
}

/** For one file's tests. Each gets a browser profile of its own, and fails on any error in a page. */
export function useBrowser() {
  const world = {
    async context(test, options = DESKTOP) {
      const [context, errors] = [await world.browser.newContext({ locale: "en-GB", ...options }), []];
      context.on("weberror", (error) => errors.push(error.error().stack));
      test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      return context;
    },
    async tab(context, url = `${world.site.url}?seed=1`) {
      const page = await context.newPage();
      await page.goto(url);
      return new Game(page).ready();
    },
    open: async (test, options) => world.tab(await world.context(test, options)),
  };
  before(async () => Object.assign(world, { browser: await launch(), site: await host() }));
  after(() => Promise.all([world.browser.close(), world.site.close()]));
  return world;
}

/** What each duck held in a replay's first round, one number for each change. */
export function buttonsIn(replay) {
  const { inputs } = JSON.parse(gunzipSync(replay)).rounds[0];
  return inputs.map((runs) => runs.split(" ").map((run) => Number(run.split("x")[0])));
}

export const [DOWN, LEFT, RIGHT, BOMB] = [2, 4, 8, 16];

// The browser's screen, keys, pads, fingers and speakers.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PNG } from "pngjs";

import { fingersOn, keepPicture, PHONE, until } from "./support/browser.js";
import { BOMB, buttonsIn, LEFT, RIGHT, useBrowser } from "./support/game.js";

const web = useBrowser();

async function startRound(game) {
  await game.press("Enter Enter Space Enter");
  await game.expect("ducks/round", "1:5");
}

test("each of the game's pixels is a square of the device's", async (t) => {
  for (const [width, height, deviceScaleFactor, scale] of [
    [1366, 768, 1, 2],
    [1001, 703, 2, 3],
    [844, 390, 3, 3],
    [912, 416, 2.625, 3],
  ]) {
    const game = await web.open(t, { viewport: { width, height }, deviceScaleFactor });
    const picture = PNG.sync.read(await game.page.screenshot());
    const [left, top] = [(picture.width - 640 * scale) >> 1, (picture.height - 360 * scale) >> 1];
    const pixel = (x, y) => picture.data.readUInt32BE(4 * ((top + y) * picture.width + left + x));
    const corners = new Set();
    for (let y = 0; y < 360 * scale; y += scale) {
      for (let x = 0; x < 640 * scale; x += scale) {
        corners.add(pixel(x, y));
        assert.equal(pixel(x + scale - 1, y + scale - 1), pixel(x, y));
      }
    }
    assert.ok(corners.size > 20 && corners.size <= 64, `${corners.size} colours`);
  }
});

test("keys go by position, and the browser keeps its shortcuts", async (t) => {
  const game = await web.open(t);
  const isTaken = (event) =>
    game.page.evaluate((event) => {
      const send = (type) =>
        !document.body.dispatchEvent(new KeyboardEvent(type, { ...event, bubbles: true, cancelable: true }));
      return [send("keydown"), send("keyup")][0];
    }, event);
  const theBrowsers = [
    { code: "KeyR", key: "r", ctrlKey: true },
    { code: "KeyS", key: "s", metaKey: true },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
    { code: "Tab", key: "Tab", shiftKey: true },
    { code: "F5", key: "F5" },
    { code: "F11", key: "F11" },
    { code: "AudioVolumeUp", key: "AudioVolumeUp" },
  ];
  for (const event of theBrowsers) assert.equal(await isTaken(event), false, event.code);
  // On a French keyboard, the key where others have W types z.
  for (let presses = 0; presses < 2; presses++) {
    assert.equal(await isTaken({ code: "KeyW", key: "z" }), true);
    await game.frames(3);
  }
  await game.press("Enter");
  await game.expect("arcade/options");
});

test("the option and the page's button both fill the screen, and each knows of the other", async (t) => {
  const game = await web.open(t);
  await game.press("ArrowUp ArrowUp Enter Enter");
  await until(() => game.page.evaluate(() => document.fullscreenElement !== null));
  await game.page.mouse.move(1340, 80);
  await game.page.click("#fullscreen");
  await game.expect("arcade/options", "Window");
});

test("a hidden tab pauses its match", async (t) => {
  const game = await web.open(t);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await startRound(game);
  await game.page.evaluate(hide, true);
  await game.expect("ducks/pause");
  await game.page.evaluate(hide, false);
  await game.pressUntil("Enter", "ducks/round");
});

test("a pad that is plugged in plays and shakes, and is missed when it goes", async (t) => {
  const context = await web.context(t);
  await context.addInitScript(() => {
    Object.assign(globalThis, { pads: [null, null], shakes: [] });
    navigator.getGamepads = () => globalThis.pads;
    globalThis.plug = () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const vibrationActuator = { playEffect: async (_, effect) => globalThis.shakes.push(effect) };
      const pad = { index: 1, id: "Pad", mapping: "standard", connected: true, axes: [0, 0, 0, 0] };
      globalThis.pads[1] = { ...pad, buttons, vibrationActuator };
    };
  });
  const game = await web.tab(context);
  const run = async (code, value) => {
    await game.page.evaluate(code, value);
    await game.frames(4);
  };
  const tap = async (button) => {
    for (const pressed of [true, false])
      await run(([at, pressed]) => (globalThis.pads[1].buttons[at] = { pressed }), [button, pressed]);
  };
  await run(() => globalThis.plug());
  await run(() => (globalThis.pads[1].axes[1] = 1));
  await run(() => (globalThis.pads[1].axes[1] = 0));
  await game.expect("arcade/title", "Raise an army");
  for (const button of [12, 0, 0]) await tap(button);
  await game.press("Space");
  await tap(0);
  await game.expect("ducks/round", "1:5");
  await run(() => (globalThis.pads[1] = null));
  await game.expect("ducks/pause", "gamepad is unplugged");
  await run(() => globalThis.plug());
  await game.frames(40);
  await tap(0);
  await game.expect("ducks/round");
  await tap(0);
  await game.expect("ducks/round-result", "Player 2 wins");
  assert.ok(await game.page.evaluate(() => globalThis.shakes.some((shake) => shake.strongMagnitude === 1)));
});

test("on a touch screen menus are tapped, and two thumbs play at once", async (t) => {
  const game = await web.open(t, PHONE);
  const fingers = await fingersOn(game.page);
  const tapAt = async (x, y) => {
    await fingers.tap("canvas", x / 640 - 0.5, y / 360 - 0.5);
    await game.frames(20);
  };
  await keepPicture(game.page, "touch-title");
  await tapAt(320, 174);
  await game.expect("ducks/lobby");
  await keepPicture(game.page, "touch-lobby");
  await until(
    async () => (await game.shows("ducks/round")) || void (await fingers.tap("#first"), await game.frames(40)),
  );
  await game.expect("ducks/round", "1:5");
  assert.equal(await game.page.textContent("#first span"), "Bomb");
  await fingers.put(1, "#stick", 0.4, 0);
  await game.frames(10);
  await fingers.put(2, "#first");
  await game.frames(3);
  await fingers.lift(2);
  await fingers.put(1, "#stick", -0.4, 0);
  await game.frames(20);
  await keepPicture(game.page, "touch-round");
  await fingers.lift(1);
  // A shorter match would not be kept.
  await until(async () => /\n1:4/.test((await game.screen()).text) || game.shows("ducks/round-result"));
  await fingers.tap("#escape");
  await game.expect("ducks/pause");

  await game.reload();
  await tapAt(320, 289);
  const [download] = await Promise.all([game.page.waitForEvent("download"), tapAt(320, 171)]);
  const held = buttonsIn(await readFile(await download.path()));
  assert.deepEqual(held[0].slice(0, 6), [0, RIGHT, RIGHT | BOMB, RIGHT, LEFT, 0]);
  await keepPicture(game.page, "touch-files");
  assert.ok(await game.page.locator("#turn").isHidden());
  await game.page.setViewportSize({ width: 390, height: 844 });
  await game.page.getByText("Turn your phone sideways").waitFor();
  await keepPicture(game.page, "touch-upright");
});

test("with no room beside the picture, the thumbs keep off the menus, and a name is tapped in", async (t) => {
  const game = await web.open(t, { ...PHONE, viewport: { width: 667, height: 375 }, deviceScaleFactor: 2 });
  const fingers = await fingersOn(game.page);
  const tapAt = async (x, y) => {
    await fingers.tap("canvas", x / 640 - 0.5, y / 360 - 0.5);
    await game.frames(20);
  };
  await tapAt(320, 174);
  await tapAt(45, 100);
  await game.expect("ducks/lobby", "Player 1");
  await tapAt(420, 167);
  await game.expect("ducks/round");
  await game.page.locator("#stick").waitFor();
  await keepPicture(game.page, "cramped-round");

  await game.reload();
  await tapAt(320, 220);
  await game.expect("quiz/menu");
  assert.ok(await game.page.locator("#stick").isHidden());
  await keepPicture(game.page, "cramped-menu");
  await tapAt(320, 222);
  await game.expect("quiz/name");
  const [a, b, erase] = [
    [164, 231],
    [190, 231],
    [321, 351],
  ];
  for (const key of [b, a, b, b, erase]) await tapAt(...key);
  await keepPicture(game.page, "cramped-name");
  await game.expect("quiz/name", /\nBab\b/);
});

test("sound starts at the first press, in pieces that follow each other to the sample", async (t) => {
  const context = await web.context(t);
  await context.addInitScript(() => {
    const [pieces, start] = [(globalThis.pieces = []), AudioBufferSourceNode.prototype.start];
    AudioBufferSourceNode.prototype.start = function (when) {
      const { buffer, context } = this;
      const peak = buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const rates = [buffer.sampleRate, context.sampleRate];
      pieces.push({
        at: when * context.sampleRate,
        now: context.currentTime * context.sampleRate,
        frames: buffer.length,
        peak,
        rates,
      });
      start.call(this, when);
    };
  });
  const game = await web.tab(context);
  const pieces = () => game.page.evaluate(() => globalThis.pieces);
  assert.deepEqual(await pieces(), []);
  await game.press("ArrowDown");
  const all = await until(async () => (await pieces()).length > 100 && pieces());
  assert.ok(all.some(({ peak }) => peak > 0.02) && all.every(({ rates }) => rates[0] === rates[1]));
  // A busy machine may let the queue run dry, and only then may there be a gap.
  const gaps = all.slice(1).filter(({ at, now }, before) => {
    const end = all[before].at + all[before].frames;
    return Math.abs(at - end) > 0.001 && end > now + 2048;
  });
  assert.deepEqual(gaps, []);
});

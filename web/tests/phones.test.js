// Emulated phones play the desktop program.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import readCode from "jsqr";
import { PNG } from "pngjs";

import { fingersOn, keepPicture, PHONE, until } from "./support/browser.js";
import { BOMB, buttonsIn, DOWN, LEFT, RIGHT, useBrowser } from "./support/game.js";
import { Native } from "./support/native.js";

const web = useBrowser();

async function joinAs(t, url, name) {
  const context = await web.context(t, PHONE);
  await context.addInitScript(() => {
    globalThis.buzzes = [];
    navigator.vibrate = (milliseconds) => globalThis.buzzes.push(milliseconds);
  });
  const page = await context.newPage();
  await page.goto(url);
  await page.fill("#name", name);
  await keepPicture(page, "phone-name");
  await page.tap("#join");
  await page.locator("#player", { hasText: name }).waitFor();
  const fingers = await fingersOn(page);
  /** Long enough for the game to see it, and too short to repeat. */
  const push = async (selector, dx, dy) => {
    await fingers.put(9, selector, dx, dy);
    await sleep(60);
    await fingers.lift(9);
    await sleep(150);
  };
  const pushUntil = (selector, check) =>
    until(async () => (await check()) || void (await push(selector), await sleep(700)));
  return { page, context, fingers, push, pushUntil };
}

test("two phones play a round, with a thumb on the stick and one on the bomb", async (t) => {
  const native = new Native(t);
  const url = await native.start("ducks");
  const [ann, bob] = [await joinAs(t, url, "Ann"), await joinAs(t, url, "<b>Bob")];
  await native.expect("ducks/lobby", "<b>Bob");
  assert.equal(await bob.page.textContent("#colour"), "Blue");
  await keepPicture(bob.page, "phone-menu");
  await ann.push("#first");
  await native.expect("ducks/round", "1:5");
  assert.equal(await ann.page.textContent("#first"), "Bomb");

  await bob.fingers.put(1, "#stick", -0.4, 0);
  await sleep(100);
  await bob.push("#first");
  await keepPicture(bob.page, "phone-ducks");
  await ann.fingers.put(1, "#stick", 0.4, 0);
  await sleep(100);
  await ann.fingers.put(1, "#stick", 0, 0.4);
  await sleep(100);
  // She reloads with her thumb down.
  await ann.page.reload();
  await ann.page.locator("#player", { hasText: "Ann" }).waitFor();
  await native.expect("ducks/round-result", "Ann wins the round!");
  assert.ok(await bob.page.evaluate(() => Math.max(...globalThis.buzzes) > 400));
  await bob.page.setViewportSize({ width: 390, height: 844 });
  await keepPicture(bob.page, "phone-upright");

  await native.stop();
  const held = buttonsIn(await readFile(join(native.folder, "saves/replays/match-0001.replay")));
  assert.deepEqual(held[0], [0, RIGHT, DOWN, 0]);
  assert.deepEqual(held[1].slice(0, 4), [0, LEFT, LEFT | BOMB, LEFT]);
  await ann.page.getByText(/Connecting|does not answer/).waitFor();
});

test("the page neither scrolls nor zooms, and a tab that is opened anew gets the seat back", async (t) => {
  const native = new Native(t);
  const url = await native.start("");
  const { page, context, fingers } = await joinAs(t, url, "Ann");
  for (const spread of [0.05, 0.2, 0.4]) {
    await fingers.put(1, "header", -spread / 2, 0);
    await fingers.put(2, "#buttons", spread, spread);
  }
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
  await page.close();
  const again = await context.newPage();
  await again.goto(url.toUpperCase().replace(/\/$/, ""));
  await again.locator("#player", { hasText: "Ann" }).waitFor();
  await again.tap("#leave");
  await again.tap("#leave");
  await again.locator("#name").waitFor();
});

test("in the quiz a phone has four answers", async (t) => {
  const native = new Native(t);
  const url = await native.start("quiz --mode party");
  const [ann] = [await joinAs(t, url, "Ann"), await joinAs(t, url, "Bob")];
  await ann.pushUntil("#first", () => ann.page.locator("#quiz").isVisible());
  const answer = ann.page.locator('.answer[aria-disabled="false"]').nth(2);
  const text = await answer.locator("span").textContent();
  await native.expect("quiz/party-question", text);
  await keepPicture(ann.page, "phone-quiz");
  await answer.tap();
  assert.equal(await ann.page.textContent(".answer.picked span"), text);
  await ann.page.setViewportSize({ width: 390, height: 844 });
  await ann.page.locator(".answer.right").waitFor();
  await keepPicture(ann.page, "phone-quiz-upright");
});

test("in the battle a phone is a pointer", async (t) => {
  const [SUGGEST, GAIN] = [{ x: -200, y: 146 }, 1.2];
  const native = new Native(t);
  const ann = await joinAs(t, await native.start("battle"), "Ann");
  await ann.push("#first");
  await native.expect("battle/shop", "Gold: 1,000");
  await ann.page.locator("#trackpad").waitFor();
  await keepPicture(ann.page, "phone-battle");
  // From the middle of the screen to the button that suggests an army.
  const { width, height } = await ann.page.locator("#trackpad").boundingBox();
  await ann.fingers.put(1, "#trackpad", 0, -0.4);
  await ann.fingers.put(1, "#trackpad", SUGGEST.x / GAIN / width, SUGGEST.y / GAIN / height - 0.4);
  await ann.fingers.lift(1);
  await ann.push("#trackpad");
  await until(() => !native.shows("battle/shop", "Gold: 1,000"));
  await ann.page.locator(".extra", { hasText: "Done" }).tap();
  await ann.page.locator(".extra", { hasText: "To battle!" }).tap();
  await native.expect("battle/fight");
});

test("the code on the screen is the address", async (t) => {
  const native = new Native(t);
  await writeFile(join(native.folder, "script"), "tap Left\ntap Return\ntap P\nwait 30\ntext\nshot code.png");
  const [{ text }] = native.run("--script script");
  const { data, width, height } = PNG.sync.read(await readFile(join(native.folder, "code.png")));
  const address = readCode(data, width, height).data.match(/^http:\/\/(127\.0\.0\.1:\d+\/\w{8})\/$/)[1];
  assert.ok(text.includes(address));
});

// Each game is played in the browser build, and is found again after a reload.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import { FIXTURES, keepPicture, until } from "./support/browser.js";
import { useBrowser } from "./support/game.js";
import { Native } from "./support/native.js";

const web = useBrowser();

test("a round of the ducks is played, and its replay verifies on the desktop", async (t) => {
  const game = await web.open(t);
  await keepPicture(game.page, "desktop-title");
  await game.press("Enter Enter Space");
  await game.expect("ducks/lobby", "Player 2");
  await game.press("Enter");
  await game.expect("ducks/round", "1:5");
  await keepPicture(game.page, "desktop-round");
  await game.press("Space");
  await game.expect("ducks/round-result", "Player 1 wins the round!");

  await game.reload();
  await game.press("ArrowUp Enter");
  await game.expect("arcade/files", "Download replays/match-0001.replay");
  await keepPicture(game.page, "desktop-files");
  const [{ name, bytes }, native] = [await game.download("ArrowUp ArrowUp Enter"), new Native(t)];
  await writeFile(join(native.folder, name), bytes);
  assert.ok(native.run(`replay ${name} --verify`)[0].ticks > 150);
});

test("a battle is fought, and can be resumed", async (t) => {
  const game = await web.open(t);
  await game.press("ArrowDown Enter Enter");
  await game.expect("battle/shop");
  await game.press("r Space");
  await game.expect("battle/placing");
  await game.press("Space");
  await game.expect("battle/fight");
  await game.pressUntil("Space", "battle/fight", /Round [2-9]/);

  await game.reload();
  await game.press("ArrowDown Enter");
  await game.expect("battle/setup", "Resume");
  await game.pressUntil("Enter", "battle/fight", /Round [2-9]/);
});

test("the quiz takes a dropped bank, and a typed name stays text on its leaderboard", async (t) => {
  const game = await web.open(t);
  const row = (number) => `${1 + (number % 15)};Is ${number} a <b>number</b>?;yes;no;maybe;never;A;Maths`;
  await game.drop("sums.csv", Array.from({ length: 45 }, (_, number) => row(number)).join("\r\n"));
  await game.drop("order.csv", "Put them in order;1;2;3;4;ABCD;Maths");
  await game.expect("arcade/title", "The quiz now asks from order.csv");
  await game.press("ArrowDown ArrowDown Enter Enter");
  await game.expect("quiz/name");
  await game.page.keyboard.type("<i>Őz");
  await game.page.keyboard.insertText("é");
  await game.expect("quiz/name", "<i>Őzé");
  await game.press("Enter");
  await game.expect("quiz/ordering");
  await game.press("a b c d");
  await game.pressUntil("Enter", "quiz/question", "<b>number</b>");
  assert.equal(await game.page.locator("#screen-text b, #screen-text i").count(), 0);
  await game.press("b");
  await game.pressUntil("Enter", "quiz/result");

  await game.reload();
  await game.press("ArrowDown ArrowDown Enter d a");
  await game.expect("quiz/leaderboard", "<i>Őzé");
});

test("PotionMixer is played, and remembers its mode", async (t) => {
  const game = await web.open(t);
  await game.press("ArrowDown ArrowDown ArrowDown Enter");
  const first = await game.expect("potions/setup");
  await game.press("ArrowDown ArrowRight ArrowUp");
  await game.frames(30);
  const chosen = await game.screen();
  assert.notEqual(chosen.text, first.text);
  await game.press("Enter");
  await game.expect("potions/play");
  await game.page.keyboard.down("w");
  await game.frames(90);
  await game.press("Escape ArrowUp Enter ArrowDown Enter");
  await until(async () => (await game.stored())["potions-records.json"]);

  await game.reload();
  await game.press("ArrowDown ArrowDown ArrowDown Enter");
  await game.expect("potions/setup", chosen.text);
});

test("the adventure starts, and the editor's level is saved by Ctrl+S and kept", async (t) => {
  const game = await web.open(t);
  await game.press("Enter q");
  await game.pressUntil("Escape", "ducks/map");
  await game.pressUntil("Enter", "ducks/stage");

  await game.reload();
  await game.press("Enter ArrowUp ArrowUp ArrowUp ArrowUp Enter");
  await game.expect("ducks/editor");
  await game.press("Control+s");
  await game.expect("ducks/editor-name");
  await game.page.keyboard.type("Moat");
  await game.press("Enter");
  await game.expect("ducks/editor", "levels/level-moat.json");

  await game.reload();
  await game.press("ArrowUp Enter");
  const { bytes } = await game.download("ArrowUp ArrowUp Enter");
  assert.equal(JSON.parse(bytes).name, "Moat");
});

test("the corpus of replays verifies with the desktop's checksums", async (t) => {
  const { page } = await web.open(t);
  const lines = (await readFile(join(FIXTURES, "replays.txt"), "utf8")).trim().split("\n");
  assert.ok(lines.length > 60);
  for (const [name, expected] of lines.map((line) => line.split(" "))) {
    const base64 = await readFile(join(FIXTURES, name), "base64");
    const found = await page.evaluate(
      async ([name, base64]) => {
        const { verify } = await import(new URL("../wasm/arcade.js", document.querySelector("[type=module]").src));
        return verify(
          name,
          Uint8Array.from(atob(base64), (one) => one.charCodeAt(0)),
        );
      },
      [name, base64],
    );
    assert.equal(found, expected, name);
  }
});

test("a screen has the same pixels as on the desktop", async (t) => {
  const [game, native] = [await web.tab(await web.context(t), `${web.site.url}?lang=en`), new Native(t)];
  await writeFile(join(native.folder, "script"), "tap Up\ntap Up\ntap Return\nwait 600\nshot options.png");
  native.run("--script script");
  await game.press("ArrowUp ArrowUp Enter");
  await game.frames(40);
  const url = await game.page.evaluate(() => document.querySelector("canvas").toDataURL());
  const pictures = [Buffer.from(url.split(",")[1], "base64"), await readFile(join(native.folder, "options.png"))];
  // Some rows of the panel. The wallpaper drifts, and the cursor beats.
  const [ours, theirs] = pictures.map((bytes) => PNG.sync.read(bytes).data);
  const rowOf = (data, y) => data.subarray(4 * (640 * y + 20), 4 * (640 * y + 620));
  for (let y = 80; y < 300; y++) assert.ok(rowOf(ours, y).equals(rowOf(theirs, y)), `row ${y}`);
});

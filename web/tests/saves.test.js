// Saves and files in the browser.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { randomBytes } from "node:crypto";

import { FIXTURES, keepPicture, until } from "./support/browser.js";
import { Game, useBrowser } from "./support/game.js";
import { Native } from "./support/native.js";

const web = useBrowser();
const fixture = (name) => readFile(join(FIXTURES, name));
const TO_THE_OPTIONS = "ArrowUp ArrowUp Enter";

async function makeProfile(game, name) {
  await game.press("ArrowLeft Enter Enter");
  if ((await game.stored())["profiles.json"]) await game.press("ArrowDown");
  await game.press("Enter");
  await game.page.keyboard.type(name);
  await game.press("Enter");
  await until(async () => (await game.stored())["profiles.json"]?.includes(name));
}

test("saves go from the browser to the desktop and back", async (t) => {
  const [game, native] = [await web.open(t), new Native(t)];
  await game.press(`${TO_THE_OPTIONS} ArrowDown ArrowLeft Escape ArrowDown Enter`);
  const { name, bytes } = await game.download("Enter");
  await writeFile(join(native.folder, name), bytes);
  native.run(`saves import ${name}`);
  const settings = join(native.folder, "saves/settings.json");
  assert.equal(JSON.parse(await readFile(settings)).music_volume, 8);

  await writeFile(settings, '{"version": 1, "language": "hu"}');
  native.run("saves export back.saves");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("ArrowDown Enter")]);
  await chooser.setFiles(join(native.folder, "back.saves"));
  await game.expect("arcade/import");
  await game.press("ArrowDown Enter");
  await game.expect("arcade/title", "Beállítások");
  assert.equal(await game.page.getAttribute("html", "lang"), "hu");
  await game.reload();
  await game.expect("arcade/title", "Beállítások");
  assert.ok("backups/before-import-1.saves" in (await game.stored()));
});

test("a level and a replay come in by a drop, and junk is refused by name", async (t) => {
  const game = await web.open(t);
  await game.drop("mine.json", await fixture("level-1.json"));
  await game.expect("arcade/title", "is now among the arenas");
  await game.drop("final.replay", await fixture("party-1.replay"));
  await game.expect("arcade/title", "“final” is now among the replays");
  await game.drop("junk.json", '{"name": "x",\n "tiles": [}');
  await game.expect("arcade/title", "junk.json: line 2");
  await game.reload();
  await game.press("Enter ArrowUp ArrowUp ArrowUp Enter");
  await game.expect("ducks/replays", "final");
  await game.press("Enter");
  await game.expect("ducks/replay");
});

test("two tabs take turns, and lose nothing of each other's", async (t) => {
  const context = await web.context(t);
  const [one, other] = [await web.tab(context), await web.tab(context)];
  await one.page.getByText("open in another tab").waitFor();
  await keepPicture(one.page, "desktop-other-tab");
  await makeProfile(one, "Ann");
  await makeProfile(other, "Bob");
  await one.press("ArrowRight");
  await other.press("Escape ArrowRight");
  await one.drop("a.replay", await fixture("party-1.replay"));
  await other.drop("a.replay", await fixture("classic-1.replay"));
  const stored = await until(async () => {
    const files = await one.stored();
    return "replays/kept-a 2.replay" in files && files;
  });
  const profiles = JSON.parse(stored["profiles.json"]).profiles;
  assert.deepEqual(
    profiles.map(({ name, colour }) => `${name} ${colour}`),
    ["Ann blue", "Bob yellow"],
  );
});

test("full storage gets a notice, and what did not fit can still be exported", async (t) => {
  const [context, native] = [await web.context(t), new Native(t)];
  const page = await context.newPage();
  await page.goto(`${web.site.url}manifest.webmanifest`).catch(() => {});
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(web.site.url).origin, quotaSize: 200_000 });
  await page.goto(web.site.url);
  const game = await new Game(page).ready();
  const row = (number) => `1;${number} ${randomBytes(60).toString("hex")}?;yes;no;maybe;never;A;Noise`;
  await game.drop("big.csv", Array.from({ length: 9000 }, (_, number) => row(number)).join("\n"));
  await game.expect("arcade/title", "The browser’s storage is full");
  await game.press("ArrowUp Enter");
  await writeFile(join(native.folder, "all.saves"), (await game.download("Enter")).bytes);
  assert.ok(native.run("check --dump all.saves").some(({ path }) => path === "questions/big.csv"));
});

test("forbidden storage gets a notice, and the game goes on", async (t) => {
  const context = await web.context(t);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const game = await web.tab(context);
  await game.expect("arcade/title", "This browser lets the game keep nothing");
  await game.pressUntil("Enter", "ducks/round");
});

// Online play between pages and desktop programs, through a relay of the test's own.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { keepPicture, until } from "./support/browser.js";
import { buttonsIn, Game, useBrowser } from "./support/game.js";
import { Native } from "./support/native.js";
import { startRelay } from "./support/relay.js";

const world = useBrowser();
const ROOM = "ducks/online-room";
const QUICK = { round_ticks: 600, closing_step_ticks: 2, showdown_tiles: 0 };

async function follow(t, link) {
  const page = await (await world.context(t)).newPage();
  await page.goto(link);
  return new Game(page);
}

/** As a browser does it to a tab in the background, which headless Chromium never has. */
function hide(game, isHidden) {
  return game.frame.evaluate((isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

function firstReplay(game) {
  return game.frame.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("explo-ducks"));
    const files = await result(database.transaction("files").objectStore("files").getAll());
    database.close();
    const replay = files.find(({ path }) => path.endsWith(".replay"));
    return replay && [...new Uint8Array(replay.bytes)];
  });
}

test("two desktops and a page that comes by a link finish a match with equal checksums", async (t) => {
  const [relay, host, guest] = [await startRelay(t), new Native(t), new Native(t)];
  writeFileSync(join(host.folder, "quick.json"), JSON.stringify(QUICK));
  host.launch(`host --room --relay ${relay} --players 3 --bots 1 --wins 1 --rules quick.json --autopilot`);
  const { code } = await host.event("room");
  guest.launch(`join ${code} --relay ${relay} --autopilot`);
  await host.expect(ROOM, "Ready");

  const game = await follow(t, `${world.site.url}?relay=${relay}#room=${code.toLowerCase()}`);
  await game.expect(ROOM, "I’m ready");
  await keepPicture(game.page, "room");
  await game.press("Enter");
  await game.expect("ducks/round", "Go!");
  await game.press("ArrowUp ArrowRight ArrowDown");
  await game.expect("ducks/final-result");

  const { ticks, checksum } = await host.event("match_over");
  assert.deepEqual(await guest.event("match_over"), { event: "match_over", ticks, checksum });
  const replay = Buffer.from(await until(() => firstReplay(game)));
  writeFileSync(join(host.folder, "page.replay"), replay);
  assert.deepEqual(host.run("replay page.replay --verify"), [{ ticks, checksum }]);
  assert.ok(
    buttonsIn(replay).some((held) => held.join() === "0,1,0,8,0,2,0"),
    gunzipSync(replay).toString(),
  );
  // Both desktops have left, and the room is the page's.
  await game.pressUntil("Enter", ROOM, "Door");
});

test("a page hosts, gives a link, and holds nobody up while it is hidden", async (t) => {
  const relay = await startRelay(t);
  const context = await world.context(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const host = await world.tab(context, `${world.site.url}?relay=${relay}`);
  assert.deepEqual(host.page.workers(), []);
  await host.press("ArrowRight Enter");
  await host.expect("arcade/online", "Open a room");
  await keepPicture(host.page, "online");
  await host.press("Enter");
  await host.expect(ROOM, "#room=");
  await host.press("ArrowUp ArrowUp ArrowUp Enter");
  await host.expect(ROOM, "Copied!");
  const link = await host.frame.evaluate(() => navigator.clipboard.readText());
  assert.equal(host.page.url(), link);

  await hide(host, true);
  const guest = await follow(t, link);
  await guest.expect(ROOM, "I’m ready");
  await guest.press("Enter");
  await hide(host, false);
  await host.expect(ROOM, "Everyone is ready");
  await host.press("ArrowDown ArrowDown ArrowDown Enter");
  await guest.expect("ducks/round", "Go!");

  await hide(host, true);
  await guest.expect("ducks/round", "A bot plays for Player 1");
  const clock = async () => (await guest.screen()).text.match(/\d:\d\d/)?.[0];
  const seen = new Set();
  await until(async () => seen.add(await clock()).size > 4);
  await hide(host, false);
  await until(async () => !(await guest.screen()).text.includes("A bot plays"));

  await guest.page.reload();
  await guest.expect("ducks/round", "You");
  await until(async () => !(await host.screen()).text.includes("A bot plays"));

  await host.page.close();
  await until(async () => (await guest.screen()).text.includes("You host now"));
});

test("a link to no room says so, and leaves the code to be corrected", async (t) => {
  const game = await follow(t, `${world.site.url}?relay=${await startRelay(t)}#room=AAAAAAAA3`);
  await game.expect("arcade/online", "No room has that code");
  await game.pressUntil("Enter", "arcade/online-code", "AAAAAAAA3");
});

// Getting the page to run: from anywhere, with no network, and not at all.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { CHECKOUT, host, keepPicture, until } from "./support/browser.js";
import { Game, useBrowser } from "./support/game.js";

const web = useBrowser();

/** Holds back one of the two downloads, until the function that it returns is called. */
async function holdBack(context, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(`**/${name}`, (route) => released.then(() => route.continue()));
  return release;
}

test("it shows a bar, then the title, and a press waits for the rest of the art", async (t) => {
  const context = await web.context(t);
  const [program, art] = [await holdBack(context, "program.bin"), await holdBack(context, "art.bin")];
  const [game, requests] = [new Game(await context.newPage()), []];
  context.on("request", (request) => requests.push(request.url()));
  await game.page.goto(web.site.url);
  await game.page.locator("progress").waitFor();
  await keepPicture(game.page, "desktop-loading");
  program();
  await game.expect("arcade/title", "Pick a game");
  await game.page.mouse.move(600, 420);
  await game.frames(120);
  assert.ok(await game.page.locator("progress").isHidden());
  await game.press("Enter");
  await game.page.locator("progress").waitFor();
  art();
  await until(async () => (await game.screen()).scene !== "arcade/title");
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(web.site.url)),
    [],
  );
});

test("it installs, and then starts with no network", async (t) => {
  const [context, site] = [await web.context(t), await host()];
  t.after(site.close);
  const game = await web.tab(context, site.url);
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const session = await context.newCDPSession(game.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, and that is all that may stand in the way.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  site.isDown = true;
  await session.send("Network.clearBrowserCache");
  await game.reload();
  await game.pressUntil("Enter", "ducks/round");
});

test("it plays and saves in another site's frame, on plain HTTP", async (t) => {
  const page = await (await web.context(t)).newPage();
  const source = web.site.url.replace("127.0.0.1", "plain.test");
  await page.goto(new URL(`/frame?src=${source}index.html`, web.site.url).href);
  const game = await new Game(page, page.frames()[1]).ready();
  assert.equal(await game.frame.evaluate(() => isSecureContext), false);
  await game.click(320, 266);
  await game.expect("arcade/options");
  await game.press("ArrowDown ArrowLeft");
  await until(async () => (await game.stored())["settings.json"]?.includes('"music_volume": 8'));
});

test("it says plainly why it cannot run", async (t) => {
  const cases = [
    ["It needs WebAssembly", {}, (page) => page.addInitScript(() => delete globalThis.WebAssembly)],
    ["Check the connection", {}, (page) => page.route("**/program.bin", (route) => route.fulfill({ status: 404 }))],
    ["Provjeri vezu", { locale: "hr" }, (page) => page.route("**/art.bin", (route) => route.abort())],
    ["It needs a recent browser", {}, (page) => page.route("**/pads.js", (route) => route.abort())],
  ];
  for (const [words, options, spoil] of cases) {
    const page = await (await web.context(t, options)).newPage();
    await spoil(page);
    await page.goto(web.site.url);
    await page.getByText(words).waitFor();
  }
  const page = await (await web.context(t)).newPage();
  await page.goto(pathToFileURL(join(CHECKOUT, "dist/web/index.html")).href);
  await page.getByText("must come from a web server").waitFor();
});

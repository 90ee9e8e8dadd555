// Real headless Chromium, and a static host for it. All of it stays on loopback.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
export const FIXTURES = join(CHECKOUT, "tests/fixtures");
export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const FOLDER = "/some/deep/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/** No name resolves but `plain.test`, which is loopback and yet no secure context. */
export function launch(moreArguments = []) {
  const found = () => execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found().toString().trim(),
    args: [
      "--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--disable-quic",
      "--disable-features=MediaRouter",
      ...moreArguments,
    ],
  });
}

/** It serves dist/web from a deep path, compresses nothing, and knows few types. */
export async function host() {
  const site = { requests: [], isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname, searchParams } = new URL(request.url, "http://host");
    if (pathname === "/frame") {
      const frame = `<iframe src="${searchParams.get("src")}" width="1280" height="720" allow="autoplay; fullscreen; gamepad">`;
      return response.setHeader("content-type", "text/html").end(frame);
    }
    const name = normalize(pathname).slice(FOLDER.length) || "index.html";
    const bytes = await readFile(join(CHECKOUT, "dist/web", name)).catch(() => undefined);
    site.requests.push({ name, size: bytes?.length });
    if (!pathname.startsWith(FOLDER) || !bytes) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream").end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close });
}

/** Until `check` gives something. The limit is only there to end a test that has failed. */
export async function until(check, what = () => String(check)) {
  for (
    const deadline = Date.now() + Number(process.env.PATIENCE_MS ?? 60_000);
    Date.now() < deadline;
    await sleep(20)
  ) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${await what()}`);
}

/** With `WEB_SHOTS` naming a folder, it leaves the page's picture there. */
export async function keepPicture(page, name) {
  if (!process.env.WEB_SHOTS) return;
  mkdirSync(process.env.WEB_SHOTS, { recursive: true });
  await sleep(400);
  await page.screenshot({ path: join(process.env.WEB_SHOTS, `${name}.png`) });
}

/** Real touches, any number at once. */
export async function fingersOn(page) {
  const [session, down] = [await page.context().newCDPSession(page), new Map()];
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fingers = {
    /** `dx` and `dy` are from the element's middle, in shares of its size. */
    async put(id, selector, dx = 0, dy = 0) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      const type = down.has(id) ? "touchMove" : "touchStart";
      down.set(id, { id, x: x + width * (0.5 + dx), y: y + height * (0.5 + dy) });
      await send(type, [...down.values()]);
    },
    async lift(id) {
      const finger = down.get(id);
      down.delete(id);
      await send("touchEnd", [finger]);
    },
    async tap(selector, dx, dy) {
      await fingers.put(9, selector, dx, dy);
      await fingers.lift(9);
    },
  };
  return fingers;
}

// The stock relay, on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";

import { CHECKOUT, until } from "./browser.js";

/** For one test. Returns its URL. */
export async function startRelay(test) {
  const finder = createServer();
  await once(finder.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${finder.address().port}`;
  await once(finder.close(), "close");
  const relay = spawn(join(CHECKOUT, "scripts/relay"), [address], { stdio: "ignore" });
  test.after(() => relay.kill());
  await until(() => fetch(`http://${address}`).catch(() => undefined));
  return `http://${address}`;
}

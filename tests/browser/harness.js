// A real server in a home of its own, and visitors to it in headless Chromium.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const game = process.env.SPINNERET;
export const trial = fileURLToPath(new URL("trial", import.meta.url));
const patience = 60000; // Only a failure takes this long.

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export function launchBrowser() {
  const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

function newHome() {
  const path = mkdtempSync(join(tmpdir(), "spinneret-"));
  const env = { ...process.env, XDG_DATA_HOME: path, XDG_CONFIG_HOME: path, XDG_STATE_HOME: path };
  return { env, remove: () => rmSync(path, { recursive: true }) };
}

async function end(child, signal) {
  if (child.exitCode === null && child.kill(signal)) await once(child, "exit");
}

export class Server {
  #home = newHome();
  #options;
  #process;

  constructor(options = [`--pack=${trial}`]) {
    this.#options = options;
  }

  // On the same port as before, if it has been started before.
  async start() {
    const address = this.link ? new URL(this.link).host : "127.0.0.1:0";
    this.#process = spawn(game, ["web", `--listen=${address}`, ...this.#options],
      { env: this.#home.env, stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.#process.stdout), "line");
    this.link = line.match(/http\S+/)[0];
    return this;
  }

  stop() {
    return end(this.#process, "SIGTERM");
  }

  async remove() {
    await this.stop();
    this.#home.remove();
  }
}

// A slow network on loopback. Its link leads to the server through it.
export async function delay(server, roundTrip) {
  const link = new URL(server.link);
  const port = Number(link.port);
  const carry = (from, to) => from.setNoDelay()
    .on("data", (bytes) => setTimeout(() => to.write(bytes), roundTrip / 2))
    .on("close", () => setTimeout(() => to.end(), roundTrip / 2))
    .on("error", () => to.destroy());
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  link.port = relay.address().port;
  return link.href;
}

// The game in a pseudo-terminal, which `script` makes.
export class Terminal {
  #home = newHome();
  #process;

  constructor(options) {
    this.#process = spawn("script", ["-qec", `stty cols 80 rows 24; exec "$SPINNERET" --pack="$TRIAL" ${options}`, "/dev/null"],
      { env: { ...this.#home.env, TRIAL: trial, TERM: "xterm-256color", SHELL: "/bin/sh" } });
    this.#process.stdout.resume();
  }

  type(keys) {
    this.#process.stdin.write(keys);
  }

  async remove() {
    await end(this.#process, "SIGTERM");
    this.#home.remove();
  }
}

export class Visitor {
  /** Script errors, and requests to anywhere but the server. */
  faults = [];
  /** How many times the page has asked anything of the server. */
  requests = 0;

  static async arrive(browser, link, device) {
    const visitor = new Visitor();
    const page = await (await browser.newContext(device)).newPage();
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => visitor.faults.push(error.message));
    page.on("websocket", (socket) => socket.on("framesent", () => ++visitor.requests));
    page.on("request", (request) => {
      ++visitor.requests;
      if (new URL(request.url()).origin !== new URL(link).origin) visitor.faults.push(request.url());
    });
    await page.goto(link);
    return Object.assign(visitor, { page, byTouch: device.hasTouch });
  }

  leave() {
    return this.page.context().close();
  }

  // It is kept only if SPINNERET_SHOTS names a folder.
  async shoot(name) {
    if (process.env.SPINNERET_SHOTS) await this.page.screenshot({ path: join(process.env.SPINNERET_SHOTS, `${name}.png`) });
  }

  screen() {
    return this.page.locator("#screen-text").textContent();
  }

  async #explained(wanted, waiting) {
    try {
      return await waiting;
    } catch (cause) {
      throw new Error(`${wanted} never came. The screen is:\n${await this.screen()}`, { cause });
    }
  }

  // Waits for the screen to match, and returns all that comes before the match.
  async sees(pattern) {
    const found = this.page.waitForFunction((wanted) => {
      const match = document.getElementById("screen-text").textContent.match(wanted);
      return match && [match.input.slice(0, match.index)];
    }, pattern, { polling: 20 });
    return (await (await this.#explained(pattern, found)).jsonValue())[0];
  }

  // As a screen reader would.
  hears(pattern) {
    return this.#explained(pattern, this.page.getByRole("log").getByText(pattern).first().waitFor({ state: "attached" }));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  activate(role, name) {
    const control = this.page.getByRole(role, { name, exact: typeof name === "string" }).first();
    return this.#explained(name, this.byTouch ? control.tap() : control.click());
  }

  // The middle of the cell where the pattern is first seen.
  async placeOf(pattern) {
    const lines = (await this.sees(pattern)).split("\n");
    return this.page.evaluate(([x, y]) => {
      const canvas = document.getElementById("screen");
      const box = canvas.getBoundingClientRect();
      const [left, top, width, height] = canvas.dataset.grid.split(" ").map((pixels) => pixels / devicePixelRatio);
      return { x: box.left + left + (x + 0.5) * width, y: box.top + top + (y + 0.5) * height };
    }, [lines.at(-1).length, lines.length - 1]);
  }

  async pointAt(pattern) {
    const { x, y } = await this.placeOf(pattern);
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async holdFingerOn(pattern, until) {
    const devTools = await this.page.context().newCDPSession(this.page);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await this.placeOf(pattern)] });
    await this.sees(until);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

// Somebody at the page, in a browser profile of their own. They wait for things to happen, and never time them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** Set PATIENCE_SECONDS to see a failure sooner. */
const PATIENCE_MILLISECONDS = 1000 * Number(process.env.PATIENCE_SECONDS ?? 180);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
/** Small, since it is drawn in software. */
export const DESKTOP = { viewport: { width: 960, height: 540 } };

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v google-chrome || command -v chromium"]).toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
});
after(() => browser.close());

/** A fresh profile. `script` runs in each of its pages before the page's own. */
export async function profile(t, device = DESKTOP, script = undefined) {
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  if (script) await context.addInitScript(script);
  t.after(() => context.close());
  return context;
}

/** Opens `url` in a fresh profile, and waits for the game. */
export async function visit(t, url, device = DESKTOP, script = undefined) {
  const visitor = await Visitor.in(t, await profile(t, device, script));
  return visitor.go(url);
}

export class Visitor {
  log = [];
  requests = [];

  static async in(t, context) {
    const visitor = new Visitor();
    const errors = [];
    visitor.page = await context.newPage();
    visitor.devTools = await context.newCDPSession(visitor.page);
    visitor.page.on("console", (message) => visitor.log.push(message.text()));
    visitor.page.on("request", (request) => visitor.requests.push(request.url()));
    visitor.page.on("pageerror", (error) => errors.push(String(error)));
    visitor.page.on("dialog", (dialog) => dialog.accept());
    t.after(() => assert.deepEqual(errors, []));
    return visitor;
  }

  async go(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.until("the game", () => this.page.evaluate(() => window.runner?.page.texts().length));
    return this;
  }

  async until(what, look) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    while (Date.now() < deadline) {
      // A page that is loading cannot be asked.
      const found = await Promise.resolve(look()).catch(() => undefined);
      if (found) return found;
      await sleep(20);
    }
    const texts = await this.texts().catch(() => []);
    assert.fail(`gave up waiting for ${what}\n${texts.map(({ text }) => text).join(" | ")}\n${this.log.join("\n")}`);
  }

  /** Each text that the game shows, and its middle in the page's pixels. */
  texts() {
    return this.page.evaluate(() => {
      const scale = runner.canvas.clientWidth / runner.canvas.width;
      const middle = ({ text, x, y, width, height }) => ({
        text,
        x: (x + width / 2) * scale,
        y: (y + height / 2) * scale,
      });
      return runner.page.texts().map(middle);
    });
  }

  /** Waits for a text that is, or matches, `wanted`. */
  sees(wanted) {
    const matches = ({ text }) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
    return this.until(wanted, async () => (await this.texts()).findLast(matches));
  }

  titled(part) {
    return this.until(`the title "${part}"`, async () => (await this.page.title()).includes(part));
  }

  logged(pattern) {
    return this.until(pattern, () => this.log.join("\n").match(pattern));
  }

  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The run's tick and place. */
  async standing() {
    const summary = await this.page.evaluate(() => runner.page.summary());
    const [, tick, x, y] = summary.match(/after (\d+) ticks at x = (\S+), y = (\S+)/).map(Number);
    return { tick, x, y };
  }

  stands(what, isMet) {
    return this.until(what, async () => {
      const standing = await this.standing();
      return isMet(standing) && standing;
    });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  async click(text) {
    const { x, y } = await this.sees(text);
    await this.page.mouse.move(x, y);
    await this.frames();
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  /** Sends a real touch: `type` is touchStart, touchMove or touchEnd, and each finger is `{ id, x, y }`. */
  async touch(type, ...fingers) {
    await this.devTools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(({ id, x, y }) => ({ id, x, y })),
    });
    await this.frames();
  }

  async tap(text) {
    await this.tapAt(await this.sees(text));
  }

  /** For a screen that takes no touch in its first moments. `title` is a pattern for the one that follows. */
  async tapUntil(text, title) {
    const place = await this.sees(text);
    await this.until(title, async () => {
      await this.tapAt(place);
      return new RegExp(title).test(await this.page.title());
    });
  }

  async tapAt({ x, y }) {
    await this.touch("touchStart", { id: 0, x, y });
    await this.touch("touchEnd");
  }

  /** Opens the panel from the title. */
  async openPanel() {
    await this.click("Files and links");
    await this.page.waitForSelector("#panel");
  }

  /** The file that `act` downloads. */
  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, text: readFileSync(path, "utf8") };
  }

  /** Drops files on the game. Each is a name, and text or bytes. */
  async drop(files) {
    const listed = Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
    await this.page.evaluate((listed) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of listed) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      runner.canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, listed);
  }

  /** Waits for the panel's message to match. */
  told(pattern) {
    return this.until(pattern, async () => (await this.page.innerText("#message")).match(pattern)?.input);
  }

  /** What the browser stores for the game, without the time of each write. */
  stored() {
    return this.page.evaluate(() => {
      const named = Object.entries(localStorage).filter(([key]) => key.startsWith("runner/"));
      return Object.fromEntries(named.map(([key, value]) => [key.slice(7), value.slice(value.indexOf("\n") + 1)]));
    });
  }

  /** The colour that the canvas has at a share of its width and height, as a frame is drawn. */
  color(across, down) {
    const read = ([across, down]) =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { canvas } = runner;
          const copy = new OffscreenCanvas(1, 1).getContext("2d");
          copy.drawImage(canvas, -Math.floor(across * canvas.width), -Math.floor(down * canvas.height));
          resolve([...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
        }),
      );
    return this.page.evaluate(read, [across, down]);
  }
}

/**
 * For `script`, so that long runs are short: each frame is told that it took the longest that the game will play. It is
 * built as ever, but waits neither for the display nor for its triangles to be filled in software.
 */
export function hurry() {
  WebGL2RenderingContext.prototype.drawElements = () => {};
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(1000 * performance.now()));
}

// What a browser does to a game, and what the page does about it.

import assert from "node:assert/strict";
import test from "node:test";
import { serve } from "./site.js";
import { Visitor, profile, visit } from "./visitor.js";

test("the game takes its own keys, and leaves the browser the rest", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#level=workshop`);
  await visitor.page.evaluate(() => {
    window.taken = [];
    window.addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.code));
  });
  await visitor.press("Space", "ArrowDown", "ArrowRight", "Tab", "Tab", "Control+s");
  await visitor.press("F5", "F12", "Control+r", "Control+l", "Control+w", "Control+=", "Alt+ArrowLeft");
  const [taken, scrolled, focused] = await visitor.page.evaluate(() => [taken, scrollY, document.activeElement.id]);
  assert.deepEqual(taken, ["Space", "ArrowDown", "ArrowRight", "Tab", "Tab", "KeyS"]);
  assert.deepEqual([scrolled, focused], [0, "game"]);
});

test("sound starts at the first press", async (t) => {
  const listen = () => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      heard.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  };
  const visitor = await visit(t, `${(await serve(t)).url}#level=workshop`, undefined, listen);
  assert.equal(await visitor.page.evaluate(() => speaker), undefined);
  await visitor.press("Space");
  await visitor.until("the jump's sound", () =>
    visitor.page.evaluate(() => heard[0] > 0.1 && speaker.state === "running"),
  );
});

test("a hidden tab is paused and saved, and comes back with no burst of ticks", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#seed=1&set=runSpeed=10&set=runAcceleration=0`);
  await visitor.press("Space");
  await visitor.stands("a run", ({ tick }) => tick > 10);
  const setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await visitor.page.evaluate(setHidden, true);
  const { tick } = await visitor.standing();
  assert.match((await visitor.stored())["scores.toml"], /runner-/);
  await visitor.devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await visitor.devTools.send("Page.setWebLifecycleState", { state: "active" });
  await visitor.page.evaluate(setHidden, false);
  await visitor.frames(5);
  await visitor.titled("paused");
  assert.equal((await visitor.standing()).tick, tick);
});

test("a lost WebGL context pauses the game, which is drawn again when it comes back", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#lab`);
  const look = async () => [await visitor.color(0.3, 0.3), await visitor.color(0.995, 0.002)];
  const before = await look();
  assert.deepEqual(before[1], [0x1d, 0x16, 0x30], "the lab's panel");
  await visitor.page.evaluate(() => {
    window.loser = runner.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  await visitor.titled("paused");
  await visitor.page.evaluate(() => loser.restoreContext());
  await visitor.until("the same picture", async () => `${await look()}` === `${before}`);
});

test("it draws with WebGL 1 too", async (t) => {
  const onlyTheFirst = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  };
  const visitor = await visit(t, `${(await serve(t)).url}#lab`, undefined, onlyTheFirst);
  assert.deepEqual(await visitor.color(0.995, 0.002), [0x1d, 0x16, 0x30]);
});

for (const [lacking, remove] of Object.entries({
  WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
  WebAssembly: () => delete window.WebAssembly,
})) {
  test(`with no ${lacking}, the page is one plain sentence`, async (t) => {
    const { page } = await Visitor.in(t, await profile(t, undefined, remove));
    await page.goto((await serve(t)).url);
    const sentence = `Runner needs ${lacking}, which this browser lacks or has turned off.`;
    assert.deepEqual((await page.innerText("body")).split(/\n+/), ["Runner", sentence]);
  });
}

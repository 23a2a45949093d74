// What the endless run asks of a browser: music, and the clipboard.

import assert from "node:assert/strict";
import test from "node:test";
import { serve } from "./site.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

/** Notes each piece of sound that is given a time to start. */
function eavesdrop() {
  window.pieces = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    const { duration } = this.buffer;
    if (when) pieces.push({ when, duration, peak: Math.max(...this.buffer.getChannelData(0)) });
    start.call(this, when);
  };
}

test("the music starts with the run, in pieces that join, and Mute stops it", async (t) => {
  const slow = "set=runSpeed=10&set=runAcceleration=0";
  const visitor = await visit(t, `${(await serve(t)).url}#seed=1&${slow}`, DESKTOP, eavesdrop);
  const pieces = () => visitor.page.evaluate(() => window.pieces);
  await visitor.frames(5);
  assert.deepEqual(await pieces(), []);
  await visitor.press("Space");
  await visitor.until("some music", async () => (await pieces()).length >= 8);
  const heard = await pieces();
  const gaps = heard.slice(1).map(({ when }, index) => when - heard[index].when - heard[index].duration);
  // A frame that is slow enough leaves a gap, but no piece ever overlaps the last.
  assert.ok(gaps.every((gap) => gap > -1e-9) && heard.some(({ peak }) => peak > 0.01), JSON.stringify(heard));

  await visitor.press("m");
  await visitor.frames(2);
  const { length } = await pieces();
  await visitor.frames(10);
  assert.equal((await pieces()).length, length);
});

test("a finger copies the result of today's course", async (t) => {
  const visitor = await visit(t, (await serve(t)).url, PHONE);
  await visitor.tap("Today's course");
  await visitor.titled("died");
  const { text: distance } = await visitor.sees(/^\d+ m$/);
  await visitor.until("the late press to pass", async () => {
    await visitor.tap("Copy result");
    return (await visitor.texts()).some(({ text }) => text.startsWith("Copied: "));
  });
  const result = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assert.match(result, new RegExp(`^Runner, \\d+ \\w+ \\d{4}: ${distance}, .*streak: 1 day`));
});

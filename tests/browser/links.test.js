// Links: what they carry, what they leave alone, and what happens to a bad one.

import assert from "node:assert/strict";
import test from "node:test";
import { pack, serve } from "./site.js";
import { visit } from "./visitor.js";

const FLOOR = "start = [100, 100]\nbox = { x = 0, y = 0, width = 4000, height = 100 }";

test("a friend races the ghost of a run, on its seed and tuning", async (t) => {
  const site = await serve(t);
  const player = await visit(t, `${site.url}#seed=5&set=jumpHeight=130`);
  await player.press("Space");
  await player.titled("died");
  await player.until("the late press to pass", async () => {
    await player.click("Copy link");
    return (await player.texts()).some(({ text }) => text.startsWith("Link copied."));
  });
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const [ending] = await player.logged(/died after \d+ ticks at x = \S+/);
  await player.page.close();

  const friend = await visit(t, link);
  await friend.sees("racing a friend");
  await friend.sees("seed 5");
  assert.match(link, /#seed=5&config-text=[\w-]+&ghost=[\w-]+$/);
  // Both fall into the first gap, which is where it is only on this course.
  await friend.page.keyboard.press("Space");
  assert.equal((await friend.logged(/died after \d+ ticks at x = \S+/))[0], ending);
  assert.equal((await friend.stored())["replays/last.replay"].match(/jumpHeight = (\d+)/)[1], "130");
});

test("a link never overwrites the visitor's own tuning or records", async (t) => {
  const site = await serve(t);
  const visitor = await visit(t, `${site.url}#lab`);
  await visitor.press("=", "Control+s");
  await visitor.go(`${site.url}#seed=1`);
  await visitor.press("Space");
  await visitor.sees("★ New best!");
  const before = await visitor.stored();
  assert.match(before["tuning.toml"], /jumpHeight = 110/);

  await visitor.go(`${site.url}#lab&config-text=${pack("jumpHeight = 200")}&level-text=${pack(FLOOR)}`);
  await visitor.press("p", "=", "Control+s");
  await visitor.sees(/this is not your own tuning/);
  await visitor.go(site.url);
  const after = await visitor.stored();
  for (const name of Object.keys({ ...before, ...after }).filter((name) => name !== "replays/last.replay")) {
    assert.equal(after[name], before[name], name);
  }
});

test("a link's text stays text", async (t) => {
  const site = await serve(t);
  const markup = "<img src=x onerror=window.hacked=1>";
  const visitor = await visit(t, `${site.url}#level-text=${pack(`name = "${markup}"\n${FLOOR}`)}`);
  await visitor.sees(markup);
  await visitor.go(`${site.url}#${encodeURIComponent(markup)}`);
  await visitor.told(/unknown word `<img src`/);
  await visitor.go(`${site.url}#config-text=${pack(`</textarea>${markup}`)}`);
  await visitor.told(/<\/textarea><img/);
  assert.deepEqual(await visitor.page.evaluate(() => [window.hacked, document.images.length]), [undefined, 0]);
});

test("a cut, mistyped or swollen link says what is wrong, and the game starts", async (t) => {
  const site = await serve(t);
  const visitor = await visit(t, `${site.url}#level-text=${pack(FLOOR).slice(0, -9)}`);
  await visitor.told(/its level is cut short or mistyped\n\s+help: copy the whole link again/);
  await visitor.titled("title");
  for (const [fragment, words] of [
    ["sed=7", /unknown word `sed`/],
    ["set=jumpHieght=7", /did you mean `jumpHeight`/],
    [`config-text=${pack(Buffer.alloc(50 << 20, " "))}`, /more than the limit of 2 MiB/],
  ]) {
    await visitor.page.evaluate((fragment) => (location.hash = fragment), fragment);
    await visitor.told(words);
  }
  await visitor.page.evaluate(() => (location.hash = "seed=9"));
  await visitor.sees("seed 9");
});

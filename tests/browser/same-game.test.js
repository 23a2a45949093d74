// The page plays the very runs that the desktop does.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { headless, pack, repo, serve } from "./site.js";
import { hurry, visit } from "./visitor.js";

const TINY = { viewport: { width: 320, height: 180 } };
const pinned = readdirSync(join(repo, "tests/replays"));
assert.ok(pinned.length >= 3);

for (const name of pinned) {
  test(`${name} gives the desktop's checksum`, async (t) => {
    const path = join(repo, "tests/replays", name);
    const { checksum } = JSON.parse(headless("replay", path, "--json").stdout);
    const visitor = await visit(t, `${(await serve(t)).url}#replay=${pack(readFileSync(path))}`, TINY, hurry);
    assert.equal((await visitor.logged(/checksum (\w+)/))[1], checksum);
  });
}

test("a link takes the game's flags, and the page logs what the desktop prints", async (t) => {
  const site = await serve(t);
  for (const [fragment, flags] of [
    ["bot&config=classic&seed=3&ticks=600", "--bot --seed 3 --ticks 600"],
    [
      "bot&config=classic&mode=ninja&seed=7&set=tables=7&ticks=900",
      "--bot --mode ninja --seed 7 --set tables=7 --ticks 900",
    ],
    ["bot&level=2-hold-on&config=floaty", "--bot --level 2-hold-on --config floaty"],
  ]) {
    const { checksum, ticks } = JSON.parse(headless("run", "--json", ...flags.split(" ")).stdout);
    const visitor = await visit(t, `${site.url}#${fragment}`, TINY, hurry);
    await visitor.logged(new RegExp(`after ${ticks} ticks at .*\nchecksum ${checksum}\ndropped ticks .*\nframes `));
    assert.ok(
      visitor.requests.every((url) => url.startsWith(site.url) || url === "about:blank"),
      `${visitor.requests}`,
    );
    await visitor.page.close();
  }
});

test("a run played with real keys passes runner-headless replay", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#seed=2`);
  await visitor.press("Space");
  await visitor.stands("the landing", ({ tick }) => tick > 70);
  await visitor.page.keyboard.down("ArrowUp");
  await visitor.frames(3);
  await visitor.page.keyboard.up("ArrowUp");
  const [, checksum] = await visitor.logged(/died after .*\nchecksum (\w+)/);

  await visitor.press("Escape");
  await visitor.openPanel();
  const replay = await visitor.downloaded(() => visitor.page.click("#download-run"));
  assert.match(replay.text, / jump\n/);
  const played = headless("replay", replay.path, "--json");
  assert.equal(played.status, 0, played.stderr);
  assert.equal(JSON.parse(played.stdout).checksum, checksum);
});

test("Shift sprints in a showcase level, which has its own preset, and the desktop replays that", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#level=run-up`);
  await visitor.logged(/tuning: mario-like/);
  await visitor.page.keyboard.down("Shift");
  await visitor.frames(3);
  assert.equal((await visitor.standing()).tick, 0);
  await visitor.page.keyboard.down("D");
  await visitor.stands("a run", ({ x }) => x > 100);
  await visitor.page.keyboard.down("Space");
  await visitor.stands("a jump", ({ y }) => y > 50);
  for (const key of ["Space", "D", "Shift"]) await visitor.page.keyboard.up(key);

  await visitor.press("Escape");
  const [, checksum] = (await visitor.page.evaluate(() => runner.page.summary())).match(/checksum (\w+)/);
  await visitor.openPanel();
  const replay = await visitor.downloaded(() => visitor.page.click("#download-run"));
  assert.match(replay.text, /^(?=.*right)(?=.*sprint)(?=.*jump)\d+ /m);
  const played = headless("replay", replay.path, "--json");
  assert.equal(played.status, 0, played.stderr);
  assert.equal(JSON.parse(played.stdout).checksum, checksum);
});

test("frames go on while a long search does", async (t) => {
  // A roof cuts short the jump over the last gap, which no proof allows for.
  const endless = `start = [10, 50]
goal = { x = 20300, y = 50, width = 9, height = 9 }
box = [
  { x = 0, y = 0, width = 20000, height = 50 },
  { x = 19700, y = 110, width = 900, height = 9000 },
  { x = 20250, y = 0, width = 99, height = 50 },
]`;
  const visitor = await visit(t, `${(await serve(t)).url}#lab&level-text=${pack(endless)}`);
  await visitor.until("the search", () => visitor.page.evaluate(() => runner.isWorking));
  await visitor.page.keyboard.down("d");
  await visitor.stands("a walk", ({ x }) => x > 200);
  await visitor.sees(/Looking for a route…|No route from here is known yet/);

  await visitor.go(`${visitor.page.url().split("#")[0]}#lab&level=1-first-steps`);
  await visitor.sees(/The level can be finished/);
});

test("a gamepad chooses, jumps and works the panel, and hints name its buttons", async (t) => {
  const plugIn = () => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  };
  const visitor = await visit(t, `${(await serve(t)).url}#level=workshop`, undefined, plugIn);
  const set = async (change, value) => {
    await visitor.page.evaluate(change, value);
    await visitor.frames();
  };
  const push = async (...buttons) => {
    for (const index of buttons) {
      await set((index) => (pad.buttons[index].pressed = true), index);
      await set((index) => (pad.buttons[index].pressed = false), index);
    }
  };
  const start = await visitor.standing();
  await set(() => (pad.axes[0] = 1));
  await visitor.stands("a walk", ({ x }) => x > start.x + 10);
  await set(() => (pad.axes[0] = 0));
  await set(() => (pad.buttons[0].pressed = true));
  await visitor.stands("a jump", ({ y }) => y > start.y + 20);
  await set(() => (pad.buttons[0].pressed = false));

  await push(9);
  await visitor.sees("Start");
  await push(13, 13, 13, 13, 13, 13, 0);
  await visitor.page.waitForSelector("#panel");
  await push(13, 0);
  await visitor.told(/Link copied/);
  await push(1);
  await visitor.page.waitForSelector("#panel", { state: "hidden" });
});

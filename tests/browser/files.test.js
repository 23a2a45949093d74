// Opening, editing and downloading files, and what the browser stores.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { headless, kept, repo, scratchFolder, serve, siteFolder } from "./site.js";
import { Visitor, profile, visit } from "./visitor.js";

const LEVEL = 'name = "山の道"\nstart = [100, 100]\nbox = { x = 0, y = 0, width = 4000, height = 100 }';

test("a dropped tuning, level and replay each play, however they were saved", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#lab`);
  await visitor.drop({ "mine.toml": Buffer.from("\ufeffJump_Height = 160\r\n", "utf16le") });
  await visitor.sees(/^tap {2}↑160/);
  await visitor.drop({ "path.toml": LEVEL });
  await visitor.sees("山の道");
  await visitor.drop({ "old.replay": readFileSync(join(repo, "tests/replays/runner.replay")) });
  await visitor.sees("replay");

  await visitor.reload();
  await visitor.click("Levels");
  await visitor.click("山の道");
  await visitor.titled("ready");
});

test("a level waits for the tuning file that it names, and keeps it", async (t) => {
  const visitor = await visit(t, (await serve(t)).url);
  await visitor.drop({ "path.toml": `config = "../feel.toml"\n${LEVEL}` });
  await visitor.told(/drop feel.toml on the game too/);
  await visitor.drop({ "feel.toml": "jumpHeight = 160" });
  await visitor.sees("山の道");

  await visitor.reload();
  await visitor.click("Levels");
  await visitor.click("山の道");
  await visitor.press("Tab");
  await visitor.sees(/^tap {2}↑160/);
});

test("a dropped map is said to wait, or to be under Levels, only while that is so", async (t) => {
  const visitor = await visit(t, (await serve(t)).url);
  await visitor.drop({ "pit.txt": "###\n..G\nP.." });
  assert.doesNotMatch(await visitor.told(/error: pit.txt/), /under Levels/);

  const wrapper = "map = 'cave.txt'\nconfig = 'feel.toml'";
  await visitor.drop({ "cave.txt": "P.G\n###", "cave.toml": wrapper, "other.toml": "jumpHeight = 160" });
  await visitor.told(/drop feel.toml on the game too/);
});

test("a dropped map waits for its tileset, says how it was read, and stays under Levels", async (t) => {
  const sample = (name) => ({ [name]: readFileSync(join(repo, "configs/maps", name)) });
  const visitor = await visit(t, (await serve(t)).url);
  await visitor.drop(sample("castle.tmx"));
  await visitor.told(/cannot open the tileset `castle.tsx`[^]*drop it on the game too/);
  await visitor.drop({ ...sample("castle.tsx"), ...sample("castle.png") });
  await visitor.sees("castle.tmx is now under Levels.");

  await visitor.reload();
  await visitor.click("Levels");
  await visitor.click("castle");
  await visitor.titled("ready");
  await visitor.page.evaluate(() => runner.panel.open());
  await visitor.page.waitForSelector("#map-notes:has-text('guessed: layer `ground` is solid')");
});

test("a map that is dropped with its wrapper and tuning plays as on the desktop", async (t) => {
  const files = {
    "feel.toml": "jumpHeight = 160",
    "cave.txt": "P   S G\n#######",
    "cave.toml": "name = 'Cave'\nmap = 'cave.txt'\nconfig = 'feel.toml'\nroles.solid = ['S']",
  };
  const folder = scratchFolder(t);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { checksum } = JSON.parse(headless("run", "--bot", "--json", "--level", join(folder, "cave.toml")).stdout);

  const site = await serve(t);
  const visitor = await visit(t, site.url);
  await visitor.drop(files);
  await visitor.sees("Cave");
  assert.ok(await visitor.page.isHidden("#panel"), "nothing was refused");
  await visitor.go(`${site.url}#bot&${await visitor.page.evaluate(() => runner.page.link())}`);
  await visitor.logged(checksum);
});

test("a file that is opened wrongly gets the desktop's error", async (t) => {
  const visitor = await visit(t, (await serve(t)).url);
  await visitor.openPanel();
  for (const [flag, text] of [
    ["--config", "fuel = 0,2\njumpHieght = 80"],
    ["--level", LEVEL.replace("4000", "-4")],
  ]) {
    const path = join(scratchFolder(t), "bad.toml");
    writeFileSync(path, text);
    const desktop = headless("run", flag, path).stderr.replaceAll(path, "bad.toml");
    const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.page.click("#open")]);
    await chooser.setFiles(path);
    assert.equal(await visitor.told(/error: bad.toml:/), desktop.slice(desktop.indexOf("error:")).trim());
  }
});

test("the tuning's text is edited in play, kept, and downloaded with the lab's changes", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#lab`, { viewport: { width: 1280, height: 600 } });
  await visitor.openPanel();
  await visitor.page.fill("#tuning", "# mine\njumpHeight = 15");
  await visitor.page.keyboard.type("0 # high");
  await visitor.sees(/^tap {2}↑150/);
  assert.equal((await visitor.standing()).y, 120, "a space typed in the text is no jump");

  await visitor.page.fill("#tuning", "jumpHieght = 1");
  await visitor.page.waitForSelector("#tuning-errors:has-text('did you mean')");
  await visitor.reload();
  await visitor.press("=");
  await visitor.openPanel();
  const tuning = await visitor.downloaded(() => visitor.page.click("#download-tuning"));
  assert.deepEqual([tuning.name, tuning.text], ["tuning.toml", "# mine\njumpHeight = 160 # high"]);
});

test("a test saved in the lab is downloaded, and passes", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#lab&set=jumpHeight=140`);
  await visitor.page.keyboard.press("Space");
  await visitor.stands("a jump", ({ y }) => y > 150);
  const scenario = await visitor.downloaded(() => visitor.press("t"));
  const path = kept(t, scenario);
  assert.equal(headless("test", path).status, 0);
  assert.equal(headless("test", path, "--set", "jumpHeight=100").status, 1);
});

test("a backup restores everything in another browser", async (t) => {
  const site = await serve(t);
  const first = await visit(t, `${site.url}#lab`);
  await first.press("=", "Control+s", "m");
  await first.drop({ "path.toml": LEVEL });
  await first.sees("山の道");
  await first.go(`${site.url}#seed=1`);
  await first.press("Space");
  await first.sees("★ New best!");
  await first.press("Escape");
  await first.openPanel();
  const backup = await first.downloaded(() => first.page.click("#back-up"));
  const stored = await first.stored();
  assert.ok(["tuning.toml", "settings.toml", "scores.toml", "levels/path.toml"].every((name) => name in stored));
  await first.page.close();

  const second = await visit(t, site.url);
  await second.drop({ [backup.name]: backup.text.slice(0, backup.text.length / 2) });
  await second.told(/damaged or cut short/);
  assert.deepEqual(await second.stored(), {});
  await second.drop({ [backup.name]: backup.text });
  await second.sees(/^best \d+ m$/);
  assert.deepEqual(await second.stored(), stored);
});

test("runner.html works from a disk, and saves a copy of itself with the tuning and levels in it", async (t) => {
  const designer = await visit(t, pathToFileURL(join(siteFolder, "runner.html")).href);
  await designer.drop({ "mine.toml": "jumpHeight = 170 # </script>", "path.toml": LEVEL });
  await designer.sees("山の道");
  await designer.press("Escape");
  await designer.openPanel();
  const copy = await designer.downloaded(() => designer.page.click("#save-page"));
  const path = kept(t, copy);
  await designer.page.close();

  const tester = await visit(t, pathToFileURL(path).href);
  await tester.click("Levels");
  await tester.click("山の道");
  await tester.press("Tab");
  await tester.sees(/^tap {2}↑170/);
  assert.deepEqual(
    tester.requests.filter((url) => !url.startsWith("file:")),
    [],
  );
});

test("a teacher's picks go into a link and a saved page, which open in the quiz", async (t) => {
  const teacher = await visit(t, (await serve(t)).url);
  await teacher.openPanel();
  for (const item of ["Math Ninja", "+", "×"]) await teacher.click(item);
  await teacher.page.click("#copy-link");
  await teacher.told(/Link copied/);
  const link = await teacher.page.inputValue("#link");
  const copy = await teacher.downloaded(() => teacher.page.click("#save-page"));
  const path = kept(t, copy);
  await teacher.page.close();

  for (const url of [link, pathToFileURL(path).href]) {
    const pupil = await visit(t, url);
    await pupil.sees("Jump to touch the right number");
    await pupil.press("Space");
    await pupil.sees(/^\d+ \+ \d+ = \?$/);
    await pupil.page.close();
  }
});

test("two tabs keep each other's scores and settings, and follow the tuning", async (t) => {
  const site = await serve(t);
  const context = await profile(t, { viewport: { width: 480, height: 270 } });
  const one = await (await Visitor.in(t, context)).go(`${site.url}#seed=1`);
  const other = await (await Visitor.in(t, context)).go(`${site.url}#seed=1&set=fuel=0`);
  for (const visitor of [one, other]) {
    await visitor.press("Space");
    await visitor.sees("★ New best!");
  }
  await one.press("m");
  assert.equal((await other.stored())["scores.toml"].match(/runner-/g).length, 2);
  await other.press("Escape");
  await other.click("Settings");
  await other.press("ArrowLeft");
  assert.match((await one.stored())["settings.toml"], /volumePercent = 60[^]*"mute"/);

  await one.press("Tab", "=", "Control+s");
  await other.logged(/reloaded your tuning: jumpHeight 100 → 110/);
});

test("where storage is refused, it says so and plays on", async (t) => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const visitor = await visit(t, `${(await serve(t)).url}#seed=1`, undefined, refuse);
  await visitor.sees(/refuses to store anything/);
  await visitor.press("Space");
  await visitor.sees("★ New best!");
});

test("where storage is full, it says so, keeps the old scores and plays on", async (t) => {
  const site = await serve(t);
  const visitor = await visit(t, `${site.url}#seed=1`);
  await visitor.press("Space");
  await visitor.sees("★ New best!");
  const scores = (await visitor.stored())["scores.toml"];
  await visitor.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await visitor.go(`${site.url}#seed=1&set=fuel=0`);
  await visitor.press("Space");
  await visitor.sees(/storage is full/);
  await visitor.sees("★ New best!");
  assert.equal((await visitor.stored())["scores.toml"], scores);
});

test("the lab and the panel each export an archive of the files that the command writes", async (t) => {
  const visitor = await visit(t, `${(await serve(t)).url}#lab&config=mario-like`);
  const godot = await visitor.downloaded(() => visitor.press("e"));
  await visitor.click("Files and links");
  const csharp = await visitor.downloaded(() => visitor.page.click("#export-csharp"));
  const folder = scratchFolder(t);
  for (const [engine, archive, name] of [
    ["godot", godot, "runner_player.gd"],
    ["csharp", csharp, "RunnerMotion.cs"],
  ]) {
    headless("export", engine, folder, "--config", "mario-like");
    assert.equal(archive.name, `runner-${engine}.zip`);
    assert.equal(
      execFileSync("unzip", ["-p", archive.path, name]).toString(),
      readFileSync(join(folder, name), "utf8"),
    );
  }
});

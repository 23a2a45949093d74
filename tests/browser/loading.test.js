// How the page arrives: its size, its progress, its server, and caches.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { scratchFolder, serve, target } from "./site.js";
import { Visitor, profile, visit } from "./visitor.js";

test("the page is under 3 MB gzipped, served or as one file", async (t) => {
  const { files } = await serve(t);
  const size = (name) => gzipSync(files.get(name)).length;
  const served = [...files.keys()].filter((name) => name !== "runner.html").reduce((sum, name) => sum + size(name), 0);
  t.diagnostic(`served ${served} bytes, runner.html ${size("runner.html")} bytes`);
  assert.ok(served < 3e6 && size("runner.html") < 3e6);
});

test("runner-web serves the page on this machine", async (t) => {
  const server = spawn(join(target, "debug/runner-web"), ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const [url] = `${line}`.match(/http:\/\/127\.0\.0\.1:\d+\//);
  await (await visit(t, url)).titled("title");
  assert.equal((await fetch(`${url}Cargo.toml`)).status, 404);
});

test("without the wasm target, runner-web says how to add it", (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "rustc"), `#!/bin/sh\necho ${folder}/no-such-target`, { mode: 0o755 });
  const { status, stderr } = spawnSync(join(target, "debug/runner-web"), { env: { PATH: folder }, encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /rustup target add wasm32-unknown-unknown/);
});

test("it shows its progress while it loads, and says so if the download is cut", async (t) => {
  const site = await serve(t);
  let unfinished;
  site.send = (name, response) => {
    const bytes = site.files.get(name);
    if (name !== site.programName) return response.end(bytes);
    unfinished = response;
    response.write(bytes.subarray(0, bytes.length / 2));
  };
  const visitor = await Visitor.in(t, await profile(t));
  await visitor.page.goto(site.url);
  const progress = () => visitor.page.$eval("#progress", (bar) => bar.checkVisibility() && bar.value.toFixed(2));
  await visitor.until("half of the bar", async () => (await progress()) === "0.50");
  unfinished.destroy();
  await visitor.page.waitForSelector("#failure:has-text('could not be downloaded')");
});

test("a runner.html that was cut short says so", async (t) => {
  const site = await serve(t);
  site.files.set("runner.html", site.files.get("runner.html").subarray(0, 1e6));
  const { page } = await Visitor.in(t, await profile(t));
  await page.goto(`${site.url}runner.html`);
  await page.waitForSelector("#failure:has-text('cut short')");
});

/** Replaces the site with a later release, whose program has another name. */
function release(site) {
  const name = "runner-0123456789abcdef.wasm";
  site.files.set(name, site.files.get(site.programName));
  site.files.delete(site.programName);
  for (const file of ["index.html", "offline.js"]) {
    const text = `${site.files.get(file)}`.replaceAll(site.programName, name);
    site.files.set(
      file,
      text.replace("`${PREFIX}", "`${PREFIX}later ").replace('data-release="', 'data-release="later-'),
    );
  }
  return name;
}

const programInUse = (visitor) => visitor.page.getAttribute("#program", "data-name");

function hasKept(visitor, program) {
  const isKept = async (program) =>
    navigator.serviceWorker.controller && (await caches.match(program)) && (await caches.keys()).length === 1;
  return visitor.until(`${program} to be kept`, () => visitor.page.evaluate(isKept, program));
}

test("it works offline after one visit, with the last release that it saw", async (t) => {
  const site = await serve(t);
  const visitor = await visit(t, site.url);
  await hasKept(visitor, site.programName);
  const later = release(site);
  await visitor.reload();
  assert.equal(await programInUse(visitor), later);
  await hasKept(visitor, later);

  site.stop();
  await visitor.go(`${site.url}#seed=4`);
  await visitor.sees("seed 4");
  assert.equal(await programInUse(visitor), later);
});

test("an old page in the browser's cache gives way to a new release", async (t) => {
  const site = await serve(t);
  site.cacheControl = "max-age=600";
  const program = site.files.get(site.programName);
  // The first visit caches the page, and never gets its program.
  site.files.delete(site.programName);
  const visitor = await Visitor.in(t, await profile(t, { serviceWorkers: "block" }));
  await visitor.page.goto(site.url);
  await visitor.page.waitForSelector("#failure:has-text('program is missing')");

  site.files.set(site.programName, program);
  const later = release(site);
  await visitor.go(site.url);
  assert.equal(await programInUse(visitor), later);
});

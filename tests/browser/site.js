// The built site, served from this machine in ways that a test can change.

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { deflateSync } from "node:zlib";

export const repo = resolve(import.meta.dirname, "../..");
export const target = resolve(repo, process.env.CARGO_TARGET_DIR ?? "target");
export const siteFolder = join(target, "site");

const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves the site under `/game/` until the test ends. */
export async function serve(t) {
  const files = new Map(readdirSync(siteFolder).map((name) => [name, readFileSync(join(siteFolder, name))]));
  const site = {
    files,
    programName: [...files.keys()].find((name) => name.endsWith(".wasm")),
    cacheControl: "no-cache",
    send: (name, response) => response.end(files.get(name)),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace("/game/", "") || "index.html";
    if (!files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)], "Cache-Control": site.cacheControl });
    site.send(name, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}/game/`;
  t.after(site.stop);
  return site;
}

/** Text as a link holds it, packed here and not by the code under test. */
export function pack(text) {
  return deflateSync(text).toString("base64url");
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "runner-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The path of a copy of `download` that has its own name, and outlasts its page. */
export function kept(t, download) {
  const path = join(scratchFolder(t), download.name);
  copyFileSync(download.path, path);
  return path;
}

export function headless(...args) {
  return spawnSync(join(target, "debug/runner-headless"), args, { cwd: tmpdir(), encoding: "utf8" });
}

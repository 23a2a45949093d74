// Gets the program, from inside the page or from beside it, and makes copies of the page that hold it.

/** The page as it came, before anything in it has changed. */
const pristinePage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
const programHolder = element("program", HTMLScriptElement);

/** It throws a sentence for the player. */
async function loadProgram() {
  if (programHolder.textContent)
    return through(fromBase64(programHolder.textContent), new DecompressionStream("deflate"));
  if (location.protocol === "file:") {
    throw "This index.html needs a web server; from a disk, open runner.html.";
  }
  const cutOff = "Runner could not be downloaded; check the connection, and reload the page.";
  const response = await fetch(programHolder.dataset.name ?? "").catch(() => Promise.reject(cutOff));
  if (response.status === 404) await replaceOutdatedPage();
  if (!response.ok || !response.body) throw cutOff;

  const program = new Uint8Array(Number(programHolder.dataset.bytes));
  const reader = response.body.getReader();
  let loaded = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => Promise.reject(cutOff));
    if (!value || loaded + value.length > program.length) break;
    program.set(value, loaded);
    loaded += value.length;
    element("progress", HTMLProgressElement).value = loaded / program.length;
  }
  if (loaded < program.length) throw cutOff;
  return program;
}

/** The program is gone from the site, so this page may be an old one from a cache. If so, it loads the new one. */
async function replaceOutdatedPage() {
  const fresh = await fetch(location.href, { cache: "reload" }).then((response) => response.text());
  if (fresh.includes('id="program"') && !fresh.includes(programHolder.dataset.name ?? "")) {
    location.reload();
    await new Promise(() => {});
  }
  throw "Runner's program is missing from this site; its index.html needs the .wasm file beside it.";
}

async function keepForOffline() {
  if (programHolder.textContent) return;
  try {
    // A new address is installed at once. Chromium may put off an update of the same one for a minute.
    await navigator.serviceWorker.register(`offline.js?${programHolder.dataset.release}`);
  } catch {
    // It is offline already, or this browser keeps no pages.
  }
}

/**
 * The text of a page that holds everything, with `bundle` for its tuning and levels.
 * @param {Uint8Array} program
 * @param {string} bundle
 */
async function copyOfPage(program, bundle) {
  const packed = await through(program, new CompressionStream("deflate"));
  const copy = /** @type {HTMLElement} */ (pristinePage.cloneNode(true));
  copy.querySelector("#program")?.replaceChildren(toBase64(packed));
  copy.querySelector("#bundle")?.replaceChildren(bundle);
  return `<!doctype html>\n${copy.outerHTML}`;
}

/**
 * @param {Uint8Array} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(bytes, stream) {
  const result = new Blob([bytes.slice()]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(result).arrayBuffer());
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = letters.charCodeAt(index);
  }
  return bytes;
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  // A call takes only so many arguments.
  const PIECE = 0x4000;
  let letters = "";
  for (let start = 0; start < bytes.length; start += PIECE) {
    letters += String.fromCharCode(...bytes.subarray(start, start + PIECE));
  }
  return btoa(letters);
}

// What the program asks of the browser, apart from sound. `src/page/browser.rs` declares each of these.

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
function download(name, contents) {
  const KEEP_MILLISECONDS = 60_000;
  const link = document.createElement("a");
  // As plain text, some browsers would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** It throws if the browser refuses storage. */
function storedKeys() {
  return Object.keys(localStorage);
}

/** @type {Promise<unknown>[]} */
const fontsLoading = [];

/**
 * @param {string} family
 * @param {Uint8Array} bytes
 */
function addFont(family, bytes) {
  const face = new FontFace(family, bytes.slice());
  document.fonts.add(face);
  // Where fonts are blocked, the browser's own stands in.
  fontsLoading.push(face.load().catch(() => {}));
}

/** Every WebGL driver takes a texture this wide. */
const WIDEST_LINE = 4096;
const scribe = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/**
 * One line in white, with its middle in the middle: `height` rows of opacities.
 * @param {string} text
 * @param {string} family
 * @param {number} em
 * @param {number} height
 */
function drawLine(text, family, em, height) {
  // The baseline of our faces lies this many ems under the middle of their line.
  const BASELINE = 0.346;
  if (!scribe) return new Uint8Array(height);
  const font = `${em}px ${family}, sans-serif`;
  scribe.font = font;
  // The isolates give the line the direction of its own first letter.
  const line = `\u2068${text}\u2069`;
  const width = Math.min(Math.ceil(scribe.measureText(line).width) + 1, WIDEST_LINE);
  if (scribe.canvas.width < width || scribe.canvas.height < height) {
    scribe.canvas.width = Math.max(scribe.canvas.width, width);
    scribe.canvas.height = Math.max(scribe.canvas.height, height);
    scribe.font = font;
  }
  scribe.clearRect(0, 0, width, height);
  scribe.fillStyle = "white";
  scribe.fillText(line, 0, Math.round(height / 2 + BASELINE * em));
  const pixels = scribe.getImageData(0, 0, width, height).data;
  const opacities = new Uint8Array(width * height);
  for (let index = 0; index < opacities.length; index++) {
    opacities[index] = pixels[4 * index + 3];
  }
  return opacities;
}

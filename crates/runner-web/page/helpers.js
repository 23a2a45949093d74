// What the other scripts share: elements, the clipboard and the page's own address.

/**
 * The element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * False if the browser refuses.
 * @param {string} text
 */
async function tryToCopy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} fragment */
function linkTo(fragment) {
  return `${location.href.split("#")[0]}#${fragment}`;
}

/** Whether a link to this page would work on no other computer. */
function isOnlyLocal() {
  return ["", "127.0.0.1", "localhost"].includes(location.hostname);
}

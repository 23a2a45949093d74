// The small windows over the game: one asks for a pupil's name, and one says something or offers a text to copy.

/** The one on top, if any is open. */
function topDialog() {
  return [...document.querySelectorAll("dialog")].reverse().find((dialog) => dialog.open);
}

class Dialogs {
  /** @param {wasm_bindgen.Page} page */
  constructor(page) {
    this.page = page;
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("close", () => topDialog() || element("game", HTMLCanvasElement).focus());
      for (const button of dialog.querySelectorAll(".closes")) button.addEventListener("click", () => dialog.close());
    }
  }

  /** @param {string} id */
  show(id) {
    // Whatever is down now will not be seen to come up.
    this.page.loseFocus();
    const dialog = element(id, HTMLDialogElement);
    if (!dialog.open) dialog.showModal();
    return dialog;
  }

  /**
   * @param {string} sentence
   * @param {string} toCopy
   */
  tell(sentence, toCopy = "") {
    element("note-words", HTMLParagraphElement).textContent = sentence;
    const field = element("note-text", HTMLTextAreaElement);
    field.value = toCopy;
    field.hidden = !toCopy;
    this.show("note");
    if (toCopy) field.select();
  }

  /** @param {string} old The name to replace, or empty for a new pupil. */
  askName(old) {
    const field = element("name", HTMLInputElement);
    const fault = element("name-fault", HTMLParagraphElement);
    field.value = old;
    fault.textContent = "";
    const dialog = this.show("naming");
    field.focus();
    element("name-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      try {
        // One keyboard writes é as one letter and another as two.
        this.page.namePupil(old, field.value.normalize());
        dialog.close();
      } catch (refusal) {
        fault.textContent = String(refusal);
      }
    };
  }
}

// The panel of files and links. Whatever came from a file or a link goes into it as text, never as markup.

/** The tuning's text is put in play once typing has stopped for this long. */
const TYPING_MILLISECONDS = 300;

class Panel {
  aside = element("panel", HTMLElement);
  editor = element("tuning", HTMLTextAreaElement);
  /** The tuning file as the editor last took it or gave it. */
  knownText = "";
  typingTimer = 0;

  /**
   * @param {wasm_bindgen.Page} page
   * @param {School} school
   * @param {Uint8Array} program
   */
  constructor(page, school, program) {
    this.page = page;
    this.school = school;
    this.opener = new Opener(page, this, school);
    const picker = element("files", HTMLInputElement);
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      close: () => this.close(),
      "copy-link": () => this.copyLink(),
      open: () => picker.click(),
      "keep-tuning": () => this.keepTuning(),
      "own-tuning": () => {
        page.useOwnTuning();
        this.leaveLink();
      },
      "download-tuning": () => download("tuning.toml", page.tuningInPlay()),
      "reset-tuning": () => this.resetTuning(),
      "download-run": () => download("last.replay", page.lastRun()),
      "save-page": async () => download("runner.html", await copyOfPage(program, page.bundle())),
      "export-godot": () => page.exportForGodot(),
      "export-csharp": () => page.exportForCSharp(),
      "back-up": () => download("runner-backup.toml", page.backup()),
    };
    for (const [id, act] of Object.entries(buttons)) {
      element(id, HTMLButtonElement).onclick = () => this.attempt(act);
    }
    picker.onchange = async () => {
      await this.opener.openFiles([...(picker.files ?? [])]);
      picker.value = "";
    };
    this.editor.oninput = () => {
      clearTimeout(this.typingTimer);
      this.typingTimer = setTimeout(() => this.takeEdit(), TYPING_MILLISECONDS);
    };
    this.editor.onblur = () => this.typingTimer && this.takeEdit();
    this.aside.onkeydown = (event) => this.keyDown(event);
  }

  get isOpen() {
    return !this.aside.hidden;
  }

  get hasFocus() {
    return this.aside.contains(document.activeElement);
  }

  open() {
    this.aside.hidden = false;
    this.refresh();
    this.listLevels();
    element("close", HTMLButtonElement).focus();
  }

  close() {
    this.aside.hidden = true;
    this.say("");
    element("game", HTMLCanvasElement).focus();
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    if (event.key === "Escape") {
      event.stopPropagation();
      this.close();
    } else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
      event.preventDefault();
      this.takeEdit();
    }
  }

  /**
   * Shows a message at the top; an empty one clears it.
   * @param {string} text
   * @param {"news" | "error"} kind
   */
  say(text, kind = "news") {
    // In homework the panel is locked, with the tuning that it edits.
    if (text && this.page.isHomework()) return this.school.dialogs.tell(text);
    const message = element("message", HTMLPreElement);
    message.textContent = text;
    message.className = kind;
    message.hidden = !text;
    element("link", HTMLInputElement).hidden = true;
    if (!text) return;
    if (!this.isOpen) this.open();
    this.aside.scrollTop = 0;
  }

  /**
   * Says why the address was not followed. A pupil is told only what to do about it.
   * @param {string} reason
   */
  refuseLink(reason) {
    console.log(reason);
    if (!location.hash.startsWith("#homework=")) return this.say(reason, "error");
    this.school.dialogs.tell("This link to your homework does not work. Ask your teacher to send it again.");
  }

  followLink() {
    this.say("");
    try {
      this.page.follow(location.hash);
    } catch (refusal) {
      this.refuseLink(String(refusal));
    }
  }

  /**
   * Does something that the program may refuse, and shows its words if it does.
   * @param {() => unknown} act
   */
  async attempt(act) {
    this.say("");
    try {
      await act();
    } catch (refusal) {
      console.log(String(refusal));
      this.say(String(refusal), "error");
    }
  }

  /** Follows the tuning file, which the lab, a link or another tab may change. Call it each frame while open. */
  refresh() {
    this.showMapNotes();
    const guest = this.page.guestTuningName();
    const heading = element("tuning-name", HTMLLabelElement);
    const name = guest ? `In play: ${guest}` : "Your tuning";
    if (heading.textContent !== name) heading.textContent = name;
    element("for-a-guest", HTMLDivElement).hidden = !guest;
    element("reset-tuning", HTMLButtonElement).hidden = Boolean(guest);
    const text = this.page.tuningFile();
    if (text !== this.knownText && !this.typingTimer) {
      this.knownText = text;
      this.editor.value = text;
      element("tuning-errors", HTMLPreElement).hidden = true;
    }
  }

  showMapNotes() {
    const notes = this.page.mapNotes();
    const shown = element("map-notes", HTMLPreElement);
    if (shown.textContent !== notes) shown.textContent = notes;
    element("for-a-map", HTMLDivElement).hidden = !notes;
  }

  takeEdit() {
    clearTimeout(this.typingTimer);
    this.typingTimer = 0;
    const errors = element("tuning-errors", HTMLPreElement);
    try {
      this.page.editTuning(this.editor.value);
      this.knownText = this.editor.value;
      errors.hidden = true;
    } catch (refusal) {
      errors.textContent = String(refusal);
      errors.hidden = false;
    }
  }

  keepTuning() {
    if (!confirm("This replaces your own tuning in this browser.")) return;
    this.page.keepTuning();
    this.leaveLink();
  }

  resetTuning() {
    if (!confirm("This replaces your own tuning with the one that the game comes with.")) return;
    this.editor.value = this.knownText;
    this.takeEdit();
    this.page.resetTuning();
  }

  /** Takes the link out of the address, so that a reload does not bring it back. */
  leaveLink() {
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  listLevels() {
    const items = this.page.ownLevels().map((name) => {
      const remove = document.createElement("button");
      remove.textContent = "Remove";
      remove.onclick = () => {
        if (!confirm(`This removes ${name} from this browser.`)) return;
        this.page.removeLevel(name);
        this.listLevels();
      };
      const item = document.createElement("li");
      item.append(name, remove);
      return item;
    });
    element("levels", HTMLUListElement).replaceChildren(...items);
    element("levels-heading", HTMLHeadingElement).hidden = items.length === 0;
  }

  async copyLink() {
    const link = linkTo(this.page.link());
    const reach = isOnlyLocal() ? " It works only on this computer; to share, save a copy of the page." : "";
    await this.copy(link, `Link copied.${reach}`, `Copy this link.${reach}`);
  }

  async copyResult() {
    const result = this.page.dailyResult();
    if (result) await this.copy(result, `Copied: ${result}`, "Copy this result.");
  }

  /**
   * Where the browser refuses, the text is shown ready to be copied by hand.
   * @param {string} text
   * @param {string} ifCopied
   * @param {string} ifRefused
   */
  async copy(text, ifCopied, ifRefused) {
    const hasCopied = await tryToCopy(text);
    if (hasCopied && !this.isOpen) return this.page.notify(ifCopied);
    this.say(hasCopied ? ifCopied : ifRefused);
    const field = element("link", HTMLInputElement);
    field.value = text;
    field.hidden = false;
    if (!hasCopied) {
      field.focus();
      field.select();
    }
  }
}

// Homework on its way out, and a class's hand-ins on their way back.

class School {
  /**
   * @param {wasm_bindgen.Page} page
   * @param {Dialogs} dialogs
   * @param {Uint8Array} program
   */
  constructor(page, dialogs, program) {
    this.page = page;
    this.dialogs = dialogs;
    this.program = program;
    this.results = element("class", HTMLDialogElement);
    this.report = element("report", HTMLIFrameElement);

    const picker = element("hand-ins", HTMLInputElement);
    /** @type {Record<string, () => void>} */
    const buttons = {
      "add-hand-ins": () => picker.click(),
      "print-report": () => this.report.contentWindow?.print(),
      "download-csv": () => download("class-results.csv", page.classCsv()),
      "download-report": () => download("class-results.html", page.classHtml()),
      "next-homework": () => {
        this.results.close();
        page.setNextHomework();
      },
      "forget-class": () => {
        page.forgetClass();
        this.showResults();
      },
    };
    for (const [id, act] of Object.entries(buttons)) element(id, HTMLButtonElement).onclick = act;
    picker.onchange = async () => {
      await this.addHandIns([...(picker.files ?? [])]);
      picker.value = "";
    };
    const codes = element("codes", HTMLTextAreaElement);
    codes.oninput = (event) => {
      const isPasted = event instanceof InputEvent && /Paste|Drop/.test(event.inputType);
      if (!isPasted && !codes.value.includes("]")) return;
      page.addHandIn("what you pasted", new TextEncoder().encode(codes.value));
      codes.value = "";
      this.showResults();
    };
    // The report is a document of its own, and would open a dropped file in its place.
    this.report.onload = () => {
      if (this.report.contentWindow) onDroppedFiles(this.report.contentWindow, (files) => this.addHandIns(files));
    };
  }

  /** @param {string} code */
  async copyCode(code) {
    if (await tryToCopy(code)) this.page.notify("The code is copied. Paste it in a message.");
    else this.dialogs.tell("Copy all of this code, and paste it in a message to your teacher.", code);
  }

  /** @param {string} fragment */
  async copyLink(fragment) {
    const link = linkTo(fragment);
    const how = (await tryToCopy(link)) ? "The link is copied. Paste it" : "Copy this link, and paste it";
    const sentence = isOnlyLocal()
      ? "This link works only on this computer. For your class, choose Save a page, and send them that."
      : `${how} wherever your class will find it.`;
    this.dialogs.tell(sentence, link);
  }

  /**
   * @param {string} name
   * @param {string} bundle
   */
  async savePage(name, bundle) {
    download(name, await copyOfPage(this.program, bundle));
    this.page.notify(`Saved ${name}. It opens on a computer, with no internet.`);
  }

  /**
   * Takes files that are homework or hand-ins. False if they are neither.
   * @param {File[]} files
   */
  async takes(files) {
    for (const file of files) {
      // Whatever came with a hand-in is meant as one too, and the report names it if it is not.
      if (this.results.open || this.page.isHandIn(await bytesOrNothing(file))) {
        await this.addHandIns(files);
        return true;
      }
    }
    for (const file of files) {
      const fragment = this.page.homeworkLink(file.name, await bytesOrNothing(file));
      if (fragment) {
        // In the address, it outlasts a reload.
        location.hash = fragment;
        return true;
      }
    }
    return false;
  }

  /** @param {File[]} files */
  async addHandIns(files) {
    for (const file of files) this.page.addHandIn(file.name, await bytesOrNothing(file));
    this.showResults();
  }

  showResults() {
    const html = this.page.classHtml();
    this.report.srcdoc = html;
    this.report.hidden = !html;
    element("no-hand-ins", HTMLDivElement).hidden = Boolean(html);
    element("forget-class", HTMLButtonElement).disabled = !html;
    for (const id of ["print-report", "download-csv", "download-report", "next-homework"]) {
      element(id, HTMLButtonElement).disabled = !this.page.hasPupils();
    }
    this.dialogs.show("class");
  }
}

/**
 * A folder cannot be read.
 * @param {File} file
 */
function bytesOrNothing(file) {
  return bytesOf(file).catch(() => new Uint8Array());
}

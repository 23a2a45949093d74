// Opens the files that are picked or dropped, whatever their kinds, and has the panel say what came of it.

/** Larger than any file that the game reads, so it is refused without reading it all. */
const MOST_FILE_BYTES = (128 << 20) + 1;
const PICTURE = /\.(png|jpe?g|gif|bmp|webp|svg|aseprite)$/i;

class Opener {
  /**
   * @param {wasm_bindgen.Page} page
   * @param {Panel} panel
   * @param {School} school
   */
  constructor(page, panel, school) {
    this.page = page;
    this.panel = panel;
    this.school = school;
  }

  /**
   * A file that is refused does not keep the others from opening.
   * @param {File[]} files
   */
  async openFiles(files) {
    try {
      if (await this.school.takes(files)) return this.panel.isOpen ? this.panel.close() : undefined;
    } catch (refusal) {
      return this.panel.say(String(refusal), "error");
    }
    if (this.page.isHomework()) return this.panel.say("This page is open on homework, so it takes no other file.");
    /** @type {File[]} */
    const others = [];
    for (const file of files) {
      const bytes = await bytesOf(file).catch(() => undefined);
      if (!bytes || !this.page.holdMapFile(file.name, bytes)) others.push(file);
    }
    const hasMaps = others.length < files.length;
    const maps = hasMaps ? this.openMaps() : { news: [], errors: [], wait: undefined };
    // A tileset's pictures are dropped along with it, and the game draws its own.
    const rest = await this.openEach(others.filter((file) => !(hasMaps && PICTURE.test(file.name))));
    const news = [...maps.news, ...rest.news];
    const errors = [...maps.errors, ...rest.errors];
    if (maps.wait && this.page.isLevelWaiting()) errors.unshift(maps.wait);
    this.panel.listLevels();
    if (news.length > 0) this.panel.leaveLink();
    if (errors.length > 0) {
      this.panel.say([...errors, ...news].join("\n"), "error");
    } else if (news.length > 0) {
      this.panel.close();
      this.page.notify(news.join(" "));
    }
  }

  openMaps() {
    const opened = this.page.openMaps();
    const { news, errors, wait } = opened;
    opened.free();
    return { news, errors, wait };
  }

  /** @param {File[]} files */
  async openEach(files) {
    /** @type {string[]} */
    const news = [];
    /** @type {Map<File, string>} */
    const refusals = new Map();
    const attempt = async (/** @type {File} */ file) => {
      try {
        const opened = await this.openFile(file);
        if (opened) news.push(opened);
        refusals.delete(file);
      } catch (refusal) {
        const unreadable = `error: ${file.name}: cannot read it\n    help: open a file, not a folder`;
        refusals.set(file, typeof refusal === "string" ? refusal : unreadable);
      }
    };
    for (const file of files) await attempt(file);
    // A level may have come before the tuning file that it names.
    if (news.length > 0) for (const file of [...refusals.keys()]) await attempt(file);
    return { news, errors: [...refusals.values()] };
  }

  /** @param {File} file */
  async openFile(file) {
    const bytes = await bytesOf(file);
    const news = this.page.open(file.name, bytes, false);
    if (news) return news;
    const question = `Restoring ${file.name} replaces the scores, settings and tuning in this browser with its own.`;
    return confirm(question) ? this.page.open(file.name, bytes, true) : undefined;
  }
}

/** @param {File} file */
async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
}

// Starts the game, and keeps its frames, its searches and the browser in step.

/** Finer than this costs a phone's battery more than it shows. */
const MOST_PIXELS_PER_POINT = 2;
/** Every WebGL driver can draw this many pixels each way. */
const LONGEST_SIDE = 4096;
/** A search gets this long at a time, between frames. */
const WORK_MILLISECONDS = 3;
const NO_WEBGL = "Runner needs WebGL, which this browser lacks or has turned off.";

class Runner {
  canvas = element("game", HTMLCanvasElement);
  /** @type {number | undefined} */
  lastFrame;
  isWorking = false;
  isChangingScreen = false;

  /**
   * @param {Uint8Array} program
   * @param {RenderingContext} context
   */
  constructor(program, context) {
    const bundle = element("bundle", HTMLScriptElement).textContent ?? "";
    this.page = new wasm_bindgen.Page(location.hash, bundle, matchMedia("(pointer: coarse)").matches);
    this.page.useContext(context);
    // A page never starts in fullscreen, whatever the last one was in.
    this.page.leaveFullscreen();
    this.dialogs = new Dialogs(this.page);
    this.school = new School(this.page, this.dialogs, program);
    this.panel = new Panel(this.page, this.school, program);
    this.pads = new Pads(this.page, this.panel);
    listen(this.page, this.canvas, this.panel, () => {
      wakeSpeaker();
      this.followTheGame();
    });
    this.followTheBrowser(context);

    element("cover", HTMLDivElement).hidden = true;
    this.canvas.focus();
    if (this.page.faults()) this.panel.refuseLink(this.page.faults());
    requestAnimationFrame((now) => this.frame(now));
  }

  /** @param {RenderingContext} context */
  followTheBrowser(context) {
    const { page, canvas, panel } = this;
    const pause = () => page.loseFocus();
    window.addEventListener("blur", pause);
    panel.aside.addEventListener("focusin", () => queueMicrotask(pause));
    matchMedia("(orientation: portrait)").addEventListener("change", pause);

    // A phone may end a hidden page without another word.
    const putAway = () => {
      pause();
      page.save();
      this.lastFrame = undefined;
    };
    window.addEventListener("pagehide", putAway);
    document.addEventListener("visibilitychange", () => document.hidden && putAway());

    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives it back.
      event.preventDefault();
      page.loseContext();
    });
    canvas.addEventListener("webglcontextrestored", () => page.useContext(context));

    window.addEventListener("hashchange", () => panel.followLink());
    window.addEventListener("storage", (event) => page.noticeStored(event.key ?? ""));
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || page.leaveFullscreen());
  }

  /** @param {number} now */
  frame(now) {
    const { page, canvas } = this;
    const seconds = (now - (this.lastFrame ?? now)) / 1000;
    this.lastFrame = now;
    if (document.hasFocus()) this.pads.poll();

    const longest = Math.max(canvas.clientWidth, canvas.clientHeight);
    const scale = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT, LONGEST_SIDE / longest);
    const width = Math.max(Math.round(canvas.clientWidth * scale), 1);
    const height = Math.max(Math.round(canvas.clientHeight * scale), 1);
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    page.frame(seconds, width, height, scale);

    this.followTheGame();
    if (this.panel.isOpen) this.panel.refresh();
    if (!this.isWorking) this.work(0);
    requestAnimationFrame((next) => this.frame(next));
  }

  /** @param {number} milliseconds */
  work(milliseconds) {
    this.isWorking = this.page.work(milliseconds);
    if (this.isWorking) setTimeout(() => this.work(WORK_MILLISECONDS));
  }

  followTheGame() {
    const { page } = this;
    const title = page.title();
    if (document.title !== title) document.title = title;
    const asked = page.takeAsked();
    if (asked) this.serve(asked);
    if (page.isHomework() && this.panel.isOpen) this.panel.close();
    if (page.wantsFullscreen() !== Boolean(document.fullscreenElement)) this.changeScreen();
  }

  /** @param {wasm_bindgen.Asked} asked */
  serve(asked) {
    const { Wanted } = wasm_bindgen;
    const { panel, dialogs, school } = this;
    const { wanted, text, name } = asked;
    asked.free();
    if (wanted === Wanted.CopyResult) panel.attempt(() => panel.copyResult());
    if (wanted === Wanted.CopyLink) panel.attempt(() => panel.copyLink());
    if (wanted === Wanted.Files) panel.open();
    if (wanted === Wanted.CopyCode) school.copyCode(text);
    if (wanted === Wanted.Name) dialogs.askName(text);
    if (wanted === Wanted.HomeworkLink) school.copyLink(text);
    if (wanted === Wanted.HomeworkPage) school.savePage(name, text);
    if (wanted === Wanted.ClassResults) school.showResults();
    if (wanted === Wanted.Refusal) dialogs.tell(text);
  }

  async changeScreen() {
    if (this.isChangingScreen) return;
    this.isChangingScreen = true;
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      this.page.leaveFullscreen();
      this.page.notify("This browser did not allow fullscreen.");
    }
    this.isChangingScreen = false;
  }
}

/**
 * The running game, for the console: `runner.page.summary()` says how the run stands.
 * @type {Runner | undefined}
 */
var runner;

async function startRunner() {
  if (element("failure", HTMLParagraphElement).textContent) return;
  const canvas = element("game", HTMLCanvasElement);
  const options = { alpha: false, antialias: false, depth: false };
  const context = canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options);
  if (!context) return showFailure(NO_WEBGL);
  try {
    const program = await loadProgram();
    await wasm_bindgen({ module_or_path: program });
    await Promise.all(fontsLoading);
    runner = new Runner(program, context);
    keepForOffline();
  } catch (reason) {
    console.log(reason);
    showFailure(typeof reason === "string" ? reason : "This browser could not start Runner; please update it.");
  }
}

startRunner();

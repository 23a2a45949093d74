// Gamepads, which a browser only lets a page look at. All of them count as one.

/** Buttons of the standard gamepad that work the panel and the dialogs. */
const PAD = { choose: 0, back: 1, up: 12, down: 13, left: 14, right: 15 };

class Pads {
  /** @type {Set<number>} */
  down = new Set();
  stick = [0, 0];

  /**
   * @param {wasm_bindgen.Page} page
   * @param {Panel} panel
   */
  constructor(page, panel) {
    this.page = page;
    this.panel = panel;
    // Its player cannot play on.
    window.addEventListener("gamepaddisconnected", () => page.loseFocus());
  }

  /** What has the buttons, unless the game does. */
  get surface() {
    return topDialog() ?? (this.panel.hasFocus ? this.panel.aside : undefined);
  }

  /** Call once a frame. */
  poll() {
    const pads = connectedPads();
    const down = new Set(
      pads.flatMap((pad) => pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []))),
    );
    for (const index of this.down) {
      if (!down.has(index)) this.page.padButton(index, false);
    }
    for (const index of down) {
      if (!this.down.has(index)) this.press(index);
    }
    this.down = down;

    const furthest = (/** @type {number} */ axis) =>
      pads.map((pad) => pad.axes[axis] ?? 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
    const [x, y] = this.surface ? [0, 0] : [furthest(0), furthest(1)];
    if (x !== this.stick[0] || y !== this.stick[1]) this.page.stick(x, y);
    this.stick = [x, y];
  }

  /** @param {number} index */
  press(index) {
    wakeSpeaker();
    const { surface } = this;
    if (!surface) return this.page.padButton(index, true);
    const buttons = [...surface.querySelectorAll("button")].filter((button) => button.offsetParent && !button.disabled);
    const current = buttons.findIndex((button) => button === document.activeElement);
    if (index === PAD.back) (topDialog() ?? this.panel).close();
    if (index === PAD.choose) buttons[current]?.click();
    if (index === PAD.up || index === PAD.left) buttons[current - 1]?.focus();
    if (index === PAD.down || index === PAD.right) buttons[current + 1]?.focus();
  }
}

/** There are none where the browser refuses to say. */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

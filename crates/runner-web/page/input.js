// Keys, the mouse, fingers and dropped files. The program decides what each does.

/**
 * @param {wasm_bindgen.Page} page
 * @param {HTMLCanvasElement} canvas
 * @param {Panel} panel
 * @param {() => void} afterPress What a browser allows only in answer to a press has to be done there and then.
 */
function listen(page, canvas, panel, afterPress) {
  window.addEventListener("keydown", (event) => {
    if (panel.hasFocus || topDialog()) return;
    if (page.keyDown(event)) event.preventDefault();
    afterPress();
  });
  window.addEventListener("keyup", (event) => page.keyUp(event));
  listenToPointers(page, canvas, afterPress);
  onDroppedFiles(window, (files) => panel.opener.openFiles(files));
}

/**
 * @param {Window} target
 * @param {(files: File[]) => void} take
 */
function onDroppedFiles(target, take) {
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    take(files);
  });
}

/**
 * @param {wasm_bindgen.Page} page
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} afterPress
 */
function listenToPointers(page, canvas, afterPress) {
  const PIXELS_A_LINE = 40;
  /** @param {MouseEvent} event */
  const place = (event) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };

  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    const { x, y } = place(event);
    if (event.type === "pointerdown") {
      canvas.focus();
      canvas.setPointerCapture(event.pointerId);
    }
    if (event.pointerType !== "mouse") {
      page.touch(event.type, event.pointerId, x, y);
      // A finger counts as a press only once it lifts.
      if (event.type === "pointerup") afterPress();
      return;
    }
    page.point(x, y);
    // A second button comes as a move that names it.
    const MASKS = [1, 4, 2];
    if (event.button >= 0) {
      page.mouseButton(event.button, (event.buttons & MASKS[event.button]) !== 0);
      afterPress();
    }
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, onPointer);
  }

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // With Ctrl it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    const scale = (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE) * devicePixelRatio;
    page.scroll(-event.deltaX * scale, -event.deltaY * scale);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });

  // Safari's magnifier and double-tap zoom heed only the touch events. They would also send a click after a tap.
  for (const type of ["contextmenu", "mousedown", "touchstart", "touchend", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("touchend", wakeSpeaker);
}

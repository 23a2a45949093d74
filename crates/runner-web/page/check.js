// Runs first and by itself, in the oldest JavaScript, so that a browser too old for the rest still gets a sentence.

/**
 * Ends the game, and says why in its place. Only the first reason counts.
 * @param {string} sentence
 */
function showFailure(sentence) {
  var failure = document.getElementById("failure");
  var cover = document.getElementById("cover");
  var progress = document.getElementById("progress");
  if (failure && cover && progress && !failure.textContent) {
    failure.textContent = sentence;
    cover.hidden = false;
    progress.hidden = true;
  }
}

if (typeof WebAssembly !== "object") {
  showFailure("Runner needs WebAssembly, which this browser lacks or has turned off.");
}

window.addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError) {
    showFailure("This browser is too old for Runner; please update it.");
  }
});

// A page that was cut short has lost its last script.
window.addEventListener("load", function () {
  if (!("startRunner" in window)) {
    showFailure("This copy of the page is cut short; please download it again.");
  }
});

// Says why a lab cannot start. It is no module and uses no recent syntax, so that it runs where the other scripts do not.
(function () {
  var root = document.documentElement;

  /** The bytes of the smallest module that uses SIMD, as the engine does. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

  function isRecent() {
    var styles = ["selector(&)", "selector(:has(a))", "(color: color-mix(in srgb, red, red))"];
    var hasStyles = "CSS" in window && styles.every(function (style) { return CSS.supports(style); });
    return hasStyles && typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD));
  }

  /** @param {string} id */
  function tell(id) {
    var message = /** @type {HTMLElement} */ (document.getElementById(id));
    message.setAttribute("role", "alert");
    message.hidden = false;
  }

  // Modules have begun to run by then, and page.js marks that it has.
  document.addEventListener("DOMContentLoaded", function () {
    if (!isRecent()) tell("old-browser");
    if (root.hasAttribute("data-starting")) return;
    root.setAttribute("data-state", "error");
    if (isRecent()) tell(location.protocol === "file:" ? "from-disk" : "not-loaded");
  });
})();

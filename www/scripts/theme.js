// Sets light or dark, and the embedded look, before the first paint, which is why it is not a module.
{
  const KEY = "echeancier-theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  /** @param {string | null} choice */
  const apply = (choice) => {
    root.dataset.theme = choice ?? (system.matches ? "dark" : "light");
    dispatchEvent(new Event("themechange"));
  };

  // Storage can be forbidden, in a course page's frame for instance. The choice then lasts for the page.
  const stored = () => {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  };

  apply(stored());
  system.addEventListener("change", () => apply(stored()));
  // Paper is white, and has a layout of its own to repaint the charts for.
  let onScreen = root.dataset.theme ?? null;
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (matches) onScreen = root.dataset.theme ?? null;
    apply(matches ? "light" : onScreen);
  });
  root.toggleAttribute("data-embed", new URLSearchParams(location.hash.slice(1)).get("embed") === "on");
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("#theme")) {
      const choice = root.dataset.theme === "dark" ? "light" : "dark";
      apply(choice);
      localStorage.setItem(KEY, choice);
    }
  });
}

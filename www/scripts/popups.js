// Opens and closes the chapters' menu and the export menu. Safari 16 has no `popover` to do it.
{
  /** @type {HTMLElement | null} The button whose menu is open. */
  let opener = null;

  const menuOf = (/** @type {Element | null} */ button) => document.getElementById(button?.getAttribute("aria-controls") ?? "");

  const close = () => {
    const menu = menuOf(opener);
    if (menu?.contains(document.activeElement)) opener?.focus();
    menu?.setAttribute("hidden", "");
    opener?.removeAttribute("aria-expanded");
    opener = null;
  };

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest(".popup")) return;
    const button = /** @type {HTMLElement | null} */ (target.closest("button[aria-haspopup]"));
    const wasOpen = button === opener;
    close();
    const menu = menuOf(button);
    if (wasOpen || !menu) return;
    opener = button;
    opener?.setAttribute("aria-expanded", "true");
    menu.hidden = false;
    // The menu is elsewhere in the page, so Tab would not lead into it.
    menu.tabIndex = -1;
    menu.focus({ preventScroll: true });
  });

  // Safari sends no click for a tap on plain text.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest(".popup, button[aria-haspopup]")) close();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !opener) return;
    event.stopPropagation();
    close();
  });
  addEventListener("closepopup", close);
}

/**
 * When what has the focus is removed, as a notice is by its own button, gives the focus to the main part of
 * the page. It would otherwise fall to the body, and a screen reader would start again from the top.
 */
export function keepFocus() {
  let last: Element | undefined;
  addEventListener("focusin", ({ target }) => (last = target as Element));
  const mend = () => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const main = document.querySelector("main");
    main?.setAttribute("tabindex", "-1");
    main?.focus({ preventScroll: true });
  };
  new MutationObserver(mend).observe(document.body, { childList: true, subtree: true });
}

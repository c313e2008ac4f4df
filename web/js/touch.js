/** Makes up for what phones, and iPhones above all, do their own way. */
export function suitTouchScreens() {
  // Safari shows :active only on a page that listens for touches.
  addEventListener("touchstart", () => {}, { passive: true });

  // The keyboard covers the page rather than shortening it, so sheets are told what is left.
  const visible = /** @type {VisualViewport} */ (visualViewport);
  const root = document.documentElement;
  function followKeyboard() {
    const covered = visible.scale < 1.01 && root.clientHeight - visible.height > 100;
    root.style.setProperty("--visible-top", covered ? `${visible.offsetTop}px` : "");
    root.style.setProperty("--visible-height", covered ? `${visible.height}px` : "");
  }
  visible.addEventListener("scroll", followKeyboard);
  visible.addEventListener("resize", () => {
    followKeyboard();
    document.querySelector(".sheet :is(input, textarea):focus")?.scrollIntoView({ block: "nearest" });
  });
}

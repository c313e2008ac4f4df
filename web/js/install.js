/**
 * Marks the html element with how this browser installs apps.
 * @returns {() => void} Opens the browser's prompt, where it has one.
 */
export function offerInstall() {
  /** @param {"installed" | "ios" | "menu" | "prompt"} way */
  const mark = (way) => document.documentElement.setAttribute("data-install", way);
  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let offer;

  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  mark(matchMedia("(display-mode: standalone)").matches ? "installed" : ios ? "ios" : "menu");
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    mark("prompt");
  });
  addEventListener("appinstalled", () => mark("installed"));
  return () => {
    offer?.prompt?.();
    mark("menu");
  };
}

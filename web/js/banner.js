import { element } from "./element.js";

/**
 * Shows a banner that works even when the wasm does not. A new one replaces
 * the last of its kind.
 * @param {"alert" | "update"} kind
 * @param {string} message
 * @param {string} action
 * @param {() => void} act
 */
export function showBanner(kind, message, action, act) {
  const accept = element("button", "button small primary", action);
  const decline = element("button", "button small quiet", "Not now");
  const banner = element("div", `banner banner-${kind}`, element("p", "", message), element("div", "row", accept, decline));
  banner.setAttribute("role", "alert");
  accept.onclick = act;
  decline.onclick = () => banner.remove();
  document.querySelector(`.banner-${kind}`)?.remove();
  document.body.append(banner);
}

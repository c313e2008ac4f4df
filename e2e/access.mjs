// Checks of access that axe-core does not make.
import assert from "node:assert/strict";

/** Fails on a target under 48 px, and on a field that an iPhone would zoom in on or deny a minus. */
export async function assertSuitsThumbs(page) {
  const faults = await page.evaluate(() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")].flatMap((control) => {
    const style = getComputedStyle(control);
    // A link in a sentence, or down the side of a table, is as tall as its line.
    if (!control.checkVisibility() || control.closest("[inert]") || (style.display === "inline" && control.closest("p, li, dd, th, td"))) return [];
    const target = control.closest("label") ?? control;
    const margin = getComputedStyle(target, "::after");
    const least = Math.min(...["width", "height"].map((side) =>
      Math.max(target.getBoundingClientRect()[side], margin.position === "absolute" ? parseFloat(margin[side]) : 0)));
    const typedIn = control.matches("select, textarea, input:not([type=checkbox], [type=radio], [type=file])");
    return [
      least < 47.5 && `is ${Math.round(least)} px across`,
      typedIn && parseFloat(style.fontSize) < 16 && `has ${style.fontSize} text`,
      control.inputMode === "numeric" && control.min < 0 && "has a keyboard with no minus",
    ].filter(Boolean).map((fault) => `${control.outerHTML.slice(0, 100)} ${fault}`);
  }));
  assert.ok(faults.length === 0, `${page.url()}: ${faults[0]}, of ${faults.length} faults`);
}

/** Fails if the page, or the sheet over it, scrolls sideways once the text is doubled. */
export async function assertFitsLargeText(page) {
  const excess = await page.evaluate(() => {
    const root = document.documentElement;
    root.style.fontSize = "34px";
    const { scrollWidth, clientWidth } = document.querySelector(".sheet:not([inert]) .sheet-body") ?? root;
    root.style.fontSize = "";
    return scrollWidth - clientWidth;
  });
  assert.ok(excess <= 0, `${page.url()} is ${excess} px too wide with large text`);
}

/** Presses Tab, and fails unless the focus is outlined and lands where it can be seen. */
export async function tabVisibly(page) {
  await page.keyboard.press("Tab");
  const fault = await page.evaluate(() => {
    const focused = document.activeElement;
    if (focused === document.body) return ""; // It has passed to the browser's own controls.
    const outlined = [focused, focused.closest("label")].some((element) => element && getComputedStyle(element).outlineStyle !== "none");
    const seen = [...focused.getClientRects()].some(({ left, top, width, height }) =>
      [0.1, 0.5, 0.9].some((share) => (focused.closest("label") ?? focused).contains(document.elementFromPoint(left + width / 2, top + height * share))));
    return outlined && seen ? "" : `${focused.outerHTML.slice(0, 100)} is ${outlined ? "hidden" : "not outlined"}`;
  });
  assert.ok(!fault, `${page.url()}: ${fault}`);
}

// What a player's thumb does, for the tests of the games' tools.
import assert from "node:assert/strict";
import { assertAccessible, assertFitsWidth } from "./harness.mjs";

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).first();
export const panel = (page) => page.locator(".sheet:not([inert])");
export const shows = (page, name, value) => page.locator(`data[data-field="${name}"][value="${value}"]`).first().waitFor({ state: "attached" });
export const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

let taps = 0;

/** Taps the named buttons within target, or else target itself, and waits for each to be drawn. */
export async function tap(target, ...names) {
  for (const control of names.length ? names.map((name) => button(target, name)) : [target]) {
    await control.click();
    await drawn(control.page());
    taps++;
  }
}

/** Counts the taps that something takes, besides the faces of real dice. */
export async function tapsFor(steps) {
  const before = taps;
  await steps();
  return taps - before;
}

export async function type(scope, label, value) {
  const input = scope.getByLabel(label, { exact: typeof label === "string" }).first();
  await input.fill(String(value));
  await input.blur();
  await drawn(input.page());
}

export async function realDice(page, ...faces) {
  for (const face of faces) await tap(panel(page).locator(".face-pad"), String(face));
  taps -= faces.length;
}

export async function looksRight(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

/** Fails on dice that are written out but cannot be tapped. */
export async function assertDiceRoll(scope) {
  const bare = await scope.evaluate((root) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (/\b\d+d\d+/.test(data) && parentElement.checkVisibility() && !parentElement.closest("button, a")) found.push(data);
    }
    return found;
  });
  assert.deepEqual(bare, []);
}

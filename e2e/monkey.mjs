// A seeded monkey that taps and types inside the page, a frame to each tap.
import assert from "node:assert/strict";

/** Makes an element in HTML or SVG, a link in Markdown and a formula in a spreadsheet, unless it is escaped. */
export const markup = `="'><x-y x-z>[a](b)&lt;`;

/** Runs in the page before its scripts. The seed also decides the app's ids and dice. */
function moveIn([seed, markup]) {
  if (!isSecureContext) return; // The blank page that a tab starts on.
  // A later tab must not deal the same ids again.
  let state = [...(seed + Object.keys(localStorage).sort())].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  const below = (limit) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return Math.floor(((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  crypto.getRandomValues = (array) => (array.forEach((_, i) => (array[i] = below(2 ** 32))), array);

  const texts = [markup, markup, markup, "", " ", "2d6+1", "7", "-1", "99999999999999999999", "廃墟 🧟‍♀️ \u202e", "{town} %s \\", "long ".repeat(300)];
  const numbers = ["0", "1", "2", "3", "6", "12", "-1", "1.5", "1e99", "-1e99", ""];
  const trail = [];
  const exported = [];
  window.print = () => {};
  URL.createObjectURL = ((create) => (blob) => (exported.push(blob), create(blob)))(URL.createObjectURL);
  addEventListener("click", (event) => event.target.closest?.("a[download]") && event.preventDefault(), true);

  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  async function until(holds) {
    for (let frames = 0; !holds(); frames++) {
      if (frames > 600) throw new Error(`still waiting for ${holds}`);
      await frame();
    }
  }

  async function go(address) {
    trail.push(`go to ${address.slice(0, 80)}`);
    const visit = history.state.visit;
    const link = Object.assign(document.createElement("a"), { href: address });
    document.body.append(link);
    link.click();
    link.remove();
    await until(() => history.state.visit !== visit && document.querySelector(`article[data-path="${link.pathname}"]`));
    await frame();
  }

  function enter(field, value) {
    field.focus();
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  // Controls are drawn by family, or a shop's ninety Buy buttons would get every tap.
  function choose() {
    const scope = document.querySelector(".sheet:not([inert])") ?? document.querySelector("main");
    const controls = [...scope.querySelectorAll("[data-click], [data-input], [data-change], [data-roll], [type=submit], textarea, summary, a[href^='/']"), ...document.querySelectorAll(".notice button")]
      .filter((control) => !control.matches(":disabled, [type=file], [href*='.'], .sheet-scrim, .rule, .stamp, p a, nav a") && control.checkVisibility());
    const families = Object.values(Object.groupBy(controls, (control) => `${control.tagName} ${control.className} ${control.parentElement.className}`));
    const leading = controls.filter((control) => control.matches(".primary, .face-pad *"));
    return pick(leading.length && below(4) === 0 ? leading : (pick(families) ?? []));
  }

  function act(control) {
    const name = (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).slice(0, 40);
    if (!control.matches("select, textarea, input:not([type=checkbox], [type=radio])")) {
      trail.push(`tap ${name}`);
      return control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    const value = control.options ? (pick([...control.options])?.value ?? "") : pick(control.matches("[type=number], [type=range], [inputmode=numeric]") ? numbers : texts);
    trail.push(`enter ${JSON.stringify(value.slice(0, 30))} in ${name}`);
    enter(control, value);
  }

  function fault() {
    if (document.documentElement.hasAttribute("data-failed")) return document.querySelector(".banner-alert").textContent;
    const injected = document.querySelector("x-y, [x-z]");
    if (injected) return `text became markup: ${injected.parentElement.outerHTML.slice(0, 200)}`;
    return document.body.textContent.match(/.{0,60}(%!\w\(|\bNaN\b|[+-]Inf\b).{0,60}/)?.[0];
  }

  /** Plays the page at home, and goes back there when a link has led away for long. */
  async function play(taps, home = location.pathname + location.search) {
    for (let away = 0; taps-- > 0 && !fault(); await frame()) {
      away = home.split("?")[0] === location.pathname ? 0 : away + 1;
      const control = choose();
      if (!control || away > 25) await go(home);
      else act(control);
    }
    return fault() && `${fault()}, at ${location.pathname}${location.search} after:\n  ${trail.slice(-12).join("\n  ")}`;
  }

  const files = () => Promise.all(exported.splice(0).map(async (blob) => ({ type: blob.type, text: await blob.text() })));
  window.monkey = { go, enter, until, frame, play, files };
}

export const releaseMonkey = (context, seed) => context.addInitScript(moveIn, [seed, markup]);

/** Fails if the page's answer takes so long that it must have hung. */
export async function unlessHung(answer, seconds) {
  let timer;
  const hung = new Promise((_, reject) => (timer = setTimeout(() => reject(new Error("the page hangs")), seconds * 1000)));
  return Promise.race([answer, hung]).finally(() => clearTimeout(timer));
}

/** Taps at random, and fails on a panic, a broken figure, or text that became markup. */
export async function play(page, taps) {
  const fault = await page.evaluate((taps) => window.monkey.play(taps), taps);
  assert.ok(!fault, fault);
}

export const go = (page, address) => page.evaluate((address) => window.monkey.go(address), address);

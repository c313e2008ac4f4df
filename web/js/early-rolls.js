// Answers taps on dice until the wasm is live, by drawing from the outcomes
// that the Go engine listed for each chip. It knows no rule and parses no dice.
import { element } from "./element.js";
import { read, write } from "./storage.js";

/**
 * A rolllog.Entry.
 * @typedef {object} Entry
 * @property {number} total
 * @property {string} dice
 * @property {string} [label]
 * @property {{ sides: number, value: number, dropped?: boolean }[]} [faces]
 * @property {string} [working]
 * @property {string} [verdict]
 * @property {string} [tone]
 * @property {string} [text]
 * @property {string} [row]
 *
 * @typedef {{ weight: number, entry: Entry }} Outcome
 * @typedef {{ chip: Record<string, string>, entry?: Entry, shown?: boolean }} Tap
 */

/**
 * @param {string} key Where rolls wait in session storage, should the page change first.
 * @param {boolean} customised Whether switches or homebrew may have changed the outcomes.
 * @returns {() => string} Hands the taps over, as JSON.
 */
export function answerEarlyTaps(key, customised) {
  /** @type {Tap[]} */
  let taps = [];
  try {
    taps = JSON.parse(read("sessionStorage", key) || "[]").filter((/** @type {Tap} */ tap) => tap.entry);
  } catch {
    // A few damaged log lines must not stop the app from starting.
  }
  /** @type {Record<string, Outcome[] | null> | undefined} */
  let outcomes;

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (document.documentElement.hasAttribute("data-ready")) return;
    for (const tap of taps) tap.shown = false;
    const chip = target.closest("[data-roll]:not([data-waiting])");
    if (!chip) return document.querySelector(".result-card")?.classList.add("unseen");
    event.preventDefault();

    const attributes = Object.fromEntries(chip.getAttributeNames().map((name) => [name, chip.getAttribute(name) ?? ""]));
    outcomes ??= JSON.parse(document.querySelector("script[data-outcomes]")?.textContent ?? "null") ?? undefined;
    const listed = outcomes?.[`${attributes["data-roll"]}|${attributes["data-rule"] ?? ""}`];
    if (!listed || (customised && chip.matches("[data-rule], .embed *"))) {
      taps.push({ chip: attributes });
      return show(element("p", "result", "This roll needs the rules engine. It will be made as soon as that has loaded."));
    }
    const drawn = draw(listed);
    const entry = { ...drawn, label: attributes["data-label"] ?? drawn.label };
    write("sessionStorage", key, JSON.stringify([...taps.filter((tap) => tap.entry), { chip: attributes, entry }]));
    taps.push({ chip: attributes, entry, shown: true });
    show(result(entry));
    for (const row of entry.row ? (chip.closest("figure")?.querySelectorAll("[data-row]") ?? []) : []) {
      row.classList.toggle("rolled", row.getAttribute("data-row") === entry.row);
    }
  });

  return () => {
    const json = JSON.stringify(taps);
    if (taps.length) write("sessionStorage", key, "");
    taps = [];
    return json;
  };
}

/** @param {Outcome[]} outcomes */
function draw(outcomes) {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  let left = ((high >>> 11) * 2 ** 32 + low) / 2 ** 53;
  return (outcomes.find(({ weight }) => (left -= weight) < 0) ?? outcomes[outcomes.length - 1]).entry;
}

/** @param {HTMLElement} content */
function show(content) {
  document.getElementById("status")?.replaceChildren(content);
  document.querySelector(".result-card")?.classList.remove("unseen");
}

/**
 * The markup of rolling.Result.
 * @param {Entry} entry
 */
function result({ total, dice, label, faces = [], working, verdict, tone = "", text }) {
  const drawnTotal = element("data", "result-total", String(total).replace("-", "−"));
  drawnTotal.setAttribute("value", String(total));
  const drawnFaces = faces.flatMap(({ sides, value, dropped }) => {
    const die = element("span", dropped ? "die dropped" : "die", String(value));
    die.dataset.die = `${sides}:${value}`;
    return [die, " "];
  });
  const detail = element(
    "div",
    "result-detail",
    element("p", "result-label", label && `${label} · `, `${dice} `),
    element("p", "result-faces", ...drawnFaces, verdict && element("strong", "verdict", `${verdict} `)),
    text && element("p", "result-text", `${text} `),
    working && element("p", "result-working", working),
  );
  return element("div", `result ${tone}`, drawnTotal, " ", detail);
}

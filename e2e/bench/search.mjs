// Times each keystroke of the test queries on the phone profile, from the input
// event until the results are painted: on the printed books, then with homebrew.
import { readFileSync } from "node:fs";
import { launch } from "../launch.mjs";
import { serve } from "../server.mjs";

const siteDir = process.env.SITE ?? new URL("../../dist", import.meta.url).pathname;
const budget = 50;
const extraEntries = 2000;
const queries = readFileSync(new URL("../../app/search/testdata/queries.txt", import.meta.url), "utf8")
  .split("\n").filter((line) => line && !line.startsWith("#")).map((line) => line.split(" | ")[0]);

// The entries are made of the queries' own words, so that most keystrokes match hundreds.
function weaponSheet() {
  const words = queries.join(" ").split(" ");
  const phrase = (seed, count) => Array.from({ length: count }, (_, i) => words[(seed * (7 + 6 * i) + 13 * i) % words.length]).join(" ");
  const rows = Array.from({ length: extraEntries }, (_, i) => `${phrase(i, 2)} Mk${i},Blunt,2d6,${i},${phrase(i + 1, 20)}.`);
  return ["Name,Skill,Damage,Cost,Text", ...rows].join("\n");
}

async function openOn(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.waitForSelector("html[data-ready]", { state: "attached" });
  return page;
}

async function addHomebrew(context, url) {
  const page = await openOn(context, `${url}homebrew/?table=2145/weapons&do=import`);
  await page.getByLabel("Choose a CSV or TSV file").setInputFiles({ name: "many.csv", mimeType: "text/csv", buffer: Buffer.from(weaponSheet()) });
  await page.getByRole("button", { name: /^Import 2,?000 entries/ }).click();
  await page.waitForURL(/pack=/);
  await page.close();
}

async function timeKeystrokes(context, url) {
  const page = await openOn(context, `${url}search/`);
  await page.waitForSelector(".search-results:not([aria-busy])", { state: "attached" });
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(async (texts) => {
    const field = document.querySelector("#search-field");
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const times = [];
    for (const text of texts) {
      for (let typed = 1; typed <= text.length; typed++) {
        const drawn = new Promise((resolve) => new MutationObserver((_, self) => resolve(self.disconnect())).observe(field, { attributeFilter: ["data-value"] }));
        const start = performance.now();
        field.value = text.slice(0, typed);
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await drawn;
        await new Promise(requestAnimationFrame);
        await pause(0);
        times.push(performance.now() - start);
        await pause(40);
      }
    }
    return times;
  }, queries.filter((_, i) => i % 3 === 0));
  await page.close();
  return times.sort((a, b) => a - b);
}

function row(name, times) {
  const at = (share) => Math.round(times[Math.floor(times.length * share)]);
  return { name: `${name}, 95th percentile (median ${at(0.5)} ms)`, value: at(0.95), unit: "ms", budget, met: at(0.95) <= budget };
}

export async function run() {
  const [server, browser] = await Promise.all([serve(siteDir), launch()]);
  try {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
    const printed = row("Search keystroke", await timeKeystrokes(context, server.url));
    await addHomebrew(context, server.url);
    return [printed, row("Search keystroke with 2,000 homebrew entries", await timeKeystrokes(context, server.url))];
  } finally {
    await browser.close();
    await server.close();
  }
}

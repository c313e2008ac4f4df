// Times each keystroke of the test queries: on the printed books, then with homebrew.
import { readFileSync } from "node:fs";
import { phone, row, tapRow, timeTap } from "./phone.mjs";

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

async function addHomebrew(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}homebrew/?table=2145/weapons&do=import`);
  await page.waitForSelector("html[data-ready]", { state: "attached" });
  await page.getByLabel("Choose a CSV or TSV file").setInputFiles({ name: "many.csv", mimeType: "text/csv", buffer: Buffer.from(weaponSheet()) });
  await page.getByRole("button", { name: /^Import 2,?000 entries/ }).click();
  await page.waitForURL(/pack=/);
  await page.close();
}

async function timeSearch(open, books) {
  const page = await open("/");
  const opening = await timeTap(page.locator('.tabs a[href$="search/"]'), { until: ".search-results:not([aria-busy])" });
  const typed = queries.filter((_, i) => i % 6 === 0).flatMap((text) => [...text].map((_, i) => text.slice(0, i + 1)));
  const keys = await tapRow(`Search keystroke, ${books}`, typed.length, (i) =>
    timeTap(page.getByRole("searchbox"), { text: typed[i], until: `#search-field[data-value="[${typed[i]}]"]` }),
  );
  await page.close();
  return [row(`Search opened and fully indexed, ${books}`, opening, "ms"), keys];
}

export async function run(bench) {
  const { context, open } = await phone(bench);
  const printed = await timeSearch(open, "printed books");
  await addHomebrew(context, bench.url);
  const amended = await timeSearch(open, "with 2,000 homebrew entries");
  await context.close();
  return [...printed, ...amended];
}

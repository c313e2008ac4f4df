// How fast the balance lab simulates, and the longest that it holds the page.
import { phone, quantile, row } from "./phone.mjs";

const foe = ".lab-group select";

/** Does something, waits for the lab to settle, and returns the time taken and the longest task. */
const watch = (page, act, value) =>
  page.evaluate(async ({ act, value }) => {
    await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 150)));
    const element = document.querySelector(act);
    const start = performance.now();
    if (value === undefined) element.click();
    else Object.assign(element, { value }).dispatchEvent(new Event("change", { bubbles: true }));
    let [last, longest] = [start, 0];
    do {
      await scheduler.postTask(() => {}, { priority: "user-blocking", delay: 1 });
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    } while (!document.querySelector('.lab-page[aria-busy="false"], .lab-results[aria-busy="false"]') || last - start < 30);
    const total = last - start;
    for (const end = last + 150; last < end; ) {
      await scheduler.postTask(() => {}, { priority: "user-blocking", delay: 1 });
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return { total, longest };
  }, { act, value });

function medians(runs) {
  const median = (name) => quantile(runs.map((run) => run[name]), 0.5);
  return { total: median("total"), longest: median("longest") };
}

async function repeat(page, act, values) {
  const runs = [];
  for (const value of values) runs.push(await watch(page, act, value));
  return medians(runs);
}

// Runs in each thread. Chromium slows only the page, so a thread holds each answer for three times what it took.
function slowThread() {
  const answer = self.postMessage.bind(self);
  let asked;
  self.addEventListener("message", () => (asked = performance.now()));
  self.postMessage = (message) => setTimeout(answer, 3 * (performance.now() - asked), message);
}

async function slowCores(bench, cores) {
  const device = await phone(bench);
  await device.context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await device.context.route("**/thread.*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${slowThread})();${await response.text()}` });
  });
  return device;
}

/** Times 10,000 fights against four of each monster. */
async function bestiary(bench, cores, budget) {
  const { context, open } = await slowCores(bench, cores);
  const page = await open("/2145/lab/fights/?foe=rad-dog:4");
  await page.waitForSelector('.lab-results[aria-busy="false"]');
  await page.getByText("Tactics, distance and seed").click();
  const runs = [];
  for (const monster of await page.locator(foe).first().locator("option").evaluateAll((options) => options.map((option) => option.value))) {
    runs.push({ monster, ...(await repeat(page, foe, [monster, monster, monster])) });
  }
  await context.close();
  const [median, slowest] = [0.5, 1].map((share) => quantile(runs.map((run) => run.total), share));
  const name = `10,000 fights on ${cores === 1 ? "one core" : `${cores} cores`}`;
  return [
    row(`${name}, the median of ${runs.length} monsters`, median, "ms", budget),
    row(`${name}, the slowest (${runs.find((run) => run.total === slowest).monster})`, slowest, "ms", budget),
    row("  the longest block", quantile(runs.map((run) => run.longest), 1), "ms", 50),
  ];
}

/** Follows a link to each lab page from a fresh start. */
async function openings(bench) {
  const { context, open } = await slowCores(bench, 4);
  const rows = [];
  for (const [name, query] of [["fights", ""], ["weapons", ""], ["what-if", "?set=weapons/katana/cost:60"]]) {
    const runs = [];
    for (let i = 0; i < 3; i++) {
      const page = await open("/2145/");
      await page.evaluate((href) => document.body.append(Object.assign(document.createElement("a"), { id: "bench-link", href })), `/2145/lab/${name}/${query}`);
      // As long as a reader takes to find the link.
      await page.waitForTimeout(3000);
      runs.push(await watch(page, "#bench-link"));
      await page.close();
    }
    const { total, longest } = medians(runs);
    rows.push(row(`Opening the ${name} page for the first time, to results`, total, "ms"), row("  its longest block", longest, "ms", 50));
  }
  await context.close();
  return rows;
}

export async function run(bench) {
  const rows = [...(await bestiary(bench, 4, 250)), ...(await bestiary(bench, 1)), ...(await openings(bench))];
  const { context, open } = await slowCores(bench, 4);
  const weapons = await open("/2145/lab/weapons/");
  rows.push(row("Weapons: longest block after a new target", (await repeat(weapons, 'input[aria-label="Target"]', ["9", "7", "8", "6", "10"])).longest, "ms", 50));
  await weapons.close();
  const whatIf = await open("/2145/lab/what-if/");
  rows.push(row("What if: longest block after a changed figure", (await repeat(whatIf, ".lab-editor input", ["1d6", "2d6", "3d6"])).longest, "ms", 50));
  await context.close();
  return rows;
}

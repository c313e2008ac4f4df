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
    } while (!document.querySelector(".lab-page") || document.querySelector('main [aria-busy="true"]') || last - start < 30);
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

/** With no number of cores, it is the plain phone: this machine's cores, and threads at full speed. */
async function slowCores(bench, cores) {
  const device = await phone(bench);
  if (!cores) return device;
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
  const runs = [];
  for (const monster of await page.locator(foe).first().locator("option").evaluateAll((options) => options.map((option) => option.value))) {
    runs.push({ monster, ...(await repeat(page, foe, [monster, monster, monster])) });
  }
  await context.close();
  const [median, slowest] = [0.5, 1].map((share) => quantile(runs.map((run) => run.total), share));
  const name = `10,000 fights${cores ? ` on ${cores} slowed ${cores === 1 ? "core" : "cores"}` : ""}`;
  return [
    row(`${name}, the median of ${runs.length} monsters`, median, "ms", budget),
    row(`${name}, the slowest (${runs.find((run) => run.total === slowest).monster})`, slowest, "ms", budget),
    row("  the longest block", quantile(runs.map((run) => run.longest), 1), "ms", 50),
  ];
}

/** Follows a link to a lab page after a fresh start, and makes a first edit. Both run code that has yet to be compiled. */
async function firstUse(bench, name, field, value) {
  const { context, open } = await phone(bench);
  const [openings, edits] = [[], []];
  for (let i = 0; i < 5; i++) {
    const page = await open("/2145/");
    await page.evaluate((href) => document.body.append(Object.assign(document.createElement("a"), { id: "bench-link", href })), `/2145/lab/${name}/`);
    // As long as a reader takes to find the link.
    await page.waitForTimeout(3000);
    openings.push(await watch(page, "#bench-link"));
    edits.push(await watch(page, field, value));
    await page.close();
  }
  await context.close();
  const [opening, edit] = [medians(openings), medians(edits)];
  const ms = ({ total }) => `${Math.round(total)} ms in all`;
  return [row(`Longest block in opening /${name}/ (${ms(opening)})`, opening.longest, "ms", 50), row(`  and in its first edit (${ms(edit)})`, edit.longest, "ms", 50)];
}

export async function run(bench) {
  return [
    ...(await bestiary(bench, undefined, 250)),
    ...(await bestiary(bench, 4)),
    ...(await bestiary(bench, 1)),
    ...(await firstUse(bench, "fights", foe, "wild-boar")),
    ...(await firstUse(bench, "weapons", 'input[aria-label="Target"]', "9")),
    ...(await firstUse(bench, "what-if", ".lab-editor input", "3d6")),
  ];
}

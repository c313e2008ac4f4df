// How fast the balance lab simulates, and the longest that it holds the page.
import { phone, quantile, row } from "./phone.mjs";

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

async function repeat(page, act, values) {
  const runs = [];
  for (const value of values) runs.push(await watch(page, act, value));
  const median = (name) => quantile(runs.map((run) => run[name]), 0.5);
  return { total: median("total"), longest: median("longest") };
}

export async function run(bench) {
  const { context, open } = await phone(bench);
  const rows = [];
  for (const monster of ["protectron", "rad-dog", "wild-boar"]) {
    const page = await open(`/2145/lab/fights/?foe=${monster}:4`);
    await page.waitForSelector('.lab-results[aria-busy="false"]');
    await page.getByText("Tactics, distance and seed").click();
    const { total, longest } = await repeat(page, 'input[max="500"]', ["19", "20", "21", "20", "19"]);
    rows.push(row(`10,000 fights, four against 4 × ${monster}, from edit to results`, total, "ms", 250), row("  its longest block", longest, "ms", 50));
    await page.close();
  }
  const weapons = await open("/2145/lab/weapons/");
  rows.push(row("Weapons: longest block after a new target", (await repeat(weapons, 'input[aria-label="Target"]', ["9", "7", "8", "6", "10"])).longest, "ms", 50));
  await weapons.close();
  const whatIf = await open("/2145/lab/what-if/");
  rows.push(row("What if: longest block after a changed figure", (await repeat(whatIf, ".lab-editor input", ["1d6", "2d6", "3d6"])).longest, "ms", 50));
  await context.close();
  return rows;
}

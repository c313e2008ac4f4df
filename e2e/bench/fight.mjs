import { phone, row, slow, tapRow, timeTap } from "./phone.mjs";

// Gargoyles barely scratch each other, and log three attacks in every step.
async function gargoyles(bench, perSide, steps) {
  const { context } = await phone(bench);
  const page = await context.newPage();
  await page.goto(`${bench.url}2145/fight/`);
  await page.waitForSelector("html[data-ready]", { state: "attached" });
  const repeat = (selector, times) => page.evaluate(async ([selector, times]) => {
    for (let i = 0; i < times; i++) {
      document.querySelector(selector).click();
      await scheduler.postTask(() => {});
    }
  }, [selector, times]);
  for (const side of ["Party", "Foes"]) {
    await page.getByRole("button", { name: `Add to the ${side}` }).click();
    await page.getByRole("button", { name: "Monsters", exact: true }).click();
    await page.getByLabel("Find monsters").fill("gargoyle");
    await page.getByRole("button", { name: "Add one Gargoyle" }).waitFor();
    await repeat('[aria-label="Add one Gargoyle"]', perSide);
    await page.getByRole("button", { name: "Close" }).click();
  }
  // Two foes that cannot drop or flee keep the fight going, and remain a pack.
  for (const last of [-1, -2]) {
    await page.getByRole("button", { name: /^Edit/ }).nth(last).click();
    await page.getByRole("button", { name: "Fearless" }).click();
    await page.getByLabel("HP", { exact: true }).fill("9999");
    await page.getByRole("button", { name: "Close" }).click();
  }
  await page.getByRole("button", { name: /^Start the fight/ }).click();
  await page.locator(".fight-roll").waitFor();
  await repeat(".fight-roll, .tracker-bar .primary", steps - 2 * perSide);
  await slow(page);
  return page;
}

export async function run(bench) {
  const rows = [];
  for (const [perSide, steps] of [[4, 10], [30, 1000]]) {
    const page = await gargoyles(bench, perSide, steps);
    const size = `${2 * perSide} fighters, ${steps} steps`;
    rows.push(await tapRow(`Fight, ${size}: attack and save`, 20, () => timeTap(page.locator(".fight-roll, .tracker-bar .primary").first())));
    rows.push(await tapRow(`Fight, ${size}: undo and save`, 20, () => timeTap(page.getByRole("button", { name: "Undo", exact: true }))));
    const auto = page.getByRole("button", { name: /^Auto all/ });
    for (let turn = 0; turn < 70 && !(await auto.count()); turn++) await timeTap(page.getByRole("button", { name: /^Next/ }));
    rows.push(await tapRow(`Fight, ${size}: a pack's turn and save`, 20, async () => {
      const time = await timeTap(auto);
      await timeTap(page.getByRole("button", { name: "Undo", exact: true }));
      return time;
    }));
    rows.push(row(`Fight, ${size}: saved size`, (await page.evaluate(() => Math.max(...Object.values(localStorage).map((text) => text.length)))) / 1000, "kB"));
    await page.context().close();
  }
  return rows;
}

// Wasteland 2201: making a character, the sheet, a fight, the clock and barter.
import { phone, tapRow, timeTap } from "./phone.mjs";

const button = (page, name) => page.getByRole("button", { name }).first();

export async function run(bench) {
  const { context, open } = await phone(bench);
  const rows = [];
  async function measure(page, name, ...buttons) {
    rows.push(await tapRow(`2201: ${name}`, 20, async (i) => {
      // The last tap's redraw may yet replace the button.
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      return timeTap(button(page, buttons[i % buttons.length]));
    }));
  }
  let page = await open("/2201/characters/new/?seed=bench");
  await measure(page, "roll a character", "Roll again");
  for (let made = 0; made < 4; made++) {
    if (made > 0) await page.close().then(async () => (page = await open(`/2201/characters/new/?seed=${made}`)));
    await button(page, "Save").click();
    await page.locator(".vitals").waitFor();
  }
  await measure(page, "attack from the sheet", /^Fists/);
  await page.close();

  page = await open("/2201/encounter/");
  await button(page, /^Add all/).click();
  for (let i = 0; i < 4; i++) {
    await button(page, "Add opponents").click();
    await button(page, "One: Road Bandit").click();
  }
  await button(page, /^Fight/).click();
  await measure(page, "attack, four against four", /^Attack/);
  while ((await page.locator(".fighter").count()) < 60) {
    await button(page, "Add opponents").click();
    await button(page, "2d5: Cellar Rat").click();
  }
  await measure(page, "attack, 60 fighters or more", /^Attack/);
  while (!(await button(page, /^Auto/).isVisible())) await button(page, /^Next/).click();
  await measure(page, "Auto among 60 fighters, or undo it", /^Auto/, /^Undo/);
  await page.locator(".encounter-steps button").last().click();
  await button(page, /^Pass time/).click();
  await page.waitForURL(/clock\/$/);
  await page.locator(".fate").first().waitFor();
  await measure(page, "forecast for four", "3 days", "7 days");
  await measure(page, "pass a week, or undo it", /^Pass/, /^Undo/);
  await page.close();

  page = await open("/2201/barter/");
  await button(page, "Caravan").click();
  await measure(page, "change a deal", /^Add [A-Z]/, /^Fewer/);
  await context.close();
  return rows;
}

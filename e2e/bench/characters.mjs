// Making and playing a character: alone, then among 500 others with a pack of 2,000 weapons.
import { readFile } from "node:fs/promises";
import { phone, tapRow, timeTap } from "./phone.mjs";

const button = (page, name) => page.locator("main button, .sheet button").filter({ hasText: name }).first();

// These pages are not slowed, since setting up is not what is measured.
async function crowd(context, url) {
  const data = JSON.parse(await readFile(new URL("../../app/saved/testdata/fixtures/2145/character.v1.json", import.meta.url)));
  const records = Array.from({ length: 500 }, (_, i) => ({ kind: "2145/character", id: `c${i}`, version: 1, revision: 1, data }));
  const clubs = Array.from({ length: 2000 }, (_, i) => `Club ${i},blunt,2d6+${i % 5},${i % 90}`);
  const page = await context.newPage();
  for (const [path, text, confirm] of [
    ["saved/", JSON.stringify({ format: "wasteland-field-manual", version: 1, records }), ".merge .primary"],
    ["homebrew/?table=2145/weapons&do=import", `name,skill,damage,cost\n${clubs.join("\n")}`, "main .card .primary"],
  ]) {
    await page.goto(url + path);
    await page.waitForSelector("html[data-ready]", { state: "attached" });
    await page.locator("[type=file]").setInputFiles({ name: "import.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.locator(confirm).click();
  }
  await page.close();
}

async function play(bench, crowded) {
  const { context, open } = await phone(bench);
  if (crowded) await crowd(context, bench.url);
  const page = await open("/2145/characters/new/?seed=bench");
  const rows = [];
  async function measure(name, ...buttons) {
    rows.push(await tapRow(name + (crowded ? ", crowded" : ""), 20, (i) => timeTap(button(page, buttons[i % buttons.length]))));
  }
  await measure("Roll a character", "Roll again");
  await button(page, "Save").click();
  await measure("Check from the sheet", /^DEX/);
  await button(page, "Bare hands").click();
  await measure("Attack from the sheet", /^Attack/);
  await page.keyboard.press("Escape");
  await button(page, /^HP/).click();
  await measure("Damage and heal", "Past DR", /^Heal$/);
  await page.keyboard.press("Escape");
  await button(page, /^Shop$/).click();
  await measure("Filter the shop", "Affordable");
  await context.close();
  return rows;
}

export const run = async (bench) => [...(await play(bench, false)), ...(await play(bench, true))];

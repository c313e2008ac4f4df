import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible, assertFitsWidth, browserTest, ready } from "./harness.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("main").getByRole("link", { name });
const input = (page, name) => page.locator(`[name="${name}"]`);

async function sound(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

browserTest("the example pack plays, conflicts are shown, and off means printed", async ({ open }) => {
  const page = await open("/homebrew/");
  await sound(page);
  await button(page, "Add the zombie-plague pack").click();
  await button(page, "Show and roll Plague streets").click();
  await page.getByRole("dialog").getByRole("button", { name: "Roll 2d6" }).click();
  await page.getByRole("status").filter({ hasText: "Plague streets" }).waitFor();
  assert.doesNotMatch(await page.getByRole("status").textContent(), /\[/);
  await page.keyboard.press("Escape");
  await sound(page);

  const bestiary = await open("/2145/bestiary/");
  await bestiary.getByText("Shambler").first().waitFor();

  const rival = await open("/homebrew/?table=2145/monsters&do=edit&row=shambler");
  await input(rival, "hp").fill("9d6");
  await sound(rival);
  await button(rival, "Save entry").click();
  await rival.getByText("Our homebrew overrules The Grey Cough").waitFor();
  await button(rival, "Let The Grey Cough win").click();
  await rival.getByText("The Grey Cough overrules Our homebrew").waitFor();
  await button(rival, "On: Our homebrew").click();
  await button(page, "On: The Grey Cough").click();
  await bestiary.getByText("Shambler").first().waitFor({ state: "detached" });
});

browserTest("a spreadsheet is previewed with its faults, imported and exported", async ({ open }) => {
  const page = await open("/homebrew/?table=2145/weapons&do=import");
  const sheet = "\ufeffMy guns\r\n\r\nPRICE;Weapon;Skill;Damage;Weight\r\n5;=Pipe;Blunt;1d6;3\r\n9;Dud;Blunt;2q6;1\r\n";
  await page.getByLabel("Choose a CSV or TSV file").setInputFiles({ name: "guns.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await page.getByText(/Line 5, Damage: "2q6"/).waitFor();
  await page.getByText("are ignored: Weight").waitFor();
  await sound(page);
  await button(page, "Import 1 entry").click();
  await link(page, "2145 · Weapons").click();
  await button(page, "Hide Key Ring").click();
  await button(page, "Hide Key Ring").waitFor({ state: "detached" });
  await sound(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  const csv = await readFile(await download.path(), "utf8");
  assert.match(csv, /\npipe,'=Pipe,,blunt,1d6,5,/);
  assert.doesNotMatch(csv, /Key Ring/);
});

browserTest("a random table is checked as it is typed, and outlasts a reload", async ({ open }) => {
  const page = await open("/homebrew/?table=2145/tables&do=new");
  await input(page, "name").fill("Who is there");
  await input(page, "rows").fill("01–35 Tribal\n40-00 Raider");
  await page.getByText("gap: no row covers 36–39").waitFor();
  await input(page, "rows").fill("01–35 Tribal\n36-00 [[Who is there]]");
  await page.getByText(/in a circle/).waitFor();
  await page.reload();
  await ready(page);
  await button(page, "Save entry").click();
  await page.getByRole("alert").filter({ hasText: "in a circle" }).waitFor();
  await input(page, "rows").fill("01–35 Tribal\n36-00 [[2d6]] raiders");
  await button(page, "Save entry").click();
  await link(page, /Who is there.*1d100/).waitFor();
});

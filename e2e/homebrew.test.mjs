import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible, assertFitsWidth, browserTest, field, ready, siteDir } from "./harness.mjs";
import { go, releaseMonkey } from "./monkey.mjs";
import { backupOf, printedTables, sample } from "./samples.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("main").getByRole("link", { name });
const input = (page, name) => page.locator(`[name="${name}"]`);

async function sound(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

browserTest("a new weapon is bought, fired, found in the lab, and opens in a clean profile", async ({ open, device }) => {
  const name = "Rivet <b>Gun</b>";
  const page = await open("/homebrew/");
  await link(page, "Weapons").click();
  await link(page, "New entry").click();
  await input(page, "name").fill(name);
  await input(page, "skill").selectOption("pistol");
  await input(page, "damage").fill("2q6");
  await page.locator(".fault", { hasText: "2q6" }).waitFor();
  await input(page, "damage").fill("1d6+500");
  await input(page, "cost").fill("0");
  await input(page, "range").fill("10");
  await page.locator(".standing", { hasText: /Damage an attack503.5Higher than all/ }).waitFor();
  await sound(page);
  await button(page, "Save entry").click();
  await link(page, name).waitFor();

  const sheet = await open("/2145/characters/new/?seed=rivet");
  await button(sheet, "Save").click();
  await button(sheet, "Shop").click();
  await sheet.getByLabel("Find in the shop").fill("Rivet");
  await sheet.getByRole("button", { name: `Buy ${name}` }).click();
  const fire = async (tab) => {
    await button(tab, "Play").click();
    await button(tab, "Real dice").click();
    await tab.getByRole("button", { name: new RegExp(`^${name}`) }).click();
    await tab.getByRole("button", { name: /^Attack:/ }).click();
    for (const face of "124") await button(tab.locator(".face-pad"), face).click();
    assert.equal(await field(tab, "damage"), "504");
    await tab.keyboard.press("Escape");
  };
  await fire(sheet);

  const lab = await open("/2145/lab/weapons/");
  await lab.getByRole("row", { name }).first().waitFor();

  await button(page, "Delete pack").click();
  await lab.getByRole("row", { name }).first().waitFor({ state: "detached" });
  await button(sheet, "Share").click();
  const friend = await (await device()).open(await sheet.getByLabel("Link", { exact: true }).inputValue());
  await button(friend, "Keep").click();
  await fire(friend);
});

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

  const creator = await open("/2145/characters/new/?seed=plague");
  await creator.getByRole("option", { name: /Plague Warden/ }).first().waitFor({ state: "attached" });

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
  await page.getByLabel("Paste cells or lines").fill(`Name\tSkill\tDamage\tCost${Array.from({ length: 200 }, (_, i) => `\nClub ${i}\tBlunt\t1d6\t1`).join("")}`);
  await button(page, "Import 200 entries").waitFor();
  const rows = page.locator(".records > li");
  await page.evaluate(() => addEventListener("beforeprint", () => (window.printed = document.querySelectorAll(".records > li").length)));
  await page.pdf();
  assert.equal(await page.evaluate(() => window.printed), 200);
  await button(page, "Show more (180 left)").waitFor();

  // A row that would replace another by its name comes first, however far down the sheet it is.
  await page.getByLabel("Paste cells or lines").fill(`Name\tSkill\tDamage\tCost${Array.from({ length: 30 }, (_, i) => `\nClub ${i}\tBlunt\t1d6\t1`).join("")}\nKEY RING\tBlunt\t1d6\t1`);
  await rows.first().getByText("Replaces Key Ring").waitFor();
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

browserTest("an entry that is removed, or changed in two tabs, is never lost", async ({ open }) => {
  const one = await open("/homebrew/?table=2145/armour&do=import");
  await one.getByLabel("Paste cells or lines").fill("name,dr,cost\nBin Lid,1,5\nDoor,2,9");
  await button(one, "Import 2 entries").click();
  await link(one, "Door").click();
  const two = await open(await input(one, "cost").waitFor().then(() => one.url()));
  for (const [tab, cost] of [[one, "111"], [two, "222"]]) {
    await input(tab, "cost").fill(cost);
    await button(tab, "Save entry").click();
    await link(one, `Cost ${cost}`).waitFor();
  }
  await two.getByText("kept in the bin").waitFor();

  // Undo brings back that entry, and leaves the other tab's later change alone.
  await button(one, "Remove Bin Lid from the pack").click();
  await link(two, "Bin Lid").waitFor({ state: "detached" });
  await button(two, "Remove Door from the pack").click();
  await link(one, "Door").waitFor({ state: "detached" });
  await button(one, "Undo").click();
  await link(two, "Bin Lid").waitFor();
  assert.equal(await link(two, "Door").count(), 0);
  const binned = await two.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":bin/")).map((key) => localStorage[key].match(/"cost":(\d+)/)[1]));
  assert.deepEqual(binned.sort(), ["111", "222"]);
});

browserTest("a pack's rows are marked in the tables and tools of all three books", async ({ open, context }) => {
  await releaseMonkey(context, "marks");
  const page = await open("/saved/");
  const pack = { ...sample("homebrew/pack"), data: { name: "Every row", entries: printedTables(siteDir).flat() } };
  const buffer = Buffer.from(backupOf(pack, { ...sample("homebrew/switches"), data: { on: [pack.id] } }));
  await page.getByLabel("Choose a file").setInputFiles({ name: "pack.json", mimeType: "application/json", buffer });
  await button(page, "Import 2 things").click();
  for (const address of [
    "/2145/weapons/", "/2145/characters/new/?seed=a", "/2145/fight/?monster=hyena", "/2145/lab/weapons/", "/search/?q=rifle",
    "/2201/equipment/", "/2201/characters/new/?seed=a", "/2201/encounter/?meet=road-bandit",
    "/settlements/assets/", "/settlements/new/?seed=a",
  ]) {
    await go(page, address);
    await page.locator(`[data-path="${address.split("?")[0]}"]`).getByText("Homebrew", { exact: true }).filter({ visible: true }).first().waitFor();
  }
});

browserTest("a name is the same whether or not its accents are separate characters", async ({ open }) => {
  const page = await open("/homebrew/?table=2145/tables&do=import");
  await page.getByLabel("Paste cells or lines").fill("name,range,result\nCaf\u00e9,1,Rats\nCafe\u0301,2,Dogs");
  await page.getByRole("button", { name: "Import 1 entry" }).waitFor();
  assert.deepEqual(await page.locator(".records small").allTextContents(), ["Dice 1d2", "1 Rats", "2 Dogs"]);
});

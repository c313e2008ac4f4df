import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { assertAccessible, assertFitsWidth, browserTest, field } from "./harness.mjs";
import { assertDiceRoll } from "./player.mjs";

const names = (page) => page.locator("main .listing-lines b").allTextContents();
const listed = (page, count) => page.waitForSelector(`data[data-field="listed"][value="${count}"]`);
const firstRow = (page, name) => page.locator("main .listing-rows li").first().getByText(name, { exact: true }).waitFor();

/** Follows a link to any page without starting the wasm again. */
async function visit(page, path) {
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("main").append(link);
    link.click();
    link.remove();
  }, path);
  await page.waitForSelector(`article[data-path="${path}"]`);
}

browserTest("weapons are found, filtered and sorted, and Back returns to the same list", async ({ open }) => {
  const page = await open("/2145/weapons/");
  assert.equal((await names(page)).length, 93);

  await page.getByLabel("Find weapons").fill("guass");
  await listed(page, 1);
  assert.deepEqual(await names(page), ["Gauss Rifle"]);
  await page.getByLabel("Find weapons").fill("<img src=x>");
  await page.getByText("No weapons match").waitFor();
  await page.getByRole("button", { name: "Show all" }).click();
  await listed(page, 93);
  assert.equal(await page.getByLabel("Find weapons").inputValue(), "");
  await page.getByText("Gatling Gun", { exact: true }).waitFor();
  assert.equal(await page.locator(".listing-rows h3").count(), 11);

  await page.getByRole("combobox", { name: "Skill" }).selectOption("rifle");
  await page.getByRole("combobox", { name: "Caps" }).selectOption("250");
  await page.getByRole("combobox", { name: "Sort by" }).selectOption("damage");
  await firstRow(page, "Military Surplus Bolt Action");
  await page.getByRole("button", { name: "Reverse" }).click();
  await firstRow(page, "BB Gun");
  const cheapRifles = ["BB Gun", "Wasteland Rifle", "Military Surplus Bolt Action"];
  assert.deepEqual(await names(page), cheapRifles);
  await page.waitForURL((url) => url.search === "?skill=rifle&caps=250&sort=-damage");
  await assertAccessible(page);

  await page.getByRole("link", { name: /Wasteland Rifle/ }).click();
  await page.getByRole("heading", { level: 1, name: "Wasteland Rifle" }).waitFor();
  assert.equal(await field(page, "cost"), "120");
  const long = page.getByRole("row", { name: /^Long/ });
  assert.match(await long.textContent(), /180.*7 or under, 58%/);
  await page.getByRole("button", { name: "Raise Your Rifle target" }).click();
  await long.getByText("8 or under, 72%").waitFor();
  await assertAccessible(page);

  await page.goBack();
  await listed(page, 3);
  assert.deepEqual(await names(page), cheapRifles);
});

browserTest("a stat block rolls its figures and its loot", async ({ open }) => {
  const page = await open("/2145/bestiary/?kind=Mutant&sort=threat");
  await firstRow(page, "Deathblade");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("Beast");
  await page.getByRole("combobox", { name: "Sort by" }).selectOption("move");
  await firstRow(page, "Yeo Guai");
  await page.getByRole("link", { name: /^Yeo Guai/ }).first().click();
  await page.getByRole("heading", { level: 1, name: "Yeo Guai" }).waitFor();
  assert.deepEqual([await field(page, "dr"), await field(page, "move")], ["4", "20"]);
  const result = page.getByRole("status");

  await page.locator('main [data-roll="5d6"]').click();
  await result.getByText("Yeo Guai HP").waitFor({ state: "attached" });
  assert.match(await page.locator(".entry-attacks").textContent(), /Claw twice7 or under.*Bite8 or under/);
  await page.getByRole("button", { name: "Roll loot" }).click();
  await result.getByText(/[1-6] × Yeo Guai Meat, 1 × Rare Pelt, 1 × Yeo Guai Gall Bladder/).waitFor({ state: "attached" });
  await assertAccessible(page);

  await page.getByRole("link", { name: "Start a fight" }).click();
  await page.locator('article[data-path="/2145/fight/"]').getByText("Yeo Guai").first().waitFor();

  await visit(page, "/2145/bestiary/homebrew/");
  await page.getByText("This monster is not in play").waitFor();
});

browserTest("the book fits a phone, its dice roll, and its tables follow the switches", async ({ open }) => {
  const page = await open("/2145/rulings/");
  for (const rival of ["Monsters hit on 8", "Att 2 is two separate", "Death Blade Knuckles ignore DR", "strictly under"]) {
    await page.locator("main :is(button, label)", { hasText: rival }).click();
  }
  const shows = async (path, text) => {
    await visit(page, path);
    assert.match(await page.locator("main").innerText(), text);
    await assertFitsWidth(page);
  };
  await shows("/2145/bestiary/protectron/", /Military AR twice[^]*8 or under, 72%/);
  await shows("/2145/weapons/shotgun/", /Roll to hit for each shot/);
  await shows("/2145/weapons/death-blade-knuckles/", /Ignores DR/);
  await shows("/2145/attributes/", /7 or under, 58%\s+42%/);
  await shows("/2145/combat/", /two separate attacks/);
  assert.doesNotMatch(await page.locator(".burst-table").innerText(), /Att 2/);
  for (const chapter of ["weapons", "bestiary", "classes", "skills", "armour", "medicine", "ammunition", "running", "adventure", "screen"]) {
    await visit(page, `/2145/${chapter}/`);
    await assertDiceRoll(page.locator("main"));
    await assertFitsWidth(page);
  }
});

browserTest("the GM screen prints on one sheet of A4 or Letter", async ({ open }) => {
  const page = await open("/2145/screen/");
  assert.equal(await page.locator(".monster-summary tbody tr").count(), 26);
  const sheets = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
  assert.deepEqual([await sheets("A4"), await sheets("Letter")], [1, 1]);

  await page.evaluate(() => document.documentElement.style.setProperty("--font-head", "Arial, sans-serif"));
  assert.deepEqual([await sheets("A4"), await sheets("Letter")], [1, 1], "on a device with no condensed font");
});

browserTest("the bestiary prints no blank page", async ({ open }) => {
  const page = await open("/2145/bestiary/");
  for (const format of ["A4", "Letter"]) {
    const pages = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }) }).toString().split("\f").slice(0, -1);
    assert.ok(pages.length > 1 && pages.every((text) => text.trim()), format);
  }
});

browserTest("homebrew weapons join the list a page at a time, each with its own address", async ({ open }) => {
  const page = await open("/homebrew/?table=2145/weapons&do=import");
  const clubs = Array.from({ length: 20 }, (_, i) => `Club ${i},blunt,1d8,${i}`);
  await page.locator("main textarea").fill(["name,skill,damage,cost", ...clubs].join("\n"));
  await page.locator("main .card .primary").click();
  await page.locator("main a.record").first().waitFor();

  await visit(page, "/2145/weapons/");
  await listed(page, 113);
  assert.equal((await names(page)).length, 100);
  assert.match(execFileSync("pdftotext", ["-", "-"], { input: await page.pdf() }).toString(), /Club 19/);
  await page.getByRole("button", { name: "Show 13 more" }).click();
  await page.getByText("Gatling Gun", { exact: true }).waitFor();
  await page.getByRole("link", { name: /^Club 17/ }).click();
  await page.getByRole("heading", { level: 2, name: /Club 17/ }).waitFor();
  assert.equal(await field(page, "cost"), "17");
});

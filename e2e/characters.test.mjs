import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { assertAccessible, assertFitsWidth, browserTest, field, ready } from "./harness.mjs";

const NEW = "/2145/characters/new/";
const FIELDS = ["str", "dex", "end", "int", "cha", "hp", "rads", "luck", "caps", "class"];

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).first();
const panel = (page) => page.locator(".sheet:not([inert])");
const shows = (page, name, value) => page.locator(`data[data-field="${name}"][value="${value}"]`).first().waitFor({ state: "attached" });
const figures = async (page) => Object.fromEntries(await Promise.all(FIELDS.map(async (name) => [name, await field(page, name)])));

// Taps, then waits for the frame that the tap causes.
async function tap(scope, ...names) {
  for (const name of names) {
    await button(scope, name).click();
    await (scope.page?.() ?? scope).evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }
}

async function type(scope, label, value) {
  const input = scope.getByLabel(label, { exact: typeof label === "string" });
  await input.fill(String(value));
  await input.blur();
}

async function realDice(page, ...faces) {
  for (const face of faces) await tap(panel(page).locator(".face-pad"), String(face));
}

async function looksRight(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

async function savedFromSeed(open, seed) {
  const page = await open(`${NEW}?seed=${seed}`);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
  return page;
}

browserTest("one tap makes a character; locks hold, and a reload loses nothing", async ({ open }) => {
  const page = await open(NEW);
  await tap(page, "Roll a character");
  const first = await figures(page);
  const name = await page.getByLabel("Name", { exact: true }).inputValue();
  assert.match(name, /\S \S/);
  await looksRight(page);

  await tap(page, "Lock Name", "Lock Class", /^DEX/, "Roll again", "Roll again");
  const second = await figures(page);
  assert.deepEqual([second.class, second.dex], [first.class, first.dex]);
  assert.notDeepEqual(second, first);
  await page.reload();
  await ready(page);
  assert.deepEqual(await figures(page), second);

  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
  assert.deepEqual(await figures(page), second);
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), name);
});

browserTest("the nine steps take real dice, and the sheet plays what they made", async ({ open }) => {
  const page = await open(NEW);
  await tap(page, "Step by step");
  await type(page, "Name", "Ada");
  await tap(page, /^Next/);
  await type(page, /^Strength,/, 13);
  await page.getByText("2d6 cannot give 13").waitFor();
  for (const [label, total] of Object.entries({ Strength: 11, Dexterity: 8, Endurance: 5, Intelligence: 2, Charisma: 7 })) {
    await type(page, new RegExp(`^${label},`), total);
  }
  await tap(page, "Swap Strength", "Swap Endurance", /^Next/, "Real dice", "Roll rads");
  await realDice(page, 1, 2, 3, 4);
  await tap(page, /^Next/, "Roll HP");
  await realDice(page, 3);
  await tap(page, /^Next/);
  assert.match(await button(page, /^Soldier/).innerText(), /HP\s+18/);
  await looksRight(page);
  await tap(page, /^Soldier/, /^Next/, /^Next/);

  await page.reload();
  await ready(page);
  assert.match(await button(page, /^Pistol/).innerText(), /cannot afford/);
  await tap(page, /^Rifle/, /^Medicine/, /^Survivalist/, /^Knowledge/, "Extra rank for Rifle");
  await type(page, "Knowledge speciality", "Maps");
  await looksRight(page);
  await tap(page, /^Next/);
  await type(page, /^Caps,/, 240);
  await tap(page, /^Next/, "Skilled");
  assert.equal(await button(page, /^Buy Sledgehammer/).count(), 0);
  await tap(page, /^Buy Wasteland Rifle/, /^Add 4/, "Armour", /^Buy Leather/, "Medicine", /^Buy Health Stim/);
  await looksRight(page);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
  assert.deepEqual(await figures(page), { str: "5", dex: "8", end: "11", int: "2", cha: "7", hp: "18", rads: "10", luck: "0", caps: "2", class: "soldier" });
  await page.getByText("Knowledge (Maps) 1").waitFor();
  await looksRight(page);

  // A miss, a Luck reroll that binds, then a two-bullet burst of 2d6-1.
  await tap(page, "Real dice", /^Luck/, "Raise Luck", "Raise Luck", "Close", /^Wasteland Rifle/, /^Close 60/, /^Light cover/, "Attack: 8 or under, 72%");
  await realDice(page, 4, 5);
  await tap(page, /reroll the attack/);
  await realDice(page, 4, 4, 6, 3, 3);
  await shows(page, "damage", 10);
  assert.equal(await button(page, /reroll the attack/).count(), 0);
  assert.deepEqual([await field(page, "ammo"), await field(page, "luck")], ["2", "1"]);
  await looksRight(page);
  await tap(panel(page), "Close");

  await tap(page, /^HP/);
  await type(page, "Amount", 21);
  await tap(page, "Damage − DR 3");
  await page.getByText(/^Unconscious, until/).waitFor();
  await tap(page, /^Health Stim/);
  await realDice(page, 2);
  await shows(page, "hp-now", 6);
  await looksRight(page);
  await tap(panel(page), "Close");
  await tap(page, /^Undo/, /^Undo/, /^Undo/);
  assert.deepEqual([await field(page, "hp-now"), await field(page, "ammo"), await field(page, "luck")], ["18", "4", "2"]);

  await tap(page, /^Rads/);
  await type(panel(page), "Rads", 90);
  await tap(panel(page), "Take the dose", "Close");
  await tap(page, "Roll the mutation");
  await realDice(page, 1, 6);
  await shows(page, "str", 6);
  await tap(page, "Dismiss the result", /^XP/);
  await type(page, "XP earned", 50);
  await tap(page, "Add XP");
  await page.getByLabel("Training").selectOption("Raise Rifle to 3");
  await tap(page, "Advance to level 2");
  await realDice(page, 4);
  await shows(page, "hp", 24);
  await tap(panel(page), "Close");
  await tap(page, "Raise Modifier");
  assert.match(await button(page, /^Rifle 3/).innerText(), /9 or under, 83%/);

  await tap(page, "Gear", "Sell Leather for 20 caps", "Shop", "Affordable", /^Hunting Rifle/);
  await type(page, "GM's price, each", 15);
  await tap(page, "Buy for 15 caps", "Loot", "Take Rare Pelt", "Gear", /^Sell Rare Pelt/);
  await page.reload();
  await ready(page);
  assert.deepEqual([await field(page, "caps"), await field(page, "dr"), await field(page, "level")], ["67", "0", "2"]);
});

browserTest("two tabs share one sheet, and a link carries it to another phone", async ({ open, device }) => {
  const name = `"Ёж" <img src=x> 雪 🦂`;
  const page = await savedFromSeed(open, "tabs");
  const tab = await open(page.url());
  await type(tab, "Notes", "Owes *Mabel*");
  await page.bringToFront();
  await page.waitForFunction(() => document.querySelector("textarea").value === "Owes *Mabel*");
  await type(page, "Name", name);
  await tap(page, "Record", "Copy as Markdown");
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(markdown.startsWith(`# "Ёж" \\<img src=x\\> 雪 🦂\n`) && markdown.endsWith("Owes \\*Mabel\\*\n"), markdown);
  await looksRight(page);

  await tap(page, "Share");
  const phone = await (await device()).open(await page.getByLabel("Link", { exact: true }).inputValue());
  await tap(phone, /^Keep/);
  await phone.goto(page.url());
  await ready(phone);
  assert.equal(await phone.getByLabel("Name", { exact: true }).inputValue(), name);
  assert.equal(await phone.getByLabel("Notes").inputValue(), "Owes *Mabel*");

  await tap(phone, "Record", "Delete");
  await phone.getByText("Nobody here yet").waitFor();
  await tap(phone, "Undo");
  await phone.getByRole("link", { name }).click();
  await phone.locator(".vitals").waitFor();
});

browserTest("with storage full, play goes on under a warning and the old save stays", async ({ open }) => {
  const page = await savedFromSeed(open, "full");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await tap(page, /^Luck/, "Raise Luck", "Raise Luck", "Close");
  await page.locator(".storage-warning").waitFor();
  await tap(page, /^Undo/);
  assert.equal(await field(page, "luck"), "1");
  assert.equal(await field(await open(page.url()), "luck"), "0");
});

async function printOnePage(page, format) {
  const pdf = await page.pdf({ format });
  assert.match(execFileSync("pdfinfo", ["-"], { input: pdf }).toString(), /^Pages: +1$/m, format);
  return pdf;
}

browserTest("the printed sheet is one page, and its QR code restores the character", async ({ open, device }) => {
  const page = await savedFromSeed(open, "paper");
  const original = await figures(page);
  const sheet = page.url();
  await type(page, "Notes", "Many words about the pump. ".repeat(200));
  await tap(page, "Record");
  await page.getByRole("link", { name: "Print" }).click();
  await page.locator(".paper svg").waitFor();
  await looksRight(page);
  await printOnePage(page, "A4");
  const scan = PNG.sync.read(execFileSync("pdftoppm", ["-r", "150", "-png", "-"], { input: await printOnePage(page, "Letter"), maxBuffer: 1 << 26 }));
  const code = jsQR(scan.data, scan.width, scan.height);
  assert.ok(code, "the page has no readable code");

  const phone = await (await device()).open(code.data);
  await tap(phone, /^Keep/);
  await phone.goto(sheet);
  await ready(phone);
  assert.deepEqual(await figures(phone), original);

  await page.getByRole("link", { name: "Blank sheet" }).click();
  await page.locator(".paper:not(:has(svg))").waitFor();
  for (const format of ["A4", "Letter"]) await printOnePage(page, format);
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { browserTest, field, ready } from "./harness.mjs";
import { assertDiceRoll, button, looksRight, tap, type } from "./player.mjs";
import { backupOf, sample } from "./samples.mjs";

const NEW = "/2145/characters/new/";
const FIELDS = ["str", "dex", "end", "int", "cha", "hp", "rads", "luck", "caps", "class"];

const figures = async (page) => Object.fromEntries(await Promise.all(FIELDS.map(async (name) => [name, await field(page, name)])));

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
  await assertDiceRoll(page.locator("main"));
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

browserTest("undo outlasts leaving the sheet and reloading it, but not a change made elsewhere", async ({ open, context }) => {
  const page = await savedFromSeed(open, "undo");
  await tap(page, /^Luck/, "Raise Luck", "Raise Luck", "Raise Luck", "Close");
  await page.getByRole("link", { name: "Saved", exact: true }).click();
  await page.locator("a.record").first().click();
  await tap(page, "Undo: Set Luck");
  assert.equal(await field(page, "luck"), "2");
  await page.reload();
  await ready(page);
  await tap(page, /^Undo/, /^Undo/, /^Redo/);
  assert.equal(await field(page, "luck"), "1");

  const sheet = page.url();
  await page.getByRole("link", { name: "Saved", exact: true }).click();
  await type(await open(sheet), "Notes", "Written in another tab");
  await page.bringToFront();
  await page.goto(sheet);
  await ready(page);
  assert.ok(await button(page, "Undo").isDisabled());

  // A tab that the browser has frozen hears of no changes.
  await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await page.reload();
  await ready(page);
  await tap(page, /^Luck/, "Raise Luck", "Close");
  await type(await open(sheet), "Notes", "Written while it slept");
  await page.bringToFront();
  await page.reload();
  await ready(page);
  assert.equal(await page.getByLabel("Notes").inputValue(), "Written while it slept");
  assert.ok(await button(page, "Undo").isDisabled());
});

browserTest("Gear loads a weapon from its spare rounds", async ({ open }) => {
  const record = sample("2145/character");
  record.data.gear = [{ kind: "weapons", id: "gauss-rifle", count: 1, loaded: 5 }, { kind: "ammo", id: "ec", count: 18 }];
  const page = await open("/saved/");
  await page.getByLabel("Paste a link or a backup").fill(backupOf(record));
  await tap(page, "Keep");
  await tap(page, "Gear", "Load 15 into Gauss Rifle");
  await button(page, "Ammo 20+3").waitFor();
  assert.equal(await button(page, /^Load/).count(), 0);
  await tap(page, "Undo: Load Gauss Rifle");
  await button(page, "Ammo 5+18").waitFor();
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
  await assertDiceRoll(page.locator(".paper"));
  assert.ok((await page.locator(".paper td:has(.chip)").first().boundingBox()).height >= 48);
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

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { assertAccessible, assertFitsWidth, browserTest, field, ready } from "./harness.mjs";

// Homebrew packs stand in for every kind of record: all go through one store.
const awkward = `Zoë "<img src=x onerror=alert(1)>" 廃墟 🧟`;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const nameField = (page) => page.getByLabel("Pack name");
const paste = (page, text) => page.getByLabel("Paste a link or a backup").fill(text);
const stored = (page) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => /:(record|bin)\//.test(key)).sort());

async function rename(page, name) {
  await nameField(page).fill(name);
  await nameField(page).blur();
  await button(page, `On: ${name}`).or(button(page, `Off: ${name}`)).waitFor();
}

async function newPack(open, name) {
  const page = await open("/homebrew/");
  await button(page, "New pack").click();
  await rename(page, name);
  return page;
}

async function goToSaved(page) {
  await page.getByRole("navigation").getByRole("link", { name: "Saved", exact: true }).click();
  await button(page, "Download backup").waitFor();
}

async function downloadBackup(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download backup").click()]);
  return readFile(await download.path(), "utf8");
}

async function sound(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

browserTest("a backup restores everything in a clean profile, and bad files change nothing", async ({ open, device }) => {
  const page = await newPack(open, awkward);
  await goToSaved(page);
  await button(page, `Delete ${awkward}`).click();
  await button(page, `Restore ${awkward}`).click();
  await page.getByText("The bin is empty").waitFor();
  assert.equal(await field(page, "last-backup"), "never");
  const backup = await downloadBackup(page);
  await page.locator('[data-field="last-backup"]', { hasText: "just now" }).waitFor();
  await sound(page);

  const clean = await (await device()).open("/saved/");
  const choose = (text, encoding) => clean.getByLabel("Choose a file").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text, encoding) });
  for (const [text, fault] of [[backup.slice(0, -20), "cut off"], [`{"a":${"[".repeat(5000)}`, "nested"], [backup.replace('"version":1', '"version":9'), "newer version"]]) {
    await choose(text);
    await clean.getByRole("alert").filter({ hasText: fault }).waitFor();
  }
  await choose(`\ufeff${backup}`, "utf16le");
  await clean.getByText("2 new").waitFor();
  assert.deepEqual(await stored(clean), []);
  await sound(clean);
  await clean.getByRole("checkbox", { name: awkward }).uncheck();
  await button(clean, "Import 1 thing").waitFor();
  await clean.getByRole("checkbox", { name: awkward }).check();
  await button(clean, "Import 2 things").click();
  await clean.getByRole("link", { name: awkward }).waitFor();
  assert.deepEqual(await stored(clean), await stored(page));
  await paste(clean, backup);
  await clean.getByText("2 already here").waitFor();
});

browserTest("a link and a QR code carry a record, and a second one shows what changed", async ({ open, device }) => {
  const page = await newPack(open, awkward);
  const share = async () => {
    await button(page, "Share or export").click();
    await button(page, "Copy link").click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await button(page, "Share or export").click();
  const picture = PNG.sync.read(await page.locator("svg.qr").screenshot());
  const scanned = jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
  await sound(page);
  await page.keyboard.press("Escape");

  const friend = await device();
  const theirs = await friend.open(scanned);
  await theirs.getByRole("heading", { name: awkward }).waitFor();
  assert.deepEqual(await stored(theirs), []);
  await button(theirs, "Keep").click();
  await button(theirs, `Off: ${awkward}`).waitFor();

  await rename(page, "Second edition");
  const link = await share();
  await goToSaved(theirs);
  await paste(theirs, link.slice(0, -10));
  await theirs.getByRole("alert").filter({ hasText: "cut off" }).waitFor();
  await paste(theirs, `Try this: ${link}.`);
  await theirs.locator("table.changes").waitFor();
  assert.deepEqual(await theirs.locator("table.changes td").allTextContents(), [awkward, "Second edition"]);
  await sound(theirs);
  await button(theirs, "Update").click();
  await button(theirs, "Off: Second edition").waitFor();
  await goToSaved(theirs);
  assert.equal(await field(theirs, "saved"), "1");
  await button(theirs, `Restore ${awkward}`).waitFor();
});

browserTest("two tabs follow each other, and a stale edit goes to the bin", async ({ open, context }) => {
  const one = await newPack(open, "First");
  const two = await open(one.url());
  await rename(one, "From one");
  await button(two, "On: From one").waitFor();

  // A tab that the browser has frozen hears of no changes.
  await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await two.reload();
  await ready(two);
  await rename(one, "Kept");
  await nameField(two).fill("Stale");
  await nameField(two).blur();
  await two.getByRole("alert").filter({ hasText: "another tab" }).waitFor();
  await button(two, "On: Kept").waitFor();
  await goToSaved(one);
  await button(one, "Restore Stale").click();
  await button(one, "Keep both").click();
  for (const name of ["Kept", "Stale"]) await button(one, `Delete ${name}`).waitFor();
});

browserTest("an iPhone is told to install before a character is made", async ({ open, device }) => {
  const iPhone = await device({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1" });
  const advised = async (open, book) => (await open(`/${book}/characters/new/`, { live: false })).getByRole("link", { name: /^Install first/ }).isVisible();
  assert.deepEqual([await advised(iPhone.open, 2145), await advised(iPhone.open, 2201), await advised(open, 2145)], [true, true, false]);
});

browserTest("damaged and newer records are named and left alone", async ({ open }) => {
  const page = await newPack(open, "Chewed");
  const [key, text] = (await stored(page)).find(([name]) => name.includes("/pack/"));
  const spoiled = [[key, text.slice(0, -5)], [`${key}2`, text.replace("1\t1", "1\t7").replace("Chewed", "Tomorrow")]];
  await page.evaluate((pairs) => pairs.forEach((pair) => localStorage.setItem(...pair)), spoiled);
  const before = await stored(page);
  await page.reload();
  await page.getByText("This pack is damaged").waitFor();
  await goToSaved(page);
  await page.getByRole("listitem").filter({ hasText: /Chewed.*is damaged/ }).waitFor();
  await page.getByRole("listitem").filter({ hasText: /Tomorrow.*newer version/ }).waitFor();
  assert.match(await downloadBackup(page), /"unreadable"/);
  assert.deepEqual(await stored(page), before);
});

browserTest("a code is scanned where the browser has a detector, and the camera is let go", async ({ open, device }) => {
  const page = await newPack(open, "Scanned");
  await button(page, "Share or export").click();
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const phone = await device();
  // Chromium on Linux has neither a detector nor a camera.
  await phone.context.addInitScript((rawValue) => {
    if (!isSecureContext) return; // The blank page that a tab starts on.
    let looks = 0;
    window.BarcodeDetector = class {
      detect = async () => (looks++ ? [{ rawValue }] : []);
    };
    navigator.mediaDevices.getUserMedia = async () => {
      const canvas = document.createElement("canvas");
      window.camera = canvas.captureStream();
      canvas.getContext("2d").fillRect(0, 0, 9, 9);
      return window.camera;
    };
  }, link);
  const theirs = await phone.open("/saved/receive/");
  await button(theirs, "Scan a code").click();
  await button(theirs, "Keep").waitFor();
  assert.equal(await theirs.evaluate(() => window.camera.active), false);

  await theirs.evaluate(() => void (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("Permission denied", "NotAllowedError"))));
  await button(theirs, "Scan a code").click();
  await theirs.getByRole("alert").filter({ hasText: "Allow it in this site’s settings" }).waitFor();
});

browserTest("a long backup is previewed whole, and its list keeps its order through a deletion and an undo", async ({ open }) => {
  const page = await open("/saved/");
  const name = (i) => `Pack ${String(i).padStart(4, "0")}`;
  const records = Array.from({ length: 1500 }, (_, i) => ({ kind: "homebrew/pack", id: name(i).slice(5), version: 1, revision: 1, data: { name: name(i), entries: [] } }));
  await paste(page, JSON.stringify({ format: "wasteland-field-manual", version: 1, records: [...records, records[0]] }));
  await page.getByText("1 cannot be read · 1500 new").waitFor();
  await button(page, "Import 1500 things").click();
  const listed = () => page.locator("a.record strong").allTextContents();
  const first = records.slice(0, 21).map((record) => record.data.name);

  await button(page, `Delete ${name(3)}`).click();
  await button(page, `Restore ${name(3)}`).waitFor();
  assert.deepEqual(await listed(), first.filter((other) => other !== name(3)));
  await button(page, "Undo").click();
  await button(page, `Delete ${name(3)}`).waitFor();
  assert.deepEqual(await listed(), first.slice(0, 20));
  await button(page, `Delete ${name(4)}`).click();
  await button(page, `Restore ${name(4)}`).waitFor();
});

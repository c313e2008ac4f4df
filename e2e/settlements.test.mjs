import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible, assertFitsWidth, browserTest, field, ready } from "./harness.mjs";

const generator = "/settlements/new/";
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const sheet = (page) => page.getByRole("dialog").last();
const shows = (page, name, value) => page.waitForSelector(`data[data-field="${name}"][value="${value}"]`);
const mapOf = (page) => page.locator(".town-layers").innerHTML();

async function closeSheet(page) {
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

async function type(page, label, text) {
  await sheet(page).getByLabel(label, { exact: true }).last().fill(text);
  await page.keyboard.press("Tab");
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), sheet(page).getByRole("button", { name }).click()]);
  return readFile(await file.path());
}

const pngSize = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

// A Go test holds the native engine to this same file.
browserTest("a seed gives the town that it gives natively, in every export", async ({ open }) => {
  const golden = (name) => readFile(new URL(`../rules/settlements/testdata/${name}`, import.meta.url), "utf8");
  const page = await open(`${generator}?seed=golden&modifier=-20`);
  const want = JSON.parse(await golden("golden.json"));
  for (const name of ["name", "adults", "children", "combatants", "wealth", "limit"]) assert.equal(await field(page, name), String(want[name]));
  await assertFitsWidth(page);
  await assertAccessible(page);

  await button(page, "Export").click();
  assert.deepEqual(JSON.parse(await download(page, /^JSON/)), want);
  assert.equal(String(await download(page, /^SVG/)), await golden("golden.svg"));
  assert.ok(String(await download(page, /^Markdown/)).startsWith(`# ${want.name}\n`));
  assert.equal(pngSize(await download(page, /^PNG/))[0], 2000);
  const vtt = JSON.parse(await download(page, /^Universal VTT/));
  const { map_size: squares, pixels_per_grid: scale } = vtt.resolution;
  const image = Buffer.from(vtt.image, "base64");
  assert.deepEqual(pngSize(image), [squares.x * scale, squares.y * scale]);
  assert.ok(image.length > 100_000, "the battle map is blank");
  assert.ok(vtt.line_of_sight.length > 0);
});

browserTest("edits follow through, and survive a reload, a new town, a save and a link", async ({ open, device }) => {
  const page = await open(`${generator}?seed=edits`);
  await page.getByRole("button", { name: /^Adults/ }).click();
  await sheet(page).getByText(/1d20 rolled \d+/).waitFor();
  await type(page, "Adults", "many");
  await sheet(page).getByText("whole number from 1 to 1000").waitFor();
  await type(page, "Adults", "150");
  await shows(page, "combatants", 30);
  await assertAccessible(page);
  await closeSheet(page);

  const name = `<b>Tom & "Co"`;
  await button(page, "Edit or lock the name").click();
  await sheet(page).getByRole("textbox").fill(name); // Back takes it, with no Enter or Tab.
  await closeSheet(page);
  await page.locator(".town-aloud", { hasText: name }).waitFor();
  await page.reload();
  await ready(page);
  assert.equal(await field(page, "name"), name);

  const story = await page.locator(".town-aloud").textContent();
  await button(page, "New town").click();
  await page.waitForFunction((old) => document.querySelector(".town-aloud").textContent !== old, story);
  assert.deepEqual([await field(page, "name"), await field(page, "adults")], [name, "150"]);
  await button(page, "Undo").click();
  await page.getByText(story).waitFor();

  await page.waitForURL(/\?id=/); // Typing a name saved it.
  await page.getByLabel("Notes").fill("The mayor did it.");
  const map = await mapOf(page);
  await page.reload();
  await ready(page);
  assert.equal(await page.getByLabel("Notes").inputValue(), "The mayor did it.");

  await button(page, "Share").click();
  await sheet(page).locator("svg.qr").waitFor();
  await sheet(page).getByRole("button", { name: /Copy link/ }).click();
  const other = await (await device()).open(await page.evaluate(() => navigator.clipboard.readText()));
  await other.getByRole("button", { name: /^(Keep|Save|Add)/ }).first().click();
  await button(other, "Unlock the name").waitFor();
  assert.equal(await other.locator(".town-aloud").textContent(), story);
  assert.equal(await mapOf(other), map);
});

browserTest("two unsaved towns keep their own locks, and notes save a town", async ({ open }) => {
  const [first, second] = [await open(`${generator}?seed=a`), await open(`${generator}?seed=b`)];
  for (const page of [first, second]) {
    await button(page, "Lock the map").click();
    await page.waitForURL(/edited=1/);
  }
  await first.reload();
  await first.locator('[aria-label="Lock the map"][aria-pressed="true"]').waitFor();
  await first.getByLabel("Notes").pressSequentially("Kept");
  await first.waitForURL(/\?id=/);
  assert.equal(await first.getByLabel("Notes").inputValue(), "Kept");
  await second.goto(second.url().replace("seed=b", "seed=c"));
  await second.getByText("its locks and rerolls are not on this device").waitFor();
});

browserTest("the map links to its places, zooms, and keeps secrets from players", async ({ open }) => {
  const page = await open(`${generator}?seed=golden&modifier=-20`);
  const window = page.locator(".town-window");
  await button(page, "Zoom in").click();
  assert.ok(await window.evaluate((box) => box.scrollWidth > 1.5 * box.clientWidth));
  await button(page, "Zoom out").click();

  const touch = await page.context().newCDPSession(page);
  await window.scrollIntoViewIfNeeded();
  const { y, height } = await window.boundingBox();
  const fingers = (type, gap) => touch.send("Input.dispatchTouchEvent", { type, touchPoints: gap ? [-gap, gap].map((x) => ({ x: 180 + x, y: y + height / 2 })) : [] });
  for (const step of [["touchStart", 30], ["touchMove", 60], ["touchMove", 90], ["touchEnd", 0]]) await fingers(...step);
  await page.waitForFunction((box) => box.scrollWidth > 1.4 * box.clientWidth, await window.elementHandle());

  await window.locator('a[href="#asset-1"] > text').click();
  await page.waitForSelector("#asset-1[data-target]");

  const secrets = await page.locator("#trouble p, .town-aside p, #hideaway-1 p, #hook-1 p").allTextContents();
  assert.ok(secrets.length > 4);
  await button(page, "Players' view").click();
  await page.waitForURL(/view=players/);
  await page.reload();
  await ready(page);
  const shown = await page.locator("main").textContent();
  for (const secret of secrets) assert.ok(!shown.includes(secret), secret);
  assert.equal(await window.locator('a[href^="#hideaway"]').count(), 0);
});

browserTest("a big town is vetoed, stocked, printed on one page and taken into a game", async ({ open }) => {
  const page = await open(`${generator}?seed=big`);
  await page.getByRole("button", { name: /^Adults/ }).click();
  await type(page, "Adults", "300");
  await closeSheet(page);
  await shows(page, "asset", "slaves");
  await button(page, "Modifier and vetoes").click();
  await sheet(page).getByLabel("Slaves").check();
  await page.waitForSelector('data[value="slaves"]', { state: "detached" });
  await closeSheet(page);

  await button(page, "2145 gear").click();
  await page.getByLabel(/^One cp in/).fill("0.5");
  await page.keyboard.press("Tab");
  const limit = Math.floor((await field(page, "limit")) / 2);
  await shows(page, "trade-limit", limit);
  const prices = await page.locator('data[data-field="price"]').evaluateAll((all) => all.map((price) => Number(price.value)));
  assert.ok(prices.length > 10 && Math.max(...prices) <= limit, `${prices} against ${limit}`);

  for (const format of ["A4", "Letter"]) assert.equal(String(await page.pdf({ format })).match(/\/Type\s*\/Page\b/g).length, 1, format);

  const [name, leader] = [await field(page, "name"), await page.locator("#person-1 strong").textContent()];
  await button(page, "Open as a 2145 character").first().click();
  await page.waitForURL(/\/2145\/characters\//);
  await page.waitForFunction((who) => document.querySelector("main").innerHTML.includes(who), leader);
  await page.goBack();
  await button(page, "Put the militia in a 2145 fight").click();
  await button(page, "Against the party").click();
  await page.waitForURL(/\/2145\/fight\//);
  await page.locator("main").getByText(name).first().waitFor();
});

browserTest("the book's tables roll in place, and a bad address is explained", async ({ open }) => {
  const page = await open("/settlements/backgrounds/");
  await button(page, "Lower Region modifier").click();
  await page.locator('figure [data-roll="d100-1"]').click();
  await page.waitForSelector("tr.rolled");
  await assertFitsWidth(page);

  await page.goto(new URL("../new/?seed=a&modifier=21", page.url()).href);
  await page.getByText("The modifier must be from -20 to +20").waitFor();
  await button(page, "New town").click();
  await page.waitForSelector(".town-window svg");
});

browserTest("a town saved from the chapter follows another tab, and New town leaves it alone", async ({ open }) => {
  const page = await open("/settlements/procedure/");
  await page.getByLabel("Region", { exact: true }).selectOption("big-rocks");
  await button(page, "Save").click();
  await page.waitForURL(/new\/\?id=/);
  const tab = await open(page.url());
  await button(tab, "Edit or lock the Physical type").click();
  await sheet(tab).getByRole("combobox").selectOption("vault");
  await shows(page, "site", "vault");

  const name = await field(page, "name");
  await button(page, "New town").click();
  await page.waitForURL(/seed=.*modifier=-20/);
  assert.equal(await field(page, "site"), "vault");
  assert.equal(await field(tab, "name"), name);
  await button(page, "Undo").click();
  await page.waitForURL(tab.url());
  await shows(page, "name", name);
});

import assert from "node:assert/strict";
import { assertAccessible, browserTest, ready } from "./harness.mjs";

const scrollY = (page) => page.evaluate(() => Math.round(window.scrollY));
const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

browserTest("a chapter reads, and links, without JavaScript", async ({ open }) => {
  const page = await open("/2145/combat/", { live: false });
  assert.match(await page.locator("main").innerText(), /initiative/i);
  assert.equal(await page.locator("[data-when]:visible").count(), 0);
  assert.ok((await page.locator("[data-unless]:visible").count()) > 0);
  await page.locator("a[rel=next]").click();
  await heading(page, "Radiation");
}, { javaScriptEnabled: false });

browserTest("the title, the focus and the scroll follow next, Back and Forward", async ({ open }) => {
  const page = await open("/2145/combat/");
  await page.evaluate(() => (window.sameDocument = true));
  await page.locator("a[rel=next]").scrollIntoViewIfNeeded();
  const left = await scrollY(page);
  await page.locator("a[rel=next]").click();
  await heading(page, "Radiation");
  assert.equal(await page.title(), "Radiation · Wastelands 2145");
  assert.equal(await scrollY(page), 0);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "H1");

  await page.evaluate(() => window.scrollTo(0, 300));
  await page.goBack();
  await heading(page, "Combat");
  assert.ok(left > 1000);
  assert.equal(await scrollY(page), left);
  assert.equal(await page.title(), "Combat · Wastelands 2145");
  await page.goForward();
  await heading(page, "Radiation");
  assert.equal(await scrollY(page), 300);
  assert.ok(await page.evaluate(() => window.sameDocument));

  await page.reload();
  await ready(page);
  assert.equal(await scrollY(page), 300);
});

browserTest("a rule opens as a preview, and Back closes it without losing the place", async ({ open }) => {
  const page = await open("/2145/combat/");
  const link = page.locator('main a.rule[href$="#morale"]').first();
  await link.scrollIntoViewIfNeeded();
  const place = await scrollY(page);
  await link.click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("heading", { name: "Morale" }).waitFor();
  await assertAccessible(page);

  await sheet.locator(".stamp").first().click();
  await page.getByRole("dialog", { name: "Rulings" }).getByText("We decided").waitFor();
  await page.goBack();
  await page.getByRole("dialog", { name: "Rulings" }).waitFor({ state: "detached" });
  await page.goBack();
  await sheet.waitFor({ state: "detached" });
  assert.equal(await scrollY(page), place);
  assert.ok(await link.evaluate((element) => element === document.activeElement));

  await link.click();
  await sheet.getByRole("link", { name: "Read it in Combat" }).click();
  await page.waitForURL(/#morale$/);
  await page.waitForFunction(() => Math.abs(document.getElementById("morale").getBoundingClientRect().top - 60) < 10);
  await page.goBack();
  await page.waitForFunction((y) => Math.round(window.scrollY) === y, place);
  assert.equal(await sheet.count(), 0);
});

browserTest("the contents lead to any chapter, and leave no sheet in the history", async ({ open }) => {
  const page = await open("/2145/combat/");
  await page.locator(".tabs").getByText("Contents").click();
  await assertAccessible(page);
  await page.getByRole("dialog").getByRole("link", { name: "Armour" }).click();
  await heading(page, "Armour");
  await page.goBack();
  await heading(page, "Combat");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

browserTest("the theme and the text size hold from the next first paint", async ({ open, context }) => {
  const page = await open("/");
  await page.getByRole("button", { name: "Display and install" }).click();
  await page.getByRole("button", { name: "Dark" }).click();
  await page.getByRole("button", { name: "Huge" }).click();
  await assertAccessible(page);
  await context.route("**/*.wasm", () => {});
  await page.goto(page.url() + "about/");
  const { background, size } = await page.evaluate(() => ({ background: getComputedStyle(document.body).backgroundColor, size: getComputedStyle(document.body).fontSize }));
  assert.deepEqual([background, size], ["rgb(20, 18, 15)", "22px"]);
});

browserTest("a switch changes the text and the odds, and a link carries it to a player", async ({ open, device }) => {
  const gm = await open("/2145/rulings/");
  const reader = await open("/2145/attributes/");
  const before = await reader.locator("main").innerText();
  const name = await reader.locator("[data-when]").first().getAttribute("data-when");
  await gm.locator(`#${name.split("/")[1]}`).getByRole("button", { name: /Rival reading/ }).click();
  await reader.locator(`[data-when="${name}"]`).first().waitFor();
  assert.notEqual(await reader.locator("main").innerText(), before);

  await gm.bringToFront();
  await gm.getByRole("button", { name: /Share these rulings/ }).click();
  await gm.getByRole("dialog").locator("svg").waitFor();
  await gm.getByRole("button", { name: "Copy the link" }).click();
  const player = await (await device()).open(await gm.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await player.locator("html").getAttribute("data-switches"), "");
  await player.getByRole("button", { name: "Use these rulings" }).click();
  await player.waitForFunction(() => document.activeElement.closest(".rulings"));
  await player.reload();
  assert.equal(await player.locator("html").getAttribute("data-switches"), name);
});

browserTest("an unknown address gets the 404 page, with working dice and a way out", async ({ open, expect }) => {
  expect(/404/);
  const page = await open("/2145/no-such-chapter/#%");
  await heading(page, "Nothing here but ash");
  await page.locator("[data-roll]").click();
  assert.match(await page.getByRole("status").innerText(), /Caps found/);
  await page.getByRole("link", { name: "the shelf" }).click();
  await heading(page, "Wasteland Field Manual");
});

browserTest("a printed chapter is black on white, without menus", async ({ open }) => {
  const page = await open("/2145/combat/");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("nav:visible, .top:visible").count(), 0);
  const colours = await page.evaluate(() => [getComputedStyle(document.body).color, getComputedStyle(document.body).backgroundColor]);
  assert.deepEqual(colours, ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
}, { colorScheme: "dark" });

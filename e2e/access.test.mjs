import assert from "node:assert/strict";
import { assertFitsLargeText, assertSuitsThumbs, tabVisibly } from "./access.mjs";
import { assertAccessible, browserTest } from "./harness.mjs";

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function pressByKeyboard(page, control) {
  await control.waitFor();
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    assert.ok(presses < 80, `Tab never reaches ${control}`);
    await tabVisibly(page);
  }
  await page.keyboard.press("Enter");
  await drawn(page);
}

browserTest("a keyboard alone makes a character, rolls, and leaves a sheet where it entered", async ({ open }) => {
  const page = await open("/2145/characters/new/");
  await pressByKeyboard(page, page.getByRole("button", { name: "Roll a character" }));
  await pressByKeyboard(page, page.getByRole("button", { name: "Save", exact: true }).first());
  await pressByKeyboard(page, page.locator(".stat-buttons button").first());
  await page.getByRole("status").filter({ hasText: "2d6" }).waitFor({ state: "attached" });
  await page.keyboard.press("Escape");

  const opener = page.locator(".tabs").getByRole("link", { name: "Dice" });
  await pressByKeyboard(page, opener);
  await pressByKeyboard(page, page.getByRole("button", { name: "d20", exact: true }));
  await pressByKeyboard(page, page.getByRole("dialog").getByRole("button", { name: "Roll", exact: true }));
  await page.locator(".tray-result", { hasText: "1d20" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await drawn(page);
  assert.ok(await hasFocus(opener));
}, { hasTouch: false });

browserTest("the shell's sheets suit every reader, and stay above an on-screen keyboard", async ({ open }) => {
  const page = await open("/2145/quick-start/");
  const sheet = page.getByRole("dialog");
  const tray = page.locator(".tabs").getByRole("link", { name: "Dice" });
  for (const opener of [page.locator(".top .icon-button"), page.locator("main a.rule").first(), tray]) {
    await opener.click();
    await sheet.waitFor();
    await assertAccessible(page);
    await assertSuitsThumbs(page);
    await assertFitsLargeText(page);
    await page.goBack();
    await sheet.waitFor({ state: "detached" });
  }

  await tray.click();
  await sheet.getByLabel("Dice to roll").focus();
  const showOnly = (height) => page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value, configurable: true }).dispatchEvent(new Event("resize"));
  }, height);
  const bottom = async (locator) => locator.boundingBox().then(({ y, height }) => Math.round(y + height));
  await showOnly(300);
  assert.equal(await bottom(sheet), 300);
  assert.ok(await bottom(sheet.getByLabel("Dice to roll")) <= 300);
  await showOnly(740);
  assert.equal(await bottom(sheet), 740);
}, { colorScheme: "dark" });

browserTest("a tap on a chip is never taken by its neighbour, and the tray fits a phone on its side", async ({ open }) => {
  const page = await open("/2201/screen/");
  const taken = await page.locator("main .chip").evaluateAll((chips) => chips.map((chip) => {
    chip.scrollIntoView({ block: "center" });
    const { x, width, bottom } = chip.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, bottom - 2)?.closest(".chip") !== chip;
  }));
  assert.deepEqual([...new Set(taken)], [false]);

  await page.setViewportSize({ width: 740, height: 360 });
  await page.locator(".tabs").getByRole("link", { name: "Dice" }).click();
  for (const part of [".tray-result", ".keypad"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 360, part);
  }
});

browserTest("a QR code fits a phone on its side, a cover prints its title, and a book's pages light a tab", async ({ open }) => {
  const page = await open("/2145/rulings/");
  await page.setViewportSize({ width: 740, height: 360 });
  await page.getByRole("button", { name: "Share these rulings" }).click();
  await page.waitForFunction(() => document.querySelector(".qr")?.getBoundingClientRect().bottom <= innerHeight);

  for (const [path, tab] of [["/2145/characters/new/", "Play"], ["/2145/weapons/katana/", "Contents"]]) {
    assert.deepEqual(await (await open(path)).locator(".tab[aria-current]").allTextContents(), [tab]);
  }

  const cover = await open("/2145/");
  await cover.emulateMedia({ media: "print" });
  assert.ok(await cover.getByRole("heading", { level: 1 }).isVisible());
});

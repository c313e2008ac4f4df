import assert from "node:assert/strict";
import { assertAccessible, assertFitsWidth, browserTest, field, ready } from "./harness.mjs";

const openTray = async (page) => {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Dice" }).click();
  return page.getByRole("dialog", { name: "Dice" });
};
const press = async (tray, keys) => {
  for (const name of keys.split(" ")) await tray.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true }).click();
};
const announces = (page, pattern) => page.getByRole("status").filter({ hasText: pattern }).waitFor({ state: "attached" });
const shows = (scope, name, value) => scope.locator(`data[data-field="${name}"][value="${value}"]`).waitFor();
const cells = (table) => table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

browserTest("the keypad rolls, and its keys hold still", async ({ open }) => {
  const page = await open("/2145/combat/");
  const tray = await openTray(page);
  const rollKey = tray.getByRole("button", { name: "Roll", exact: true });
  const before = await rollKey.boundingBox();
  assert.ok(before.y + before.height <= page.viewportSize().height, "Roll is on the screen");
  await press(tray, "d6 d6 3 Roll");
  await announces(page, /2d6 \(\d, \d\) \+ 3 = \d+/);
  await press(tray, "4 0 d6 Explode Roll");
  await announces(page, "40d6!");
  assert.deepEqual(await rollKey.boundingBox(), before);

  await tray.getByLabel("Dice to roll").fill("4d1k3 <b>dog</b>");
  assert.equal(await tray.getByRole("alert").locator("mark").textContent(), "k3");
  assert.ok(await rollKey.isDisabled());
  assert.deepEqual(await rollKey.boundingBox(), before);
  await assertAccessible(page);
  await tray.getByLabel("Dice to roll").fill("4d1k3 # <b>dog</b>");
  await tray.getByRole("button", { name: "Use 4d1kh3" }).click();
  await tray.getByLabel("Dice to roll").press("Enter");
  await announces(page, /^3 <b>dog<\/b> · 4d1kh3/);

  await tray.getByRole("button", { name: "Log", exact: true }).click();
  await tray.getByRole("listitem").nth(2).waitFor();
  await page.goBack();
  await tray.waitFor({ state: "detached" });
});

browserTest("a favourite outlasts a reload, and rolls in one tap", async ({ open }) => {
  const page = await open("/");
  let tray = await openTray(page);
  await tray.getByLabel("Dice to roll").fill("3d1+4 rad dog");
  await tray.getByRole("button", { name: "Favourite", pressed: false }).click();
  await tray.getByRole("group", { name: "Favourites" }).waitFor();
  await page.reload();
  await ready(page);
  tray = await openTray(page);
  await tray.getByRole("button", { name: "3d1+4 rad dog" }).click();
  await announces(page, /^7 rad dog/);
  await assertAccessible(page);
  await tray.getByRole("button", { name: "Favourite", pressed: true }).click();
  await tray.getByRole("group", { name: "Favourites" }).waitFor({ state: "detached" });
});

browserTest("checks and explosions take faces from real dice", async ({ open }) => {
  const page = await open("/");
  const tray = await openTray(page);
  const enter = async (...faces) => {
    for (const [entered, face] of faces.entries()) {
      await page.locator(".faces-so-far .die").nth(entered).waitFor();
      await page.locator(".face-pad button").nth(face - 1).click();
    }
  };
  await tray.getByLabel("I roll real dice").check();
  await press(tray, "d4 Explode Roll");
  await enter(4, 4, 4, 1);
  await announces(page, /^13 .*real dice/);

  await press(tray, "dF dF + d4 Roll");
  await page.getByText("What does the Fate die show?").waitFor();
  assert.deepEqual(await page.locator(".face-pad .die").allTextContents(), ["−", "0", "+"]);
  await enter(1, 1, 3);
  await announces(page, /^1 .*− − 3/);

  await tray.getByLabel("Dice to roll").fill("9000d6");
  await press(tray, "Roll");
  await enter(6);
  await page.getByRole("button", { name: "Roll the rest for me" }).click();
  await announces(page, /^3\d{4} 9000d6/);

  await tray.getByRole("button", { name: "2145 check" }).click();
  await tray.getByLabel("What for").fill("Pick the lock");
  await tray.getByRole("button", { name: "Raise Target" }).click();
  await tray.getByRole("button", { name: "8 or under, 72%" }).waitFor();
  await tray.getByRole("spinbutton", { name: "Modifier" }).fill("-3");
  await tray.getByRole("spinbutton", { name: "Modifier" }).blur();
  await assertAccessible(page);
  await tray.getByRole("button", { name: "5 or under, 28%" }).click();
  await enter(2, 4);
  await announces(page, /^6 Pick the lock.*Fail/);
});

browserTest("the odds page follows the typing, and its address follows too", async ({ open }) => {
  const page = await open("/dice/?q=3d6");
  assert.deepEqual([await field(page, "mean"), await field(page, "min"), await field(page, "max")], ["10.5", "3", "18"]);
  await page.getByText("The figures, as a table").click();
  const table = page.locator(".chart-table");
  assert.equal((await cells(table))[7], "10 12.5% 62.5% 50%");
  await assertAccessible(page);

  await page.getByRole("textbox", { name: "Dice" }).fill("2d6!");
  await shows(page, "mean", "8.4");
  assert.equal(await field(page, "max"), "Infinity");
  assert.ok((await cells(table)).length > 24, "an open table stays whole, however long");
  await page.getByRole("textbox", { name: "Dice" }).fill("5d6>=5");
  await page.getByRole("button", { name: "Use 5d6cs>=5" }).click();
  await shows(page, "max", "5");

  for (const [i, text] of ["1d4", "2d2 [<i>]", "1d6-1"].entries()) {
    await page.getByRole("button", { name: "Compare another" }).click();
    await page.getByRole("textbox", { name: `Dice ${i + 2}` }).fill(text);
  }
  await page.getByRole("button", { name: "At most", exact: true }).click();
  await page.waitForURL(/1d6-1&chance=at-most/);
  assert.ok(await page.getByRole("button", { name: "Compare another" }).isDisabled());
  await page.reload();
  await ready(page);
  assert.equal((await cells(table))[2], "2 79.01% 50% 25% 50%");
  assert.equal(await page.locator("main i").count(), 0);
  await assertFitsWidth(page);
});

browserTest("a tap on the chart reads out that total", async ({ open }) => {
  const page = await open("/dice/?q=2d6+1");
  const chart = page.locator(".chart-area");
  await chart.click({ position: { x: (await chart.boundingBox()).width - 5, y: 100 } });
  await chart.getByText("13: 2.78%").waitFor();
  assert.deepEqual(await cells(page.locator(".odds-readout")), ["2d6+1 2.78% 2.78% 100%"]);
  await assertAccessible(page);
}, { colorScheme: "dark" });

browserTest("limits are named, and dice too heavy to chart still roll", async ({ open }) => {
  const page = await open("/dice/?q=500000d6&q=10000d1000");
  assert.match(await page.locator(".dice-fault").textContent(), /limit is 10,000/);
  await page.getByText("it can still be rolled").waitFor();
  await page.locator('[data-roll="10000d1000"]').click();
  await announces(page, /^\d{7} /);
  await assertFitsWidth(page);
});

browserTest("the tray's attribute check follows the switches that single it out", async ({ open }) => {
  const page = await open("/2145/rulings/?switches=under-or-equal,naturals");
  await page.waitForFunction(() => document.querySelector(".rulings .primary").getBoundingClientRect().bottom < innerHeight - 56);
  await page.getByRole("button", { name: "Use these rulings" }).click();
  const tray = await openTray(page);
  await tray.getByRole("button", { name: "2145 check" }).click();
  const target = async (value) => {
    await tray.getByRole("spinbutton", { name: "Target" }).fill(value);
    await tray.getByRole("spinbutton", { name: "Target" }).blur();
  };
  await target("12");
  await tray.getByRole("button", { name: "12 or under, 100%" }).waitFor();
  await tray.getByRole("button", { name: "Attribute" }).click();
  await tray.getByRole("button", { name: "11 or under, 97%" }).waitFor();
  await target("7");
  await tray.getByLabel("I roll real dice").check();
  await tray.getByRole("button", { name: "6 or under, 42%" }).click();
  await page.locator(".face-pad button").nth(2).click();
  await page.locator(".faces-so-far .die").nth(1).waitFor();
  await page.locator(".face-pad button").nth(3).click();
  await announces(page, /^7 .*Fail/);
});

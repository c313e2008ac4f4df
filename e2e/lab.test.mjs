import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, assertFitsWidth, browserTest, field, ready } from "./harness.mjs";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const figure = async (scope, name) => Number(await field(scope, name));
const showing = (page, name, value) => page.locator(`data[data-field="${name}"][value="${value}"]`).first().waitFor();
const played = (page, fights) => page.locator('.lab-results[aria-busy="false"]').getByText(`Over ${fights} simulated fights`).waitFor();
const close = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

async function enter(input, text) {
  await input.fill(text);
  await input.press("Tab");
}

async function copiedLink(page) {
  await button(page, "Copy link").click();
  await page.getByText("Link copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  return readFileSync(await download.path(), "utf8");
}

async function assertSound(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

browserTest("every weapon has its exact figures, and any cell its distribution", async ({ open }) => {
  const { weapons } = JSON.parse(readFileSync(new URL("../rules/w2145/lab/testdata/exact.json", import.meta.url)));
  const page = await open("/2145/lab/weapons/?target=8&dr=4");
  const losses = await page.locator('tr data[data-field="loss"]').evaluateAll((cells) => cells.map((cell) => Number(cell.value)));
  assert.equal(losses.length, weapons.length);
  weapons.map((weapon) => weapon.loss[4]).sort((a, b) => b - a).forEach((loss, i) => close(losses[i], loss));
  assert.match(await page.locator(".lab-dominated tr", { hasText: "Crowbar" }).textContent(), /Sledgehammer/);

  await page.getByLabel("Skill").selectOption("blunt");
  await enter(page.getByRole("spinbutton", { name: "Against DR" }), "10");
  await page.getByText("Best buys against DR 10").waitFor();
  await page.locator('.lab-page[aria-busy="false"]').waitFor();
  assert.match(page.url(), /dr=10&skill=blunt/);
  assert.match(await exported(page), /\r\nSledgehammer,blunt,12,8,10,0\.4012,0\.4012,0\.0000,/);
  await assertSound(page);

  await page.locator('.heat [data-cell="0"]').click();
  const sheet = page.getByRole("dialog", { name: "Power Sledgehammer" });
  close(await figure(sheet, "mean"), 13);
  close(await figure(sheet, "harmless"), 10 / 36);
  await assertSound(page);
}, { colorScheme: "dark" });

browserTest("a long run tightens its intervals, stops, and can be made fair", async ({ open }) => {
  const page = await open("/2145/lab/fights/?foe=wild-boar:5&fights=1000");
  await played(page, "1,000");
  const margin = async () => parseFloat((await page.locator(".lab-margin").first().textContent()).slice(1));
  const wide = await margin();
  await button(page, "Run 10,000").click();
  await played(page, "10,000");
  assert.ok((await margin()) < wide / 2);
  await assertSound(page);

  await button(page, "Make it fair").click();
  const count = await field(page, "fair");
  await assertSound(page);
  await button(page, `Use ${count} × Wild Boar`).click();
  await page.getByText(`against ${count} × Wild Boar`).waitFor();
  await played(page, "10,000");
  assert.ok((await figure(page, "death")) < 0.28);

  const long = await open("/2145/lab/fights/?foe=wild-boar:9&fights=1000000");
  await field(long, "win");
  await button(long, "Stop").click();
  await button(long, "Continue").waitFor();
  const stoppedAt = await figure(long, "fights");
  await long.waitForTimeout(300);
  assert.ok(stoppedAt < 1e6 && stoppedAt === (await figure(long, "fights")));
});

browserTest("other cores share a long run without changing its answer, even if they fail", async ({ device, expect }) => {
  async function run(sabotage) {
    const { open, context } = await device();
    await context.addInitScript(() => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
      window.shared = 0;
      window.Worker = class extends Worker {
        onMessage = this.addEventListener("message", ({ data }) => (window.shared += typeof data === "string" && data ? JSON.parse(data).Fights : 0));
      };
    });
    await sabotage?.(context);
    const page = await open("/2145/lab/fights/?foe=super-mutant:4&foe=hyena&seed=caf%E9&fights=50000");
    await played(page, "50,000");
    return { page, csv: await exported(page), shared: await page.evaluate(() => window.shared) };
  }
  expect(/thread\./);
  const unloadable = await run((context) => context.route("**/thread.*.js", (route) => route.abort()));
  const forbidden = await run((context) => context.addInitScript(() => delete window.Worker));
  const helped = await run();
  assert.ok(unloadable.shared === 0 && forbidden.shared === 0 && helped.shared > 1000, `threads played ${helped.shared} fights`);
  assert.equal(helped.csv, unloadable.csv);
  assert.equal(helped.csv, forbidden.csv);

  const ended = helped.page.workers().map((worker) => new Promise((closed) => worker.on("close", closed)));
  assert.equal(ended.length, 2);
  await helped.page.getByRole("link", { name: "Weapons", exact: true }).first().click();
  await Promise.all(ended);
});

browserTest("a stalemate is reported, in the lab and in the tracker that replays it", async ({ open }) => {
  const page = await open("/2145/lab/fights/?foe=giant-boar:1&weapon=boxing-gloves&armour=advanced-power-armor&ambush=party&fights=200");
  await played(page, "200");
  assert.ok((await figure(page, "stalemate")) > 0.9);
  await page.getByText("of these fights are stalemates").waitFor();
  await button(page, "A stalemate").click();
  await page.locator('.fight-setup .lab-verdict[aria-busy="false"]').getByText(/stalemate (100|>99|9\d)%/).waitFor();
  await page.getByRole("button", { name: "Next step" }).click();
  assert.match(page.url(), /\/2145\/fight\//);
  await page.getByText("Giant Boar").first().waitFor();
});

browserTest("a link carries the real party, and gives another device the same answer", async ({ open, device }) => {
  const page = await open("/2145/characters/new/?seed=lab");
  await page.getByRole("button", { name: /^Save/ }).first().click();
  await page.waitForURL(/sheet/);
  await page.goto(new URL("../../lab/fights/?foe=hyena:2&fights=2000&seed=tuesday", page.url()).href);
  await ready(page);
  await button(page, "My characters").click();
  await page.getByText("1 character against").waitFor();
  await played(page, "2,000");

  const other = await device();
  const there = await other.open(await copiedLink(page));
  await played(there, "2,000");
  assert.equal(await exported(there), await exported(page));

  const privateLink = await other.open(page.url());
  await privateLink.getByRole("alert").getByText("Choose the party again").waitFor();
});

browserTest("an experiment shows before and after, refuses nonsense, and is shared", async ({ open, device }) => {
  const page = await open("/2145/lab/what-if/?edit=weapons/katana&foe=wild-boar:3&fights=1000");
  const damage = page.getByRole("textbox", { name: "Damage", exact: true });
  await enter(damage, "banana");
  await page.getByRole("alert").getByText("Katana, Damage").waitFor();
  await enter(damage, "3d6+6");
  await page.locator('.lab-results[aria-busy="false"]').waitFor();
  close(await figure(page, "loss0-after"), (26 / 36) * 16.5);
  assert.ok((await figure(page, "death-after")) < (await figure(page, "death-before")) - 0.05);
  await assertSound(page);

  await page.getByText("Flip a ruling").click();
  await page.getByLabel("New skills start at rank 0").check();
  await showing(page, "loss0-after", (21 / 36) * 16.5);
  await page.locator('.lab-results[aria-busy="false"]').waitFor();
  const csv = await exported(page);
  assert.match(csv, /Katana, Damage: 1d6\+5 → 3d6\+6/);
  const there = await (await device()).open(await copiedLink(page));
  await there.locator('.lab-results[aria-busy="false"]').waitFor();
  assert.equal(await exported(there), csv);

  await there.getByText("The fight to test it in").click();
  await there.getByLabel(/^Class/).selectOption("raider");
  await there.getByText("(Raider, Katana)").waitFor();
  await there.getByLabel(/^Class/).selectOption({ label: "Any" });
  await there.getByText("(Katana)").waitFor();
  await button(there, "Play with these figures").click();
  await there.getByText("now a homebrew pack").waitFor();
  await there.goto(new URL("../weapons/", page.url()).href);
  await there.locator(".lab-name", { hasText: "Katana" }).locator(".homebrew-mark").waitFor();
});

browserTest("the report and ratings are built in, and the patch is off until switched on", async ({ open, device }) => {
  const still = await device({ javaScriptEnabled: false });
  assert.equal(await field(await still.open("/2145/playtest/", { live: false }), "dominated"), "18");
  assert.equal(await field(await still.open("/2145/bestiary/brainbot/", { live: false }), "threat"), "5");

  const page = await open("/2145/playtest/");
  await assertFitsWidth(page);
  const [printed, patched] = [await field(page, "dominated-before"), await field(page, "dominated-after")];
  const weapons = await open("/2145/lab/weapons/");
  await showing(weapons, "dominated", printed);
  await page.getByLabel("Play with the balance patch").check();
  await showing(weapons, "dominated", patched);
  await page.getByLabel("Play with the balance patch").uncheck();
  await showing(weapons, "dominated", printed);
});

browserTest("the encounter generator's verdict can make its group fair", async ({ open }) => {
  const page = await open("/2145/running/");
  const generator = page.locator(".fight-generator");
  await button(generator, "Roll a meeting").click();
  await generator.locator('.lab-verdict[aria-busy="false"] [data-field="win"]').waitFor();
  // Meetings are rolled at random, and some are with people, who have no group size to change.
  while (!(await button(generator, "Make it fair").isVisible())) {
    await generator.getByRole("button", { name: /^Roll a/ }).first().click();
    await generator.locator('.lab-verdict[aria-busy="false"] [data-field="win"]').waitFor();
  }
  await button(generator, "Make it fair").click();
  await button(page, "Use 1").click();
  await showing(generator, "number", 1);
  await button(generator, "Details").click();
  await page.getByRole("dialog").getByText("Each character's risk").waitFor();
  await assertFitsWidth(page);
});

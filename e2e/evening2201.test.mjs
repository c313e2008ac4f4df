// One evening of Wasteland 2201 on six phones, each offline after one visit.
// Characters travel by QR code, and `takes` holds each job to its taps.
import assert from "node:assert/strict";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { offlinePhones, visit } from "./basement.mjs";
import { browserTest, field, ready } from "./harness.mjs";
import { button, looksRight, panel, realDice, shows, tap, tapsFor, type } from "./player.mjs";

const NEW = "/2201/characters/new/";
const JUNO = "Juno <b>";
const dock = (page) => page.locator(".tracker-dock");
const link = (scope, name) => scope.getByRole("link", { name, exact: true }).first();
const row = (page, name) => page.locator(".fighter", { has: page.getByText(name, { exact: true }) });
const takes = async (count, steps) => assert.equal(await tapsFor(steps), count, "taps");

async function scan(camera, shown) {
  const picture = PNG.sync.read(await panel(shown).locator("svg.qr").screenshot());
  await visit(camera, jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data);
}

/** Returns the address of the town that the party will reach. */
async function prepare(gm) {
  await takes(3, async () => {
    await tap(link(gm, "a town"));
    await tap(gm, "New town", "Save");
  });
  await button(gm, "Trade here").waitFor();
  // The evening needs a town that it knows.
  await visit(gm, "/settlements/new/?seed=big&game=2201");
  await tap(gm, "Save");
  await gm.waitForURL(/\?id=/);
  const town = { address: gm.url(), name: await field(gm, "name") };
  await visit(gm, "/2201/encounter/");
  await takes(3, () => tap(gm, "Add opponents", "One: Road Bandit", "Another Road Bandit"));
  await tap(gm, "Log and options", "Real dice", "Close");
  return town;
}

async function makeJuno(page) {
  await tap(page, "Step by step");
  await type(page, "Name", JUNO);
  await tap(page, /^Next/, /^Neutral Good/, /^Next/, "Raise Constitution");
  await shows(page, "points", -1);
  await tap(page, "Lower Allure");
  await shows(page, "life", 34);
  await looksRight(page);
  await tap(page, /^Next/, "Real dice", "Roll 1 mutation");
  await page.getByLabel("Face, 1 to 100").fill("86");
  await tap(page, "Enter");
  await page.locator(".mutation-list").getByText("Sixth Finger").waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.reload();
  await ready(page);
  await tap(page, /^Next/, "Raise Medic", "Raise Medic", "Raise Guns", "Raise Guns");
  await page.locator(".line", { hasText: "Medic" }).getByText("Level 3 needs Intelligence 6; you have 5.").waitFor();
  await tap(page, /^Next/, "Add Handgun", "Buy 5");
  await shows(page, "budget", 0);
  await tap(page, /^Next/, "Save");
}

async function fight(gm) {
  await takes(1, () => tap(gm, "Add all 4 characters"));
  await takes(1, () => tap(gm, /^Roll surprise/));
  await realDice(gm, 1, 10);
  for (const victim of [JUNO, "Ash"]) {
    await takes(2, async () => {
      await tap(row(gm, victim).locator(".fighter-main"));
      await tap(dock(gm), /^Attack/);
    });
    await realDice(gm, 10, 8);
    await dock(gm).getByText(`hits ${victim} for 9`).waitFor();
  }
  const names = await gm.locator(".fighter-name").allTextContents();
  await takes(1, () => tap(dock(gm), /^Fight/));
  await realDice(gm, ...names.map((name) => (name.includes("Juno") ? 10 : name.includes("Bandit") ? 1 : 5)));
  await looksRight(gm);

  // Weapon and target are suggested, so an attack is one tap.
  await takes(1, () => tap(dock(gm), /^Attack Road Bandit 4\+, 70%/));
  await realDice(gm, 10, 3, 3, 8);
  await shows(row(gm, "Road Bandit"), "life", -20);
  await tap(gm, "Undo");
  await shows(row(gm, "Road Bandit"), "life", 34);
  await tap(gm, "Redo", "Edit Road Bandit 2", "Fled", "Close");
  await takes(2, async () => {
    await tap(dock(gm), /^Parting/);
    await tap(gm, "Treat the whole party");
  });
  await realDice(gm, 9, 9);
  await takes(1, () => tap(gm, "Take all"));
  await looksRight(gm);
}

/** Returns the name of what was bought. */
async function trade(gm, town) {
  await takes(3, async () => {
    await tap(link(gm.getByRole("navigation"), "Saved"));
    await tap(gm.getByRole("link", { name: town.name }).first());
    await tap(gm, "Trade here");
  });
  await takes(1, () => tap(panel(gm), "Update sheets"));
  await panel(gm).getByLabel("Who is trading").selectOption({ label: JUNO });
  const cheapest = panel(gm).locator("section").first().getByRole("button", { name: /^Add / }).last();
  const bought = (await cheapest.getAttribute("aria-label")).slice("Add ".length);
  await takes(4, async () => {
    await tap(cheapest);
    await tap(panel(gm).locator("section").last(), "Add Pipe", "Add Moonshine");
    await looksRight(gm);
    await tap(panel(gm), "Accept");
  });
  await panel(gm).getByText(`Done. You got: ${bought}.`).waitFor();
  await tap(gm, "Close");
  await type(gm, /^One cp in/, 2);
  await gm.locator(".town-stock").getByText("Moonshine").waitFor();
  return bought;
}

async function passThreeDays(gm) {
  await visit(gm, "/2201/clock/");
  const juno = gm.locator(".fate", { hasText: JUNO });
  await takes(3, async () => {
    await tap(gm, "Add all 4 characters", "3 days");
    await shows(juno, "life-then", 34);
    await juno.getByText(/^With no medic: unconscious in 2\sdays/).waitFor();
    await looksRight(gm);
    await tap(gm, "Pass 3 days");
  });
  await realDice(gm, 9, 9, 9, 9);
  await gm.locator(".clock-report").getByText("Life 25 → 34").waitFor();
}

browserTest("an evening of 2201, from preparation to backup", async ({ device }) => {
  const names = [JUNO, "Ash", "Bex", "Cole"];
  const paths = ["/2201/quick-start/", "/saved/", NEW, ...names.slice(1).map((name) => `${NEW}?seed=${name.toLowerCase()}`)];
  const [gm, spare, ...players] = await offlinePhones(device, paths, { deviceScaleFactor: 1.5 });
  const town = await prepare(gm);

  await takes(20, () => makeJuno(players[0]));
  for (const [i, player] of players.entries()) {
    if (i > 0) {
      await type(player, "Name", names[i]);
      await takes(1, () => tap(player, "Save"));
    }
    await takes(2, async () => {
      await tap(player, "Share");
      await scan(gm, player);
      await tap(gm, "Keep");
    });
    await gm.locator(".vitals").waitFor();
  }

  await visit(gm, "/2201/encounter/");
  await fight(gm);
  const bought = await trade(gm, town);
  await passThreeDays(gm);

  await takes(1, () => tap(gm, "Hand back"));
  await looksRight(gm);
  for (const [i, player] of players.entries()) {
    await takes(2, async () => {
      await tap(panel(gm), names[i]);
      await scan(player, gm);
      await tap(player.locator("main .primary").first());
    });
    await shows(player, "wounds", i < 2 ? 1 : 0);
  }

  await visit(gm, "/saved/");
  const [backup] = await Promise.all([gm.waitForEvent("download"), tap(gm, "Download backup")]);
  await spare.getByLabel("Choose a file").setInputFiles(await backup.path());
  await tap(spare, /^Import \d+ things/);
  await tap(spare.getByRole("link", { name: /^Juno <b>/ }));
  await shows(spare, "life-now", 34);
  assert.equal(spare.url(), players[0].url());
  for (const page of [spare, players[0]]) {
    await tap(page, "Gear");
    await page.locator(".lines").getByText(bought).waitFor();
    await tap(page, /^Wounds/);
    await page.getByText("3 days to heal, bleeding").waitFor();
  }
  await visit(spare, town.address);
  await spare.locator(".town-stock").getByText("Moonshine").waitFor();
});

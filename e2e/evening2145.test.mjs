// One evening of Wastelands 2145 on the GM's phone, four players' and a spare. Each
// visits the site once; then the server stops. `takes` holds each job to its taps.
import assert from "node:assert/strict";
import { offlinePhones, visit } from "./basement.mjs";
import { browserTest, field, ready } from "./harness.mjs";
import { assertDiceRoll, button, looksRight, panel, realDice, shows, tap, tapsFor, type } from "./player.mjs";

const NEW = "/2145/characters/new/";
const dock = (page) => page.locator(".tracker-dock");
const row = (page, name) => page.locator(".fighter", { has: page.getByText(name, { exact: true }) });
const link = (scope, name) => scope.getByRole("link", { name, exact: true }).first();
const read = async (page, ...names) => (await Promise.all(names.map((name) => field(page, name)))).join(" ");
const takes = async (count, steps) => assert.equal(await tapsFor(steps), count, "taps");

async function sharedLink(page, opener) {
  await tap(page, opener, "Copy link");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function makeAda(page) {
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
  await tap(page, /^Soldier/, /^Step 7/);
  await page.reload();
  await ready(page);
  assert.match(await button(page, /^Pistol/).innerText(), /cannot afford/);
  await tap(page, /^Rifle/, /^Medicine/, /^Survivalist/, /^Knowledge/, "Extra rank for Rifle");
  await type(page, "Knowledge speciality", "Maps");
  await tap(page, /^Next/);
  await type(page, /^Caps,/, 240);
  await tap(page, /^Next/, "Skilled");
  assert.equal(await button(page, /^Buy Sledgehammer/).count(), 0);
  await tap(page, /^Buy Wasteland Rifle/, /^Add 4/, "Armour", /^Buy Leather/, "Medicine", /^Buy Health Stim/);
  await looksRight(page);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
  assert.equal(await read(page, "str", "dex", "end", "int", "cha", "hp", "rads", "caps", "class"), "5 8 11 2 7 18 10 2 soldier");
  await tap(page, /^Luck/, "Raise Luck", "Close");
}

// A miss, a Luck reroll that binds, a two-bullet burst of 2d6-1, a knock-out and a stim, all undone.
async function practise(page) {
  await tap(page, /^Wasteland Rifle/, /^Close 60/, /^Light cover/, "Attack: 8 or under, 72% 4 of 4 loaded, 0 spare");
  await realDice(page, 4, 5);
  await tap(page, /reroll the attack/);
  await realDice(page, 4, 4, 6, 3, 3);
  assert.equal(await read(page, "damage", "ammo", "luck"), "10 2 0");
  await looksRight(page);
  await tap(page, "Close", /^HP/);
  await type(page, "Amount", 21);
  await tap(page, "Damage − DR 3");
  await page.getByText(/^Unconscious, until/).waitFor();
  await tap(page, /^Health Stim/);
  await realDice(page, 2);
  await shows(page, "hp-now", 6);
  await tap(page, "Close", /^Undo/, /^Undo/, /^Undo/);
  assert.equal(await read(page, "hp-now", "ammo", "luck"), "18 4 1");
}

// The seed in the address stands for the tap on "Roll a character", and fixes the result.
async function rollUp(page, name) {
  await type(page, "Name", name);
  // Saves are dated to the second, and their order decides whose stim the fight offers.
  await page.waitForTimeout(1000);
  await takes(1, () => tap(page, "Save"));
  await page.locator(".vitals").waitFor();
}

async function bite(gm, victim, ...faces) {
  await tap(row(gm, victim).locator(".fighter-main"));
  await tap(dock(gm), new RegExp(`^Attack ${victim}`));
  await realDice(gm, 2, 2, 6, 6, ...faces);
}

async function fight(gm) {
  await tap(gm, "Edit Bo");
  await type(panel(gm), "HP", 3);
  await assertDiceRoll(panel(gm));
  await tap(gm, "Close", "Everyone");
  await gm.getByLabel("Surprise").selectOption({ label: "The party is surprised" });
  await tap(gm, /^Start the fight/);

  await takes(2, () => bite(gm, "Ada", 6));
  assert.equal(await field(row(gm, "Ada"), "hp"), "12");
  await button(dock(gm), "Luck: Ada, poison save 12").waitFor();
  await takes(2, () => bite(gm, "Bo", 3));
  assert.match(await row(gm, "Bo").textContent(), /Unconscious .*Poisoned/);
  await looksRight(gm);
  await takes(1, () => tap(gm.locator(".tracker-prompt", { hasText: "Ada can use a Health Stim on Bo" }), "Use it"));
  await realDice(gm, 1);
  await takes(1, () => tap(gm, /^Next round/));
  for (let fighters = 0; fighters < 5; fighters++) {
    const face = 1 + ["Ada", "Bo", "Cy", "Di", "Foes"].indexOf((await panel(gm).locator(".question").textContent()).split(",")[0]);
    await realDice(gm, face, face);
  }

  await takes(2, async () => {
    await tap(dock(gm), /^Attack Giant Centipede/);
    await realDice(gm, 6, 6);
    await tap(dock(gm), /^Luck: Ada, to hit/);
    await realDice(gm, 2, 2, 6, 3, 3);
  });
  assert.match(await dock(gm).textContent(), /Ada kills Giant Centipede.*with Luck.*Bullets.*2 of 2.*2 spent, 2 left/s);
  await takes(2, () => tap(dock(gm), "Bare hands", /^Attack Giant Centipede/));
  await realDice(gm, 1, 1, 3);
  await takes(1, () => tap(dock(gm), /^End the fight Fire and poison/));
  await realDice(gm, 1, 1, 1, 1);
  await gm.getByText("The party wins").waitFor();
  await type(gm, "XP in all", 203);
  await type(gm, "Caps", 400);
  await looksRight(gm);
}

async function trade(gm) {
  await visit(gm, "/settlements/new/?seed=golden&modifier=-20");
  await tap(gm, "2145 gear", "Trade here");
  await panel(gm).getByLabel("Customer").selectOption({ label: "Ada" });
  await shows(panel(gm), "caps", 102);
  await assertDiceRoll(panel(gm));
  const ware = panel(gm).locator(".line:has(> button:enabled)").first();
  const [shelved, price] = [await ware.textContent(), parseInt(await ware.locator("small").last().textContent())];
  await takes(1, () => tap(ware.getByRole("button").last()));
  await shows(panel(gm), "caps", 102 - price);
  await looksRight(gm);
  await tap(panel(gm), /^Undo/);
  assert.equal(await ware.textContent(), shelved);
  await takes(2, () => tap(panel(gm), "Sell", "Sell Leather for 20 caps"));
  await shows(panel(gm), "caps", 122);
  await takes(1, () => tap(panel(gm), /^Hand the sheets back/));
  await panel(gm).locator("svg.qr").waitFor();
  await tap(panel(gm), "Close", "Close");
  await gm.locator(".town-stock").getByText("Leather").first().waitFor();
}

const REST = /^A night's rest/;

async function threeDays(ada, bo) {
  await takes(4, async () => {
    await tap(ada, /^HP/);
    for (const face of [1, 2, 1]) {
      await tap(ada, REST);
      await realDice(ada, face);
    }
  });
  await shows(ada, "hp-now", 16);
  await tap(ada, "Close");
  await takes(4, () => tap(bo, /^HP/, REST, REST, REST));
  assert.ok(Number(await field(bo, "hp-now")) >= Math.min(8, await field(bo, "hp")));
}

async function advance(ada) {
  await tap(ada, "Advance");
  await ada.getByLabel("Training").selectOption("Raise Rifle to 3");
  await tap(ada, "Advance to level 2");
  await realDice(ada, 4);
  await tap(ada, "Close", /^Rads/);
  await type(panel(ada), "Rads", 90);
  await tap(ada, "Take the dose", "Close", "Roll the mutation");
  await realDice(ada, 1, 6);
  await tap(ada, "Dismiss the result", "Raise Modifier");
  assert.match(await button(ada, /^Rifle 3/).innerText(), /9 or under, 83%/);

  await tap(ada, "Shop");
  await type(ada, "Find in the shop", "hunting r");
  await tap(ada, /^Hunting Rifle/);
  await type(ada, "GM's price, each", 15);
  await ada.reload();
  await ready(ada);
  await tap(ada, "Shop", "Buy Hunting Rifle for 15 caps", "Loot", "Take Rare Pelt", "Gear", /^Sell Rare Pelt/, "Play");
  assert.equal(await read(ada, "level", "hp", "str", "caps"), "2 24 6 147");
}

browserTest("an evening of 2145, from preparation to backup", async ({ device }) => {
  const names = ["Bo", "Cy", "Di"];
  const [gm, spare, ...players] = await offlinePhones(device, ["/2145/adventure/", "/saved/", NEW, ...names.map((name) => `${NEW}?seed=${name}`)]);
  const [ada, bo] = players;
  await takes(2, async () => {
    await tap(link(gm, "start this fight"));
    await tap(gm, /^Keep these foes/);
  });

  await makeAda(ada);
  await practise(ada);
  for (const [i, name] of names.entries()) await rollUp(players[i + 1], name);
  for (const player of players) {
    await takes(3, async () => {
      await visit(gm, await sharedLink(player, "Share"));
      await tap(gm, "Keep");
    });
  }

  await visit(gm, "/saved/");
  await tap(gm.locator('a[href*="?encounter="]'));
  await takes(1, () => tap(gm, "Add all saved characters"));
  await fight(gm);

  let results;
  await takes(3, async () => {
    await tap(gm, /^Write to 4 sheets/);
    results = await sharedLink(gm, "Send to all");
  });
  for (const player of players) {
    await visit(player, results);
    assert.match(await player.getByRole("row", { name: /^XP/ }).innerText(), /0\s+50$/);
    await takes(1, () => tap(player, /^Apply to/));
    await player.locator(".vitals").waitFor();
  }
  await shows(bo, "hp-now", 5);
  await visit(ada, results);
  await ada.getByText("already on the sheet").waitFor();
  await tap(link(ada, "Open the sheet"));
  assert.equal(await read(ada, "hp-now", "ammo", "luck", "xp", "caps"), "12 2 0 50 102");

  await trade(gm);
  await threeDays(ada, bo);
  await advance(ada);
  await visit(gm, await sharedLink(ada, "Share"));
  await tap(gm, /^(Update|Replace mine)$/);
  await shows(gm, "level", 2);

  await visit(gm, "/saved/");
  const [backup] = await Promise.all([gm.waitForEvent("download"), tap(gm, "Download backup")]);
  await spare.getByLabel("Choose a file").setInputFiles(await backup.path());
  await takes(1, () => tap(spare, /^Import \d+ things/));
  await tap(spare.locator('a[href*="/fight/?id="]').first());
  assert.equal(await spare.getByText("Written to the sheet").count(), 4);
  await visit(spare, ada.url());
  assert.equal(await read(spare, "level", "hp", "xp", "caps"), "2 24 50 147");
});

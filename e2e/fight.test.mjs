import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertFitsWidth, browserTest, field, ready } from "./harness.mjs";
import { button, looksRight, panel, realDice, tap, tapsFor, type } from "./player.mjs";
import { backupOf, sample } from "./samples.mjs";

const FIGHT = "/2145/fight/";

const dock = (page) => page.locator(".tracker-dock");
const fighter = (page, name) => page.locator(".fighter", { has: page.getByText(name, { exact: true }) });
const heading = (page) => page.locator(".tracker-title").textContent();
const news = (page) => page.locator(".tracker-news").textContent();
const everyHP = (page) => page.locator('.fighter data[data-field="hp"]').evaluateAll((all) => all.map((figure) => figure.value));

async function overwrite(page, name, figures, more = async () => {}) {
  await tap(page, `Edit ${name}`);
  for (const [label, value] of Object.entries(figures)) await type(panel(page), label, value);
  await more();
  await tap(panel(page), "Close");
}

async function saveCharacter(page, url, seed) {
  await page.goto(`${url}2145/characters/new/?seed=${seed}`);
  await ready(page);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
}

browserTest("four characters fight Rad Dogs to the loot, in three taps an attack", async ({ open, url }) => {
  const page = await open(FIGHT);
  for (const seed of ["one", "two", "three", "four"]) await saveCharacter(page, url, seed);
  await page.goto(`${url}2145/bestiary/rad-dog/`);
  await ready(page);
  await page.getByRole("link", { name: "Start a fight" }).click();
  await tap(page, "Add all saved characters");
  const party = (await page.locator(".fighter:not(.foe) .fighter-name").allTextContents()).map((name) => name.trim());
  const dogs = await page.locator(".fighter.foe").count();
  assert.equal(party.length, 4);
  assert.ok(dogs >= 3 && dogs <= 18, `${dogs} dogs`);
  // The dice are not fixed, so make sure that the party wins, and that the first dog outlasts a volley.
  for (const name of party) {
    await overwrite(page, name, { "Max HP": 900, HP: 900 }, async () => {
      await panel(page).getByLabel("Hand over a loaded weapon").selectOption({ label: "GP Machine Gun" });
      await panel(page).locator(".line", { hasText: "GP Machine Gun" }).getByLabel("Target").fill("11");
      await page.keyboard.press("Tab");
    });
  }
  await overwrite(page, "Rad Dog 1", { "Max HP": 450, HP: 450 });
  await page.getByLabel("Surprise").selectOption({ label: "Nobody is surprised" });
  await page.locator(".lab-verdict").waitFor();
  await looksRight(page);
  await tap(page, /^Start the fight/);
  await looksRight(page);

  const armed = new Set();
  let repeats = 0;
  for (let turn = 0; !(await dock(page).getByRole("button", { name: /^End the fight/ }).count()); turn++) {
    assert.ok(turn < 300, "the fight never ends");
    const before = await heading(page);
    const name = party.find((name) => before.endsWith(`${name}’s turn`));
    const most = name && !armed.has(name) ? 3 : 1;
    const taps = await tapsFor(async () => {
      if (name && !armed.has(name)) {
        armed.add(name);
        await tap(dock(page), /^GP Machine Gun/);
        await tap(fighter(page, "Rad Dog 1").locator(".fighter-main"));
        await tap(dock(page), /^Attack Rad Dog 1 \d+% hit · <?\d+% drop/);
        assert.match(await news(page), /Rad Dog 1 .*GP Machine Gun.*Ammo 6 spent, 94 left/s);
      } else if (name) {
        await tap(dock(page).locator(".fight-roll"));
        repeats += /GP Machine Gun/.test(await news(page));
      } else {
        await tap(dock(page), /^(Auto|Next round)/);
        assert.doesNotMatch(await heading(page), before.includes("End of") ? /End of/ : new RegExp(`^${before.slice(0, 8)}.*Rad Dog`));
      }
    });
    assert.equal(taps, most);
    assert.notEqual(await heading(page), before, `${taps} taps did not pass the turn`);
  }
  assert.ok(repeats > 0, "no attack was repeated in one tap");

  await tap(dock(page), /^End the fight/);
  await page.getByText("The party wins").waitFor();
  await looksRight(page);
  const card = page.locator(".fight-survivor", { hasText: party[0] });
  const [xp, hp] = [await field(card, "xp"), await field(card, "hp")];
  assert.equal(Number(xp), Math.floor((await page.getByLabel("XP in all").inputValue()) / 4));
  await tap(dock(page), "Copy recap");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), new RegExp(`The party wins[^]*${hp} of 900 HP, \\+${xp} XP`));

  await tap(card, /^Send to player/);
  await panel(page).locator("svg.qr").waitFor();
});

browserTest("real dice, Luck, undo and a reload", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.wakeLocks = 0;
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (window.wakeLocks++, { released: false, release: () => window.wakeLocks-- }) } });
  });
  const page = await open(`${FIGHT}?monster=hyena`);
  await tap(page, "Add to the Party", "Monsters", "Add one Crocodile");
  await tap(panel(page), "Close");
  await overwrite(page, "Crocodile", { Luck: 1, Name: "<b>Zoë</b>" });
  await overwrite(page, "Hyena", { "Max HP": 50, HP: 50, Position: 2 });
  await page.getByLabel("Surprise").selectOption({ label: "The foes are surprised" });
  await tap(page, "The party", /^Start the fight/);
  assert.equal(await page.evaluate(() => window.wakeLocks), 1);
  assert.match(await heading(page), /Free round <b>Zoë<\/b>’s turn/);

  await tap(dock(page), "No cover");
  await page.reload();
  await ready(page);
  await tap(dock(page), /^Attack Hyena Damage ×2 · 28% hit/);
  assert.match(await panel(page).textContent(), /Zoë<\/b>, to hit/);
  await realDice(page, 2, 3, 1, 1);
  await panel(page).locator(".face-pad").waitFor();
  await tap(panel(page), "Roll the rest for me");
  await page.reload();
  await ready(page);
  assert.equal(await field(fighter(page, "Hyena"), "hp"), "47", "the attack should stand until Luck is spent");
  await looksRight(page);
  await tap(dock(page), /^Luck: .*damage 2$/);
  await realDice(page, 5, 6);
  assert.equal(await field(fighter(page, "Hyena"), "hp"), "29");
  assert.match(await news(page), /5 vs 5 \(7 −2 cover\).*2d6 = 11, with Luck.*22 \(surprise ×2\) − DR 1 = 21, HP 50 → 29/s);

  await dock(page).getByRole("link", { name: "Damage" }).click();
  await panel(page).waitFor();
  await page.goBack();
  const after = await everyHP(page);
  await page.reload();
  await ready(page);
  await tap(page, "Undo");
  assert.equal(await field(fighter(page, "Hyena"), "hp"), "50");
  await tap(page, "Log and options");
  await looksRight(page);
  await tap(panel(page), /^Redo up to step/);
  assert.deepEqual(await everyHP(page), after);
  await page.getByRole("link", { name: "Saved", exact: true }).click();
  await page.waitForFunction(() => window.wakeLocks === 0);
});

browserTest("the book rolls a meeting, keeps it, and has an attack to play with", async ({ open, url }) => {
  const page = await open("/2145/running/");
  const generator = page.locator(".fight-generator");
  await generator.getByLabel("Terrain").selectOption({ label: "City ruins" });
  await tap(generator, "Roll a meeting");
  const [number, distance] = [await field(generator, "number"), await field(generator, "distance")];
  await generator.locator(".lab-verdict").waitFor();
  await assertFitsWidth(page);
  await tap(generator, "Keep for later", "Start this fight");
  await page.locator(".fight-setup").waitFor();
  assert.equal(await page.locator(".fighter.foe").count(), Number(number));
  const foes = await everyHP(page);
  await tap(page, "Log and options", "New fight", "Add to the Foes", "Encounters", / off Add$/);
  assert.deepEqual(await everyHP(page), foes);
  assert.equal(await page.getByLabel("Yards apart", { exact: true }).inputValue(), distance);

  await page.goto(`${url}2145/combat/`);
  await ready(page);
  const example = page.locator(".fight-example");
  assert.equal(await field(example, "target"), "11");
  await example.getByLabel("Cover").selectOption({ label: "Well covered" });
  await tap(example, /^Roll the attack 58% hit/);
  assert.match(await example.textContent(), /Scout (hits|misses|kills|knocks out) Yeo Guai.*Ammo 3 spent, 17 left/s);
});

browserTest("pickers mark homebrew, and warn of a stim for a robot", async ({ open, url }) => {
  const page = await open(FIGHT);
  const visit = (path) => page.goto(url + path).then(() => ready(page));
  for (const [table, csv] of Object.entries({ cover: "name,modifier\nSmoke,-1", bands: "name,modifier,ranges\nAbsurd,-9,9", sizes: "name,modifier\nTiny,-3" })) {
    await visit(`homebrew/?table=2145/${table}&do=import`);
    await page.locator("main textarea").fill(csv);
    await page.locator("main .card .primary").click();
    await page.locator("main a.record").first().waitFor();
  }
  const offers = async (scope, ...names) => {
    const text = await scope.textContent();
    for (const name of names) assert.ok(text.includes(`${name} (homebrew)`), `${name} is not marked in: ${text}`);
  };
  await saveCharacter(page, url, "one");
  await tap(page, "Shop");
  for (const ware of ["Javelin", "Health Stim"]) {
    await type(page, "Find in the shop", ware);
    await tap(page, new RegExp(`^${ware}`), "Take as loot");
  }
  await tap(page, "Play", /^Javelin/);
  await offers(panel(page), "Smoke", "Absurd", "Tiny");
  await looksRight(page);

  await visit("2145/fight/?monster=hyena");
  await tap(page, "Add all saved characters", "Add to the Party", "Monsters", "Add one Protectron", "Close", /^Edit/);
  assert.match(await panel(page).getByLabel("Use Health Stim on").textContent(), /Protectron \(medicine does nothing for robots\)/);
  await tap(page, "Close");
  await page.getByLabel("Surprise").selectOption({ label: "The foes are surprised" });
  await tap(page, /^Start the fight/, "No cover", "Light cover", "Well covered");
  await offers(dock(page), "Smoke", "Absurd");
});

const finishedFight = () => JSON.parse(readFileSync(new URL("../app/saved/testdata/fixtures/2145/fight.v1.optional.json", import.meta.url)));

async function restore(page, ...records) {
  await page.getByLabel("Choose a file").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backupOf(...records)) });
  await tap(page, `Import ${records.length} things`);
}

browserTest("the dead are not added to a fight, and Luck is not offered once a sheet is written", async ({ open, url }) => {
  const page = await open("/saved/");
  const character = (name, changes) => {
    const record = sample("2145/character");
    return { ...record, id: name.toLowerCase(), data: { ...record.data, name, ...changes } };
  };
  const data = finishedFight();
  data.now.origins[6].character = "quick";
  await restore(page, character("Quick"), character("Late", { hp: -99 }), { kind: "2145/fight", id: "over", version: 1, revision: 1, data });
  await page.goto(`${url}2145/fight/?monster=hyena`);
  await ready(page);
  await tap(page, "Add all saved characters");
  assert.deepEqual((await page.locator(".fighter:not(.foe) .fighter-name").allTextContents()).map((name) => name.trim()), ["Quick"]);
  assert.equal(await button(page, "Add all saved characters").count(), 0);

  await page.goto(`${url}2145/fight/?id=over`);
  const luck = button(dock(page), /^Luck:/);
  await luck.waitFor();
  await tap(dock(page), /^Write to 1 sheet/);
  await luck.waitFor({ state: "detached" });
  await page.reload();
  await button(dock(page), "New fight").waitFor();
  assert.equal(await luck.count(), 0);
});

browserTest("old fights fold away under Saved, and leave only by a tap that can be undone", async ({ open, url }) => {
  const data = finishedFight();
  const fights = ["a", "b", "c"].map((id) => ({ kind: "2145/fight", id, version: 1, revision: 1, data }));
  const page = await open("/saved/");
  await restore(page, ...fights);
  const listed = page.locator('a.record[href*="/fight/"]');
  await page.getByText("Earlier: 2 finished ones").click();
  await tap(page, "Move these to the bin");
  assert.equal(await listed.count(), 1);
  await tap(page, "Undo");
  assert.equal(await listed.count(), 3);

  // This one was saved while a roll waited on Luck.
  await listed.first().click();
  await button(dock(page), "Luck: Big Ilse, medicine 12").waitFor();

  for (const monster of ["hyena", "crocodile", "rad-dog"]) {
    await page.goto(`${url}2145/fight/?monster=${monster}`);
    await page.waitForURL(/\?id=/);
  }
  await page.getByRole("link", { name: "Saved", exact: true }).click();
  await page.getByText(/Earlier: [23] unstarted ones/).waitFor();
  assert.equal(await listed.filter({ visible: true }).count(), 1);
});

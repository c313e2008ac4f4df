import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browserTest, field, ready, siteDir } from "./harness.mjs";
import { assertDiceRoll, button, looksRight, panel, realDice, shows, tap, tapsFor, type } from "./player.mjs";

const attributes = ["allure", "constitution", "dexterity", "intelligence", "perception", "strength"];

async function saveSeed(open, seed) {
  const page = await open(`/2201/characters/new/?seed=${seed}`);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
  return page;
}

async function copyLink(page) {
  await tap(page, "Share", "Copy link", "Close");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function importRows(open, table, csv) {
  const page = await open(`/homebrew/?table=2201/${table}&do=import`);
  await page.locator("[type=file]").setInputFiles({ name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await tap(page.locator("main .card .primary"));
}

browserTest("a seed is the same everywhere, and its sheet plays and prints", async ({ open, device }) => {
  const page = await saveSeed(open, "juno");
  const scores = (scope) => Promise.all([...attributes, "mutations", "life"].map((name) => field(scope, name)));
  const mine = await scores(page);
  assert.equal(mine.slice(0, 6).reduce((sum, score) => sum + Number(score), 0), 30);
  const other = await device();
  assert.deepEqual(await scores(await other.open("/2201/characters/new/?seed=juno")), mine);

  const stamina = Number(await field(page, "stamina"));
  await tap(page, "Real dice");
  await tap(page, /^Feat/);
  await realDice(page, 10);
  await page.getByRole("status").getByText(/Pass/).waitFor();
  await shows(page, "stamina-now", stamina - 1);
  await tap(page, /^Undo/);
  await shows(page, "stamina-now", stamina);
  await looksRight(page);

  await tap(page, "Train a skill");
  await tap(page, /^Taught 2 weeks: Singing/);
  await tap(page, "Study for a week");
  await tap(page, "Study for a week");
  await button(page, /^Singing 1/).waitFor();

  const paper = await open(page.url().replace("/sheet/", "/print/"));
  await paper.locator(".paper .qr-code svg").waitFor();
  const screen = await open("/2201/screen/");
  for (const printed of [paper, screen]) {
    for (const format of ["A4", "Letter"]) {
      assert.equal((await printed.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length, 1, `${printed.url()} on ${format}`);
    }
  }
});

browserTest("radiation is hidden without a Geiger counter, but still harms", async ({ open }) => {
  const page = await saveSeed(open, "juno");
  const life = Number(await field(page, "life"));
  await page.getByText("no Geiger counter").waitFor();
  await page.getByRole("link", { name: "Pass time" }).click();
  await tap(page, "Active");
  await tap(page, "GM's view");
  await page.getByLabel("Zone").selectOption("20");
  await page.locator(`data[data-field="life-then"]:not([value="${life}"])`).waitFor();
  const then = await field(page, "life-then");
  await tap(page, "GM's view");
  await shows(page, "life-then", life);
  await tap(page, "Pass 1 day");
  await shows(page, "life-now", then);
  assert.doesNotMatch(await page.locator(".clock").textContent(), /\d rads|Searing/);
  await tap(page, "Undo the time passed");
  await shows(page, "life-now", life);
});

browserTest("barter shows what closes a deal, and moves the goods", async ({ open }) => {
  const page = await open("/2201/barter/");
  for (const [side, goods] of [["Add stock", ["Handgun"]], ["Add your goods", ["Pearl Necklace", "Gold Ring", "Gold Bar"]]]) {
    await tap(page, side);
    for (const name of goods) await tap(panel(page), `Add ${name}`);
    await tap(page, "Close");
  }
  await tap(page, "Add Handgun");
  await shows(page, "asked", 63);
  assert.ok(await button(page, "Accept").isDisabled());
  await tap(page, "Add it");
  await shows(page, "offered", 65);
  await assertDiceRoll(page.locator("main"));
  await looksRight(page);
  await tap(page, "Accept");
  const yours = page.locator("section", { has: page.getByRole("heading", { name: "Your goods" }) });
  await yours.getByText("Handgun").waitFor();
  await tap(page, "Undo");
  await yours.getByText("Pearl Necklace").waitFor();
  assert.equal(await yours.getByText("Handgun").count(), 0);
});

browserTest("a homebrew weapon travels with its owner to a device without the pack", async ({ open, device }) => {
  await importRows(open, "weapons", "name,category,skill,damage,value,grams\nStop Sign,clubs,club-fighting,3d4,9,4000");
  const page = await saveSeed(open, "juno");
  await tap(page, "Gear");
  await tap(page, "Add a find");
  await panel(page).getByRole("searchbox").fill("stop sign");
  await tap(panel(page), "Add Stop Sign");
  await tap(page, "Close");

  const other = await device();
  const received = await other.open(await copyLink(page));
  await received.locator("main .primary").first().click();
  const sheet = await other.open(page.url());
  await tap(sheet, /^Stop Sign \(homebrew\) 3d4/);
  await sheet.getByRole("status").getByText(/Stop Sign/).waitFor();
});

browserTest("an encounter reaches a town, whose militia and people join the game", async ({ open }) => {
  const page = await saveSeed(open, "juno");
  await page.goto(new URL("../../quick-start/", page.url()).href);
  await tap(page.getByRole("link", { name: "Meet the bandits" }));
  await tap(page, "Add Jory Gantry");
  const bandits = await page.locator(".fighter.foe").count();
  assert.ok(bandits >= 2 && bandits <= 4, `${bandits} bandits`);
  assert.equal(await tapsFor(() => tap(page, /^In plain sight/)), 1);
  await page.locator(".side-card").getByText("The others are").waitFor();
  await tap(page, "Hard 9");
  await button(page, /^Jory Gantry coerces 10\+, 10%/).waitFor();
  await looksRight(page);

  await tap(page, "Edit Jory Gantry");
  await type(panel(page), "Life", 20);
  await tap(page, "Close", "Part", "Find a town");
  await page.waitForURL(/game=2201/);
  await page.goto(page.url().replace(/seed=[^&]*/, "seed=big"));
  const leader = await page.locator("#person-1 strong").textContent();
  await tap(page, "Open as a 2201 character");
  await page.locator(".vitals").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Name" }).inputValue(), leader);
  await page.goBack();
  await tap(page, "Put the militia in a 2201 fight", "Against the party");
  await page.locator(".fighter.foe").getByText(/guard 12/).waitFor();
  await tap(page, "Edit Jory Gantry");
  await tap(page.getByRole("link", { name: "Open the sheet" }));
  await shows(page, "life-now", 20);
});

browserTest("every die in the chapters is a chip, homebrew's too", async ({ open }) => {
  await importRows(open, "alignments", "name,text\nLucky,Changes sides every 1d6 days.");
  await importRows(open, "skills", "name,minimum,text\nDowsing,1,Finds water in 2d4 hours.");
  const page = await open("/2201/");
  const chapters = await page.locator("main ol a").evaluateAll((links) => links.map((link) => link.href));
  assert.ok(chapters.length >= 15);
  const bare = [];
  for (const address of chapters) {
    await page.evaluate((address) => document.body.appendChild(Object.assign(document.createElement("a"), { href: address })).click(), address);
    await page.waitForSelector(`.page[data-path="${new URL(address).pathname}"]`);
    bare.push(...await page.locator("main").evaluate((main) => {
      const text = main.cloneNode(true);
      text.querySelectorAll("button, code").forEach((marked) => marked.remove());
      return text.textContent.match(/.{0,20}\b\d*d\d+/g) ?? [];
    }));
    if (address.endsWith("/creation/")) {
      await page.locator('.alignment-grid [data-roll="1d6"]').waitFor();
      await tap(page, "Step by step", /^Step 2/);
      await button(page, /^Lucky Homebrew/).waitFor();
    }
  }
  assert.deepEqual(bare, []);
});

browserTest("one tap plays a pack's turns, and one undoes them, even after a reload", async ({ open }) => {
  const page = await saveSeed(open, "juno");
  await page.goto(new URL("../../encounter/?meet=cellar-rat&count=3", page.url()).href);
  await tap(page, "Add Jory Gantry", "Edit Cellar Rat 2");
  await page.getByText("Swarms one target").waitFor();
  await tap(page, "Close", "Log and options", "Real dice", "Close", /^Roll surprise/);
  await realDice(page, 1, 10);
  await tap(page, "Auto ×3");
  await realDice(page, 10, 5, 1, 10, 3);
  await page.getByText("3 attacks, 2 hits").waitFor();
  await shows(page.locator(".fighter:not(.foe)"), "life", 32);
  await button(page, /^Roll reactions/).waitFor();
  await page.reload();
  await tap(page, "Undo");
  await shows(page.locator(".fighter:not(.foe)"), "life", 38);
});

browserTest("a hand-back adds to what the player changed, and only once", async ({ open, device }) => {
  const gm = await device();
  const player = await saveSeed(open, "ash");
  const [sheet, full] = [player.url(), Number(await field(player, "life-now"))];
  const table = await gm.open(await copyLink(player));
  await tap(table, "Keep");
  await tap(player, "Gear", "Add a find");
  await assertDiceRoll(panel(player));
  await tap(panel(player), "Add Crossbow");
  await tap(player, "Close");

  async function handBack(...life) {
    await table.goto(new URL("../../encounter/", sheet).href);
    await ready(table);
    if ((await table.locator(".fighter").count()) === 0) await tap(table.locator(".encounter-recruits .primary"));
    await tap(table, /^Edit /);
    for (const left of life) await type(panel(table), "Life", left);
    await tap(table, "Close");
    await tap(table.locator(".encounter-steps button").last());
    // Opening another tool writes nothing, and so leaves undo alone.
    const stall = await gm.open("/2201/barter/");
    await stall.getByText("That is not counted here yet.").waitFor();
    await stall.close();
    assert.ok(await button(table, /^Undo/).isEnabled());
    await tap(table, "Hand back");
    return panel(table).getByLabel("Link", { exact: true }).inputValue();
  }
  const first = await handBack(full - 2, full - 5);
  const second = await handBack(full - 8);
  assert.ok(first.length < 2000, "a chat app would cut the link");
  for (const [link, life] of [[first, full - 5], [second, full - 8]]) {
    const page = await open(link);
    await looksRight(page);
    await tap(page, "Update");
    await shows(page, "life-now", life);
    await page.close();
  }
  for (const link of [first, second]) await (await open(link)).getByText("Your sheet already has all of this.").waitFor();
  await table.goto(sheet);
  await ready(table);
  await tap(table, "Share", "Hand back");
  assert.match(await panel(table).getByLabel("Link", { exact: true }).inputValue(), /characters\/back\/#/);
  await shows(player, "life-now", full - 8);
  await player.locator(".lines").getByText("Crossbow").first().waitFor();
});

browserTest("open data keeps each trader's ruling, and the chapter stamps them once", async ({ open }) => {
  const { traders } = JSON.parse(readFileSync(`${siteDir}/data/2201.json`));
  assert.deepEqual([...new Set(traders.map((trader) => trader.ruling))], ["barter"]);
  assert.equal(await (await open("/2201/trade/")).locator("table .stamp:visible").count(), 0);
});

browserTest("the clock's undo outlasts a reload, but not a change to a sheet", async ({ open }) => {
  const sheet = await saveSeed(open, "ash");
  await tap(sheet, /^Wounds/);
  await type(panel(sheet), "Life", 5);
  const clock = await open(`/2201/clock/${new URL(sheet.url()).search}`);
  await tap(clock, "7 days", /^Pass/);
  await clock.reload();
  await ready(clock);
  await clock.locator(".clock-report").getByText("Life 5 →").waitFor();
  await tap(clock, /^Undo/);
  await shows(sheet, "life-now", 5);
  await tap(clock, /^Pass/);
  await clock.goto(sheet.url());
  await ready(clock);
  await type(panel(sheet), "Life", 6);
  await clock.goBack();
  await shows(clock, "life-now", 6);
  assert.ok(await button(clock, /^Undo/).isDisabled());
});

browserTest("Auto takes a crowd twelve at a time", async ({ open }) => {
  await (await open("/2201/encounter/?meet=bald-bear&count=15&allied=1")).close();
  const page = await open("/2201/encounter/?meet=bald-bear&count=15");
  await tap(page, /^Fight/, "Auto ×12");
  await page.locator(".tracker-dock").getByText(/^12 attacks/).waitFor();
});

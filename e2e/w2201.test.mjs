import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible, assertFitsWidth, browserTest, field, ready } from "./harness.mjs";

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).first();
const tap = (scope, name) => button(scope, name).click();
const dialog = (page) => page.getByRole("dialog").last();
const shows = (scope, name, value) => scope.locator(`data[data-field="${name}"][value="${value}"]`).first().waitFor();
const attributes = ["allure", "constitution", "dexterity", "intelligence", "perception", "strength"];

async function assertSound(page) {
  await assertFitsWidth(page);
  await assertAccessible(page);
}

/** Answers the real-dice prompt, waiting for each face to be taken. */
async function callOut(page, ...faces) {
  for (const [taken, face] of faces.entries()) {
    await page.waitForFunction((count) => document.querySelectorAll(".faces-so-far .die").length === count + 1, taken);
    await page.locator(".face-pad button").nth(face - 1).click();
  }
  await page.locator(".face-pad").waitFor({ state: "detached" });
}

async function saveSeed(open, seed) {
  const page = await open(`/2201/characters/new/?seed=${seed}`);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
  return page;
}

async function visit(page, address) {
  await page.goto(address);
  await ready(page);
}

async function closeSheet(page) {
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
}

async function copyLink(page) {
  await tap(page, "Share");
  await tap(dialog(page), /^Copy link/);
  await closeSheet(page);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function makeJunoByTheSteps(page) {
  await tap(page, "Step by step");
  await page.getByRole("textbox", { name: "Name" }).fill("Juno <b>");
  await tap(page, /^Next/);
  await tap(page, /^Neutral Good/);
  await tap(page, /^Next/);
  await shows(page, "points", 24);
  await tap(page, "Start from average");
  await tap(page, "Lower Allure");
  await shows(page, "points", 1);
  await tap(page, "Raise Constitution");
  await shows(page, "life", 34);
  assert.ok(await button(page, "Raise Strength").isDisabled());
  await assertSound(page);

  await tap(page, /^Next/);
  await tap(page, "Real dice");
  await tap(page, "Roll 1 mutation");
  await page.getByLabel("Face, 1 to 100").fill("86");
  await tap(page, "Enter");
  await page.locator(".mutation-list").getByText("Sixth Finger").waitFor();
  await dialog(page).waitFor({ state: "detached" });
  await page.reload();
  await ready(page);
  await tap(page, /^Next/);
  for (const skill of ["Medic", "Medic", "Guns", "Guns"]) await tap(page, `Raise ${skill}`);
  await shows(page, "points", 9);
  await page.locator(".line", { hasText: "Medic" }).getByText("Level 3 needs Intelligence 6; you have 5.").waitFor();
  await tap(page, /^Next/);
  for (const gear of ["Handgun", "Pistol Rounds", "Pistol Rounds"]) await tap(page, `Add ${gear}`);
  await shows(page, "budget", 6);
  await tap(page, /^Next/);
  await tap(page, "Save");
  await page.locator(".vitals").waitFor();
}

async function fightABandit(page) {
  await tap(page, "Add characters");
  await tap(dialog(page), "Everyone");
  await tap(page, "Add opponents");
  await tap(page, "One: Road Bandit");
  await tap(page, "Log and options");
  await tap(page, "Real dice");
  await closeSheet(page);
  await tap(page, /^Roll surprise/);
  await callOut(page, 1, 10);
  await tap(page.locator(".fighter"), /Juno <b>/);
  await tap(page, /^Attack Juno/);
  await callOut(page, 4, 8);
  await page.locator(".tracker-news").getByText("Road Bandit hits Juno <b> for 9").waitFor();
  await tap(page, /^Roll reactions/);
  await callOut(page, 1, 5);
  await page.locator(".side-card").getByText("The others are").waitFor();
  const names = await page.locator(".fighter").allTextContents();
  await tap(page, /^Fight/);
  await callOut(page, ...names.map((name) => (name.includes("Juno <b>") ? 10 : name.includes("Bandit") ? 1 : 4)));
  await assertSound(page);

  // Weapon, target, roll: three taps.
  await tap(page, "Handgun (2)");
  await tap(page.locator(".fighter.foe"), /Road Bandit/);
  await tap(page, /^Attack Road Bandit 4\+, 70%/);
  await callOut(page, 10, 3, 3, 8);
  await shows(page.locator(".fighter.foe"), "life", -20);
  await tap(page, "Undo");
  await shows(page.locator(".fighter.foe"), "life", 34);
  await tap(page, "Redo");
  await tap(page.locator(".tracker-dock"), /^Parting/);
  await tap(page, "Take all");
  await assertSound(page);
}

/** Returns the name of what was bought. */
async function barterInTown(page) {
  await tap(page, "2201 gear");
  await tap(page, "Trade here");
  await tap(dialog(page), "Update sheets"); // The loot is still in the encounter.
  await dialog(page).getByLabel("Who is trading").selectOption({ label: "Juno <b>" });
  const cheapest = dialog(page).locator("section").first().getByRole("button", { name: /^Add / }).last();
  const bought = (await cheapest.getAttribute("aria-label")).slice("Add ".length);
  await cheapest.click();
  for (const name of ["Pipe", "Handgun"]) await tap(dialog(page).locator("section").last(), `Add ${name}`);
  await assertSound(page);
  await tap(dialog(page), "Accept");
  await dialog(page).getByText(`Done. You got: ${bought}.`).waitFor();
  await closeSheet(page);
  await page.locator(".town-stock").getByText("Pipe").waitFor();
  await page.waitForURL(/\?id=/);
  return bought;
}

async function passThreeDays(page) {
  const juno = page.locator(".fate", { hasText: "Juno <b>" });
  await tap(page, "3 days");
  await shows(juno, "life-then", 34);
  await juno.getByText("With no medic: unconscious in 1 day 1 h, critical in 1 day 11 h, dead in 1 day 16 h.").waitFor();
  await page.getByText(/Assumes that .* treats each wound on try 1/).waitFor();
  await assertSound(page);
  await tap(page, "Pass 3 days");
  await callOut(page, 4, 9, 6);
  await page.locator(".clock-report").getByText("Life 25 → 34").waitFor();
}

browserTest("a whole evening, with the GM offline", async ({ open, device, url }) => {
  const gm = await device({ serviceWorkers: "allow" });
  const page = await gm.open("/2201/");

  const player = await open("/2201/characters/new/");
  await makeJunoByTheSteps(player);
  const [junoSheet, links] = [player.url(), [await copyLink(player)]];
  for (const seed of ["ash", "bex", "cole"]) {
    await visit(player, `${url}2201/characters/new/?seed=${seed}`);
    await tap(player, "Save");
    links.push(await copyLink(player));
  }

  await page.waitForSelector("html[data-offline-ready]", { state: "attached" });
  await gm.context.setOffline(true);
  for (const link of links) {
    await visit(page, link);
    await page.locator("main .primary").first().click();
    await page.locator(".vitals").waitFor();
  }
  await visit(page, `${url}2201/encounter/`);
  await fightABandit(page);
  const town = await gm.open("/settlements/new/?seed=big");
  const bought = await barterInTown(town);
  await page.bringToFront();
  await tap(page, /^Pass time/);
  await passThreeDays(page);

  await page.getByRole("navigation").getByRole("link", { name: "Saved", exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download backup")]);
  const clean = await (await device()).open("/saved/");
  await clean.getByLabel("Choose a file").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: await readFile(await download.path()) });
  await tap(clean, /^Import \d+ things/);
  await clean.getByRole("link", { name: /^Juno <b>/ }).click();
  await shows(clean, "life-now", 34);
  assert.equal(clean.url(), junoSheet);
  await tap(clean, "Gear");
  await clean.locator(".lines").getByText(bought).waitFor();
  await tap(clean, /^Wounds/);
  await clean.getByText("3 days to heal, bleeding").waitFor();
  await visit(clean, town.url());
  await clean.locator(".town-stock").getByText("Pipe").waitFor();

  await tap(clean, "Put the militia in a 2201 fight");
  await tap(clean, "Against the party");
  await clean.locator(".fighter.foe").getByText(/guard 12/).waitFor();
  await visit(clean, `${url}settlements/new/?seed=another`);
  const leader = await clean.locator("#person-1 strong").textContent();
  await tap(clean, "Open as a 2201 character");
  await clean.locator(".vitals").waitFor();
  assert.equal(await clean.getByRole("textbox", { name: "Name" }).inputValue(), leader);
});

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
  await callOut(page, 10);
  await page.getByRole("status").getByText(/Pass/).waitFor();
  await shows(page, "stamina-now", stamina - 1);
  await tap(page, /^Undo/);
  await shows(page, "stamina-now", stamina);
  await assertSound(page);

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
    for (const name of goods) await tap(dialog(page), `Add ${name}`);
    await closeSheet(page);
  }
  await tap(page, "Add Handgun");
  await shows(page, "asked", 63);
  assert.ok(await button(page, "Accept").isDisabled());
  await tap(page, "Add it");
  await shows(page, "offered", 65);
  await assertSound(page);
  await tap(page, "Accept");
  const yours = page.locator("section", { has: page.getByRole("heading", { name: "Your goods" }) });
  await yours.getByText("Handgun").waitFor();
  await tap(page, "Undo");
  await yours.getByText("Pearl Necklace").waitFor();
  assert.equal(await yours.getByText("Handgun").count(), 0);
});

browserTest("a homebrew weapon travels with its owner to a device without the pack", async ({ open, device }) => {
  const brew = await open("/homebrew/?table=2201/weapons&do=import");
  const csv = "name,category,skill,damage,value,grams\nStop Sign,clubs,club-fighting,3d4,9,4000";
  await brew.locator("[type=file]").setInputFiles({ name: "weapons.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await brew.locator("main .card .primary").click();
  const page = await saveSeed(open, "juno");
  await tap(page, "Gear");
  await tap(page, "Add a find");
  await dialog(page).getByRole("searchbox").fill("stop sign");
  await tap(dialog(page), "Add Stop Sign");
  await closeSheet(page);

  const other = await device();
  const received = await other.open(await copyLink(page));
  await received.locator("main .primary").first().click();
  const sheet = await other.open(page.url());
  await tap(sheet, /^Stop Sign \(homebrew\) 3d4/);
  await sheet.getByRole("status").getByText(/Stop Sign/).waitFor();
});

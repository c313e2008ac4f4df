// What goes wrong on game night. saved.test.mjs has the Saved page's own faults,
// start.test.mjs a failed start and a panic, and offline.test.mjs a broken update.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { crc32, deflateRawSync } from "node:zlib";
import { browserTest, ready, siteDir } from "./harness.mjs";
import { go, markup, releaseMonkey } from "./monkey.mjs";
import { backupOf, sample, samples, storedForm } from "./samples.mjs";
import { serve } from "./server.mjs";

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).first();
const alert = (page, text) => page.getByRole("alert").filter({ hasText: text }).first().waitFor();
const drawn = (page) => page.evaluate(() => window.monkey.frame().then(window.monkey.frame));
const stored = (page) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => /:(record|bin)\//.test(key)).sort());
const store = (page, pairs) => page.evaluate((pairs) => pairs.forEach((pair) => localStorage.setItem(...pair)), pairs);
const paste = (page, text) => page.evaluate((text) => window.monkey.enter(document.querySelector("textarea.paste"), text), text);

async function tap(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await drawn(page);
  }
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

/** Opens the Saved page on a device that holds these records. */
async function holding({ open, context }, records) {
  await releaseMonkey(context, "faults");
  const page = await open("/saved/");
  await paste(page, backupOf(...records));
  await tap(page, /^Import \d+ things/);
  return page;
}

// Each kind's own screen, the taps that reach one of its text fields, and that field.
const screens = [
  { kind: "2145/character", address: "/2145/characters/sheet/?id=sample", taps: [], label: "Notes" },
  { kind: "2201/character", address: "/2201/characters/sheet/?id=sample", taps: ["Record"], label: "Notes" },
  { kind: "2145/fight", address: "/2145/fight/?id=sample", taps: ["Log and options"], label: "Name of the fight" },
  { kind: "settlements/town", address: "/settlements/new/?id=sample", taps: [], label: "Notes" },
  { kind: "homebrew/pack", address: "/homebrew/?pack=sample", taps: [], label: "About" },
];
const records = screens.map(({ kind }) => sample(kind));
const fieldOf = (page, { label }) => page.getByRole("textbox", { name: label, exact: true });

async function visit(page, screen) {
  await go(page, screen.address);
  await tap(page, ...screen.taps);
}

async function write(page, screen, text) {
  await fieldOf(page, screen).fill(text);
  await fieldOf(page, screen).blur();
  await drawn(page);
}

const reads = async (page, screen, text) => page.waitForFunction(([field, text]) => field.value === text, [await fieldOf(page, screen).elementHandle(), text]);

async function backup(page) {
  await go(page, "/saved/");
  return JSON.parse(await download(page, "Download backup")).records;
}

const holds = (file, kind, text, reason) => file.some((record) => record.kind === kind && record.bin?.reason === reason && JSON.stringify(record.data).includes(text));

const tracker = (page) => page.locator(".tracker-title, .fighter, .tracker-news").allTextContents();

async function midFight(page) {
  await go(page, "/2145/fight/?monster=hyena");
  await tap(page, "Add to the Party", "Monsters", "Add one Crocodile", "Close", /^Start the fight/);
  const start = await tracker(page);
  await tap(page, /^Auto/);
  const later = await tracker(page);
  assert.notDeepEqual(later, start);
  return { start, later };
}

async function kill(page) {
  const devtools = await page.context().newCDPSession(page);
  devtools.send("Page.crash").catch(() => {}); // The answer never comes.
  await page.waitForEvent("crash");
  await page.close();
}

browserTest("a tab killed mid-fight opens where it was, and can still undo", async (device) => {
  const page = await holding(device, [sample("2201/encounter"), sample("homebrew/pack")]);
  await go(page, "/2201/encounter/");
  const earlier = await tracker(page);
  await page.locator(".tracker-dock .primary").first().click();
  await drawn(page);
  const encounter = await tracker(page);
  assert.notDeepEqual(encounter, earlier);

  // A phone hides a tab before it kills it, and the field has not been left.
  const pack = screens.at(-1);
  await visit(page, pack);
  await fieldOf(page, pack).fill("Half a thou");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const { start, later } = await midFight(page);
  await kill(page);

  const next = await device.open("/2145/fight/");
  assert.deepEqual(await tracker(next), later);
  await tap(next, "Undo");
  assert.notDeepEqual(await tracker(next), later);
  while (String(await tracker(next)) !== String(start)) await tap(next, "Undo");
  await go(next, "/2201/encounter/");
  assert.deepEqual(await tracker(next), encounter);
  await visit(next, pack);
  await reads(next, pack, "Half a thou");
});

browserTest("an update that arrives mid-fight waits, and the fight goes on after it", async ({ device }) => {
  const server = await serve(siteDir);
  try {
    const phone = await device({ url: server.url, serviceWorkers: "allow" });
    await releaseMonkey(phone.context, "faults");
    const page = await phone.open("/saved/");
    await page.waitForSelector("html[data-offline-ready]", { state: "attached", timeout: 120_000 });
    const { later } = await midFight(page);
    const [installed] = await page.evaluate(() => caches.keys());
    const worker = (await readFile(`${siteDir}/sw.js`, "utf8")).replace(installed.split(":").at(-1), "next");
    server.intercept = (path, response) => path === "/sw.js" && Boolean(response.writeHead(200, { "content-type": "text/javascript" }).end(worker));
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await button(page, "Update").waitFor({ timeout: 120_000 });

    await tap(page, /^(Auto|Next round|End the fight)/);
    const latest = await tracker(page);
    assert.notDeepEqual(latest, later);
    await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
    await ready(page);
    assert.deepEqual(await tracker(page), latest);
    await page.waitForFunction(async () => String(await caches.keys()) === "wasteland:/:next");
  } finally {
    server.close();
  }
});

browserTest("two tabs on one record follow each other, and a stale edit is kept", async (device) => {
  const one = await holding(device, records);
  // A tab that the browser has frozen hears of no changes.
  await device.context.addInitScript(() => addEventListener("storage", (event) => window.frozen && event.stopImmediatePropagation()));
  const two = await device.open("/saved/");
  for (const screen of screens) {
    await Promise.all([visit(one, screen), visit(two, screen)]);
    await write(one, screen, "Heard");
    await reads(two, screen, "Heard");
    await two.evaluate(() => (window.frozen = true));
    await write(one, screen, "Unheard");
    await two.waitForFunction((kind) => localStorage.getItem(`wasteland:/:record/${kind}/sample`).includes("Unheard"), screen.kind);
    await write(two, screen, "Stale");
    await two.getByText(/another tab/i).first().waitFor();
    await reads(two, screen, "Unheard");
    await two.evaluate(() => (window.frozen = false));
  }
  const file = await backup(one);
  for (const { kind } of screens) assert.ok(holds(file, kind, "Unheard") && holds(file, kind, "Stale", "conflict"), kind);
});

const longer = (kind) => `Longer than any ${kind} was before this change`;

browserTest("with storage full, every screen goes on, and saves once there is room", async (device) => {
  const page = await holding(device, [...records, { ...sample("homebrew/pack"), id: "spare", data: { name: "Spare", about: "x".repeat(9000), entries: [] } }]);
  for (const screen of screens) {
    await visit(page, screen);
    await write(page, screen, "Short");
  }
  const before = await stored(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(String(n), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  for (const screen of screens) {
    await visit(page, screen);
    await write(page, screen, longer(screen.kind));
    if (screen === screens[0]) await page.locator(".notice", { hasText: "Not saved" }).waitFor();
    await alert(page, "full or blocked");
    await reads(page, screen, longer(screen.kind));
  }
  const file = await backup(page);
  for (const { kind } of screens) assert.ok(holds(file, kind, longer(kind)), kind);
  await tap(page, "Delete Spare");
  assert.deepEqual(await stored(page), before);

  const [leaving] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await leaving.dismiss();
  await tap(page, "Erase Spare", "Erase");
  await page.locator(".storage-warning").waitFor({ state: "detached" });
  const after = String(await stored(page));
  for (const { kind } of screens) assert.ok(after.includes(longer(kind)), kind);
});

browserTest("with storage blocked, every screen goes on, and a backup holds the work", async (device) => {
  await releaseMonkey(device.context, "faults");
  await device.context.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }));
  const page = await device.open("/saved/");
  await paste(page, backupOf(...records));
  await tap(page, /^Import \d+ things/);
  for (const screen of screens) {
    await visit(page, screen);
    await write(page, screen, longer(screen.kind));
    await alert(page, "full or blocked");
  }
  const file = await backup(page);
  for (const { kind } of screens) assert.ok(holds(file, kind, longer(kind)), kind);
});

browserTest("whatever storage holds, the app starts, names what it cannot open, and leaves it alone", async (device) => {
  await releaseMonkey(device.context, "faults");
  const page = await device.open("/saved/");
  const preferences = ["log", "theme", "text", "last-backup", "settlement-habits", "settlement-draft", "2145/fight", "2145/party", "2145/real-dice", "2145/fight-draft", "record/", "record/x", "bin/~~~"];
  const spoilers = [
    [/is damaged/, (record) => storedForm(record).slice(0, -9)],
    [/is damaged/, (record) => storedForm({ ...record, data: [[]] })],
    [/newer version/, (record) => storedForm({ ...record, version: 99 })],
  ];
  for (const [message, spoil] of spoilers) {
    await store(page, [...preferences.map((key) => [`wasteland:/:${key}`, '{"\0']), ...samples.map((record) => [`wasteland:/:record/${record.kind}/${record.id}`, spoil(record)])]);
    const before = await stored(page);
    await page.reload();
    await ready(page);
    for (const { address } of screens) {
      await go(page, address);
      await page.getByRole("main").getByText(message).first().waitFor();
    }
    for (const tool of ["/2145/characters/", "/2145/characters/new/", "/2145/fight/", "/2201/characters/new/", "/2201/encounter/", "/2201/clock/", "/2201/barter/", "/settlements/new/", "/homebrew/", "/search/?q=sample"]) await go(page, tool);
    assert.equal((await backup(page)).length, before.length);
    assert.deepEqual(await stored(page), before);
  }
});

function link(kind, body, version = 1) {
  const packed = deflateRawSync(`j ${kind} sample ${version} 1 0\n${body}`);
  const head = Buffer.alloc(6);
  head.writeUInt16BE(packed.length);
  head.writeUInt32BE(crc32(packed), 2);
  return `/saved/receive/#w1.${Buffer.concat([head, packed]).toString("base64url")}`;
}

browserTest("a bad link or backup names its fault, and changes nothing", async (device) => {
  const page = await holding(device, records);
  const before = await stored(page);
  const { kind, data } = sample("2145/character");
  const sound = link(kind, JSON.stringify(data));
  const links = [
    [sound.slice(0, -40), "cut off"],
    [sound.replace(/(w1\..{30})(.)/, (_, start, letter) => start + (letter === "A" ? "B" : "A")), "letters were changed"],
    [sound + "A".repeat(500_000), "too big"],
    [link(kind, `{"notes":"${"x".repeat(20_000_000)}"}`), "too big"],
    [link(kind, "[".repeat(1_000_000)), "nested"],
    [link(kind, JSON.stringify(data), 99), "newer version"],
    [link("2999/starship", "{}"), "newer version"],
    [sound.replace("#w1.", "#w2."), "newer version"],
    [link(kind, JSON.stringify({ ...data, level: 1e9 })), "the level must be from 1"],
  ];
  for (const [address, fault] of links) {
    await go(page, "/about/");
    await go(page, address);
    await alert(page, fault);
  }
  await go(page, links[0][0].replace("/saved/receive/", "/2145/fight/outcome/"));
  await alert(page, "cut off");

  await go(page, "/saved/");
  const files = [
    [backupOf(...records).slice(0, -200), "cut off"],
    [" ".repeat(20_000_001), "over 20 MB"],
    [backupOf(...Array(20_001).fill({})), "the limit is 20000"],
    [backupOf({ ...records[0], data: JSON.parse("[".repeat(999) + "]".repeat(999)) }), "nested"],
    [backupOf({ ...records[0], id: "../other" }), "cannot be an id"],
    [backupOf({ ...records[0], version: 99 }), "newer version"],
    ["\x89PNG\r\n", "not a backup"],
  ];
  for (const [text, fault] of files) {
    await page.getByLabel("Choose a file").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await page.locator("#preview").getByText(fault).waitFor();
  }
  assert.deepEqual(await stored(page), before);
});

const wording = /^(name|title|notes|history|appearance|about|text|speciality|trader|calling|headline|working|pack)$/;
const marked = (record) => JSON.parse(JSON.stringify(record), (key, value) => (wording.test(key) && typeof value === "string" ? markup : value));

browserTest("markup in an import stays text in pages, drawings, links, Markdown and CSV", async (device) => {
  const switches = { ...sample("homebrew/switches"), data: { on: ["sample"] } };
  const kept = samples.filter(({ kind }) => !/outcome|handback|switches/.test(kind));
  const page = await holding(device, [...kept.map(marked), switches]);
  assert.equal((await stored(page)).length, kept.length + 1);
  const staysText = async () => {
    const [injected, shown] = await page.evaluate((markup) => [
      document.querySelector("x-y, [x-z]")?.parentElement.outerHTML,
      document.body.textContent.includes(markup) || [...document.querySelectorAll("input, textarea")].some((field) => field.value === markup),
    ], markup);
    assert.deepEqual([injected, shown], [undefined, true], page.url());
  };
  const isEscaped = (markdown) => {
    assert.match(markdown, /x-y/);
    assert.doesNotMatch(markdown, /(?<!\\)(<x-y|\[a\]|&lt;)/);
  };
  const copied = async (...taps) => (await tap(page, ...taps), page.evaluate(() => navigator.clipboard.readText()));

  const pages = ["/saved/", "/search/?q=x-y", "/2145/characters/", "/2145/characters/new/", "/2145/characters/print/?id=sample", "/2145/fight/?encounter=sample", "/2145/lab/weapons/", "/2201/characters/print/?id=sample", "/2201/barter/", "/homebrew/?pack=sample"];
  for (const address of pages) {
    await go(page, address);
    await page.getByRole("main").getByText("x-y").or(page.locator("main [data-value*=x-y]")).first().waitFor({ state: "attached" });
    await staysText();
  }
  const markdowns = [
    [screens[0].address, "Record", "Copy as Markdown"],
    [screens[1].address, "Record", "Copy as Markdown"],
    [screens[2].address, "Log and options", "Copy a recap"],
    ["/2201/encounter/", "Log and options", "Copy the log"],
  ];
  for (const [address, ...taps] of markdowns) {
    await go(page, address);
    isEscaped(await copied(...taps));
    await staysText();
  }

  for (const address of ["/homebrew/?table=2145/weapons", "/homebrew/?table=2145/tables", "/2145/lab/weapons/"]) {
    await go(page, address);
    const csv = await download(page, /CSV/);
    assert.match(csv, /x-y/);
    assert.doesNotMatch(csv, /(^|,)"?=/m);
  }

  await go(page, screens[3].address);
  await staysText();
  await tap(page, "Export");
  isEscaped(await download(page, /^Markdown/));
  const drawing = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [parsed.querySelector("parsererror, x-y, [x-z]")?.outerHTML, parsed.documentElement.textContent];
  }, await download(page, /^SVG/));
  assert.equal(drawing[0], undefined);
  assert.ok(drawing[1].includes(markup));
  await go(page, await copied("Close", "Share", "Copy link").then((link) => link.slice(device.url.length - 1)));
  await page.getByRole("heading", { name: markup }).waitFor();
  await staysText();
});

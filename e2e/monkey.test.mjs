// Random taps on every tool, and on records with odd contents. For a long run:
//   MONKEY_SEED=anything MONKEY_LENGTH=20 node --test e2e/monkey.test.mjs
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { browserTest, siteDir } from "./harness.mjs";
import { go, markup, play, releaseMonkey, unlessHung } from "./monkey.mjs";
import { backupOf, extremes, oddities, printedTables, sample, samples, spoiled } from "./samples.mjs";

const seed = process.env.MONKEY_SEED ?? "ci";
const length = Number(process.env.MONKEY_LENGTH ?? 1);

const tools = [
  "/dice/?q=3d6", "/search/?q=rifle", "/homebrew/", "/homebrew/?table=2145/monsters&do=copy&row=hyena", "/homebrew/?table=2145/tables&do=import",
  "/2145/characters/new/", "/2145/characters/sheet/?id=sample", "/2145/characters/", "/2145/fight/?monster=rad-dog", "/2145/fight/?id=sample", "/2145/running/", "/2145/rulings/",
  "/2145/lab/weapons/", "/2145/lab/fights/", "/2145/lab/what-if/",
  "/2201/characters/new/", "/2201/characters/sheet/?id=sample", "/2201/encounter/", "/2201/clock/?id=sample", "/2201/barter/?id=sample",
  "/settlements/new/?seed=monkey", "/settlements/new/?id=sample", "/saved/",
];

/** Pastes a file, and takes the first choice that its preview offers. Returns false if there is none. */
const receive = (page, ...records) => page.evaluate(async (file) => {
  const { go, enter, until, frame } = window.monkey;
  await go("/saved/");
  await go("/saved/receive/");
  enter(document.querySelector("textarea.paste"), file);
  await until(() => document.querySelector("#preview > *"));
  const choice = document.querySelector("#preview button:enabled:not(.quiet)");
  const leaves = choice?.closest(".offer");
  choice?.click();
  await until(() => !leaves || !document.querySelector('article[data-path="/saved/receive/"]'));
  await frame();
  return Boolean(choice);
}, backupOf(...records));

/** A test on a device that holds every sample. A failed trial costs its tab, and the rest still run. */
function monkeyTest(name, body) {
  browserTest(name, async ({ open, context }) => {
    await releaseMonkey(context, seed);
    let page = await open("/saved/");
    assert.ok(await receive(page, ...samples));
    const faults = [];
    await body(async (what, trial) => {
      try {
        return await unlessHung(trial(page), 30 + 10 * length);
      } catch (error) {
        faults.push(`seed ${seed}, ${what}: ${error.message}`);
        await page.close();
        page = await open("/saved/");
      }
    });
    assert.equal(faults.length, 0, faults.join("\n"));
  });
}

monkeyTest("random taps on every tool raise no panic", async (attempt) => {
  for (const tool of tools) {
    await attempt(tool, async (page) => {
      await go(page, tool);
      await play(page, 15 * length);
    });
  }
});

/** Keeps the changes that an import lets through, each tried alone, without storing any. */
async function admitted(page, record, changes) {
  await page.evaluate(() => {
    window.written = [];
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = (key) => window.written.push(key.split("/").at(-1));
  });
  await receive(page, ...changes.map((change, i) => ({ ...spoiled(record, [change]), id: `odd${i}` })));
  const written = await page.evaluate(() => ((Storage.prototype.setItem = window.setItem), window.written));
  return changes.filter((_, i) => written.includes(`odd${i}`));
}

let shuffles = 0;
const shuffled = (list) => list.map((item) => [createHash("md5").update(seed + shuffles++).digest("hex"), item]).sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);

const worded = ([path, value]) => `${path.join(".")} = ${JSON.stringify(value).slice(0, 30)}`;

monkeyTest("a record with odd figures is refused, or plays without a panic", async (attempt) => {
  const together = 6;
  let revision = 1;
  for (const record of samples.filter(({ kind }) => kind.match(process.env.MONKEY_KIND))) {
    const tried = shuffled(oddities(record.data, markup)).slice(0, 2 * together * length);
    // A message is never stored, so what its check admits cannot be seen beforehand.
    const changes = record.kind === "2145/outcome" ? tried : await attempt(record.kind, (page) => admitted(page, record, tried));
    if (length > 1) console.log(`${record.kind} admits ${changes?.length} of ${tried.length} oddities`);
    const trial = (some, taps) => attempt(`${record.kind} with ${some.map(worded).join("; ")}`, async (page) => {
      const odd = { ...spoiled(record, some), revision: (revision += 1000), updated: new Date().toISOString() };
      if (await receive(page, odd)) await play(page, taps);
    });
    for (let at = 0; at < changes?.length; at += together) await trial(changes.slice(at, at + together), 8);
    // Some figures matter only many taps in.
    for (const extreme of length > 1 && changes ? extremes : []) await trial(changes.filter(([, value]) => value === extreme), 3 * length);
  }
});

monkeyTest("a pack that bends or hides rows of every table raises no panic", async (attempt) => {
  const tables = printedTables(siteDir);
  const isTame = ([, value]) => typeof value !== "number" || Math.abs(value) <= 1e6;
  const bent = ({ row, ...key }) => ({ ...key, row: spoiled({ data: row }, shuffled(oddities(row, markup).filter(([[name]]) => name !== "id").filter(isTame)).slice(0, 1)).data });
  for (let round = 1; round <= Math.ceil(length / 4); round++) {
    // Entries that fail their checks are left out, so the rest are what a pack can really do.
    const entries = tables.flatMap((rows) => shuffled(rows).map((entry, i) => (round % 2 === 0 && i > 0 && i % 4 !== 0 && rows.length > 12 ? { ...entry, row: undefined } : bent(entry))));
    const pack = { ...sample("homebrew/pack"), revision: 1000 * round, updated: new Date().toISOString(), data: { name: "Bent", entries } };
    await attempt(`pack ${round}`, async (page) => {
      await receive(page, { ...sample("homebrew/switches"), data: { on: [pack.id] } });
      await receive(page, pack);
      const leftOut = Number((await page.locator("h2", { hasText: "Left out" }).locator(".tally").textContent()).replace(",", ""));
      if (length > 1) console.log(`pack ${round}: ${leftOut} of ${entries.length} entries are left out`);
      assert.ok(leftOut < 0.75 * entries.length, `${leftOut} of ${entries.length} entries are left out`);
      await page.getByRole("button", { name: "On: Bent" }).waitFor();
    });
    for (const tool of tools.filter((tool) => /^\/(2145|2201|settlements)/.test(tool))) {
      await attempt(`pack ${round}, ${tool}`, async (page) => {
        await go(page, tool);
        await play(page, length > 1 ? 40 : 6);
      });
    }
  }
});

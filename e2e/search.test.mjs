import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, assertFitsWidth, browserTest, field } from "./harness.mjs";

const settled = (page) => page.locator(".search-results:not([aria-busy])").waitFor({ state: "attached" });

/** Types a query, and returns the results once they are drawn for it. */
async function search(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page.waitForFunction((typed) => document.querySelector("#search-field").dataset.value === `[${typed}]`, text);
  await settled(page);
  return page.locator("main .hit").evaluateAll((hits) =>
    hits.map((hit) => ({ book: hit.dataset.book, title: hit.querySelector(".hit-title").textContent, href: hit.querySelector("a").getAttribute("href") })),
  );
}

browserTest("the right answer is in the top three for 95% of a player's queries", async ({ open }) => {
  const queries = readFileSync(new URL("../app/search/testdata/queries.txt", import.meta.url), "utf8")
    .split("\n").filter((line) => line && !line.startsWith("#")).map((line) => line.split(" | "));
  assert.equal(queries.length, 60);
  const page = await open("/search/");
  const missed = [];
  for (const [text, book, title] of queries) {
    const best = (await search(page, text)).slice(0, 3);
    if (!best.some((hit) => hit.book === book && new RegExp(title, "i").test(hit.title))) missed.push(`${text}: ${best.map((hit) => hit.title).join("; ")}`);
  }
  console.log([`${queries.length - missed.length} of ${queries.length} queries found in the top three`, ...missed].join("\n  "));
  assert.ok(missed.length <= queries.length * 0.05);
});

browserTest("a slash opens search, a result opens the exact place, and Back returns", async ({ open, context }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  const page = await open("/2145/");
  assert.ok(!fetched.some((url) => url.endsWith("index.bin")), "the index stays out of other pages");
  await page.keyboard.press("/");
  await page.locator("#search-field:focus").waitFor();
  await page.keyboard.type("supression");
  await page.locator(".hit-title mark", { hasText: "Suppression" }).first().waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/2145/combat/#suppression");
  await page.locator("#suppression[data-target]").waitFor();
  await page.goBack();
  await page.locator(".hit-title", { hasText: "Suppression" }).first().waitFor();
  assert.equal(await page.getByRole("searchbox").inputValue(), "supression");
});

browserTest("a hit in a table leads to its row", async ({ open }) => {
  const page = await open("/search/");
  for (const [text, anchor] of [["cracked reactor", /#row-\d+$/], ["second heartbeat", /#tables-.*-row-\d+$/]]) {
    const hits = await search(page, text);
    await page.locator("main .hit-link").nth(hits.findIndex((hit) => anchor.test(hit.href))).click();
    const row = page.locator("tr[data-target]");
    assert.match(await row.textContent(), new RegExp(text, "i"));
    const { y } = await row.boundingBox();
    assert.ok(y >= 48 && y < 600, `the row is at ${y} px`);
    await page.goBack();
  }
});

browserTest("weapons, monsters and dice roll from the results", async ({ open }) => {
  const page = await open("/search/?q=Guass");
  const first = page.locator("main .hit").first();
  const announces = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  await first.locator('[data-roll="5d6"]').click();
  await announces("Gauss Rifle");
  assert.match(await first.textContent(), /Wastelands 2145.*2,?500/);
  await search(page, "rad dog");
  await first.locator('[data-roll="1d6+2"]').click();
  await announces("Rad Dog");
  await assertAccessible(page);
  await assertFitsWidth(page);

  assert.deepEqual(await search(page, "3d1+4"), []);
  await page.getByRole("button", { name: "Roll 3d1+4" }).click();
  await announces("= 7");
  assert.deepEqual(await search(page, "<xyzzy>"), []);
  await page.getByText("Nothing found").waitFor();
});

browserTest("a failed index says so, and can be tried again", async ({ open, context, expect }) => {
  expect(/index\.bin/);
  await context.route("**/index.bin", (route) => route.abort(), { times: 1 });
  const page = await open("/search/?q=luck");
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".hit-title", { hasText: "Luck" }).first().waitFor();
});

browserTest("homebrew and saved things are found, and hidden rows are not", async ({ open }) => {
  const page = await open("/search/?q=zoe");
  const other = await open("/homebrew/?table=2145/weapons&do=import");
  const sheet = "Name,Skill,Damage,Cost\nZoë's <b>Spanner</b>,Blunt,7d1,3\n";
  await other.getByLabel("Choose a CSV or TSV file").setInputFiles({ name: "guns.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await other.getByRole("button", { name: "Import 1 entry" }).click();
  await other.getByRole("main").getByRole("link", { name: "2145 · Weapons" }).click();
  await other.getByRole("button", { name: "Hide Key Ring" }).click();
  const town = await open("/settlements/new/?seed=search");
  await town.getByRole("button", { name: "Save", exact: true }).click();
  await town.waitForURL(/\?id=/);
  const name = await field(town, "name");

  await page.bringToFront();
  const first = page.locator("main .hit").first();
  await first.filter({ hasText: "Zoë's <b>Spanner</b>" }).getByText("Homebrew").waitFor();
  await first.locator('[data-roll="7d1"]').waitFor();
  assert.ok(!(await search(page, "key ring")).some((hit) => hit.title === "Key Ring"));
  const [saved] = await search(page, name);
  assert.deepEqual([saved.book, saved.title, new URL(saved.href, page.url()).href], ["saved", name, town.url()]);

  await page.getByRole("button", { name: "2145", exact: true }).click();
  assert.deepEqual([...new Set((await search(page, "water")).map((hit) => hit.book))], ["2145"]);
  await search(page, "spaner");
  await first.getByRole("link").first().click();
  await page.waitForURL(/2145\/weapons/);
  await page.locator('main:not(:has(.search))').getByText("Zoë's <b>Spanner</b>").first().waitFor();
});

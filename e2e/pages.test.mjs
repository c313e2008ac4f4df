// What must hold on every page of the site.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliCompressSync, constants } from "node:zlib";
import { assertFitsLargeText, assertSuitsThumbs } from "./access.mjs";
import { assertAccessible, assertFitsWidth, browserTest, siteDir } from "./harness.mjs";

const files = readdirSync(siteDir, { recursive: true }).sort();
const paths = files.filter((file) => file.endsWith("index.html")).map((file) => "/" + file.slice(0, -"index.html".length));

// Pages made from data are alike, so the slow checks take the first of each family.
const family = (path) => path.replace(/^(\/[^/]+\/[^/]+\/).+/, "$1*");
const sample = paths.filter((path, i) => paths.filter((other) => family(other) === family(path)).length < 10 || family(paths[i - 1]) !== family(path));

async function visit(page, path) {
  await page.evaluate((path) => {
    const link = Object.assign(document.createElement("a"), { href: path });
    document.body.append(link);
    link.click();
    link.remove();
  }, path);
  await page.waitForSelector(`article[data-path="${path}"]:not([aria-busy])`, { state: "attached" });
}

browserTest("every page opens cleanly, fits a phone, and has one main, one h1 and one status", async ({ open }) => {
  const page = await open("/");
  for (const path of paths) {
    await visit(page, path);
    await assertFitsWidth(page);
    const counts = await page.evaluate(() => ["main", "h1", "[role=status]"].map((selector) => document.querySelectorAll(selector).length));
    assert.deepEqual(counts, [1, 1, 1], path);
  }
});

browserTest("pages suit thumbs, text at twice its size, and a phone on its side", async ({ open }) => {
  const page = await open("/");
  const faults = [];
  const note = (fault) => faults.push(fault.message);
  for (const path of sample) {
    await visit(page, path);
    await assertSuitsThumbs(page).catch(note);
    await assertFitsLargeText(page).catch(note);
  }
  await page.setViewportSize({ width: 740, height: 360 });
  for (const path of sample) {
    await visit(page, path);
    await assertFitsWidth(page).catch(note);
  }
  assert.deepEqual(faults, []);
});

// AXE=all checks each page in both themes; otherwise the themes take turns.
for (const [turn, colorScheme] of ["light", "dark"].entries()) {
  browserTest(`axe finds nothing in the ${colorScheme} theme`, async ({ open }) => {
    const page = await open("/");
    const violations = [];
    for (const path of sample.filter((_, i) => process.env.AXE === "all" || i % 2 === turn)) {
      await visit(page, path);
      await assertAccessible(page).catch((fault) => violations.push(`${path} ${fault.actual}`));
    }
    assert.deepEqual(violations, []);
  }, { colorScheme });
}

test("downloads stay within their byte budgets", () => {
  const compressed = (pattern) => files.filter((file) => pattern.test(file)).map((file) =>
    brotliCompressSync(readFileSync(join(siteDir, file)), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }).length);
  const budgets = [[/\.wasm$/, 2_400_000], [/^assets\/boot/, 6_000], [/^assets\/styles/, 25_000], [/^2145\/combat\/index\.html$/, 20_000]];
  for (const [pattern, budget] of budgets) {
    const [size] = compressed(pattern);
    assert.ok(size <= budget, `${pattern} is ${size} bytes at brotli 5; the budget is ${budget}`);
  }
});

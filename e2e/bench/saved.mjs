// The Saved page with 500 characters, and the homebrew editor with a small and a huge pack.
import { readFile } from "node:fs/promises";
import { phone, row, tapRow, timeTap } from "./phone.mjs";

const labelled = (page, start) => page.locator(`main [aria-label^="${start}"]`).first();

async function savedPage(bench) {
  const data = JSON.parse(await readFile(new URL("../../app/saved/testdata/fixtures/2145/character.v1.json", import.meta.url)));
  const records = Array.from({ length: 500 }, (_, i) => ({ kind: "2145/character", id: `c${i}`, version: 1, revision: 1, data }));
  const buffer = Buffer.from(JSON.stringify({ format: "wasteland-field-manual", version: 1, records }));
  const { context, open } = await phone(bench);
  const first = await open("/saved/");
  const start = performance.now();
  await first.locator("[type=file]").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await first.locator(".merge").waitFor();
  const rows = [row("Preview a backup of 500 characters", performance.now() - start, "ms")];
  await first.locator(".merge .primary").click();
  await first.close();
  const page = await open("/about/");
  rows.push(
    row("First list of 500 characters", await timeTap(page.locator('a[href$="/saved/"]:visible').first(), { until: ".records" }), "ms"),
    await tapRow("Delete one of 500 characters", 20, () => timeTap(labelled(page, "Delete "))),
  );
  await context.close();
  return rows;
}

async function editor(bench, entries) {
  const { context, open } = await phone(bench);
  const page = await open("/homebrew/?table=2145/weapons&do=import");
  const lines = Array.from({ length: entries }, (_, i) => `Gun ${i},pistol,${1 + (i % 4)}d6+${i % 7},${i}`);
  const preview = await timeTap(page.locator("main textarea"), { text: `name,skill,damage,cost\n${lines.join("\n")}`, until: "main .finding" });
  await page.locator("main .card .primary").click();
  await labelled(page, "Remove ").waitFor();
  const removals = await tapRow(`Remove an entry from a pack of ${entries}`, 20, () => timeTap(labelled(page, "Remove ")));
  await page.locator("main a.record").first().click();
  const keys = await tapRow(`Type in a form, with a pack of ${entries}`, 20, (i) => timeTap(page.locator("[name=cost]"), { text: String(i) }));
  await context.close();
  return [row(`Preview a sheet of ${entries} rows`, preview, "ms"), removals, keys];
}

export const run = async (bench) => [...(await savedPage(bench)), ...(await editor(bench, 30)), ...(await editor(bench, 2000))];

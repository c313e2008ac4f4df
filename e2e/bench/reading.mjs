// Rolling in the text, turning pages, and whether memory levels off.
import { phone, row, tapRow, timeTap } from "./phone.mjs";

async function pageTurns(bench) {
  const { context, open } = await phone(bench, { serviceWorkers: "allow" });
  const { books } = await (await fetch(`${bench.url}site.json`)).json();
  const chapters = books.flatMap((book) => book.chapters.map((chapter) => chapter.path));
  const page = await open("/");
  await page.waitForSelector("html[data-offline-ready]", { state: "attached" });
  // As long as a reader takes to choose a book.
  await page.waitForTimeout(3000);
  await page.evaluate(() => document.body.prepend(Object.assign(document.createElement("a"), { id: "bench-link", textContent: "Turn" })));
  const turns = await tapRow(`Chapter change, to the first screen, each of ${chapters.length} opened once`, chapters.length, async (i) => {
    await page.locator("#bench-link").evaluate((link, path) => link.setAttribute("href", path), chapters[i]);
    const time = await timeTap(page.locator("#bench-link"), { until: `[data-path="${chapters[i]}"]` });
    await page.locator("article[aria-busy]").waitFor({ state: "detached" });
    return time;
  }, 100);
  await context.close();
  return turns;
}

async function memoryGrowth(bench) {
  const { context } = await phone(bench);
  await context.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => instantiate(...args).then((instance) => (window.instance = instance));
  });
  const page = await context.newPage();
  await page.goto(`${bench.url}2145/combat/`);
  await page.waitForSelector("html[data-ready]", { state: "attached" });
  const devtools = await context.newCDPSession(page);
  async function megabytesAfter(pages) {
    await page.evaluate(async (pages) => {
      const pause = () => new Promise((later) => setTimeout(later));
      const chapters = (await (await fetch("/site.json")).json()).books.flatMap((book) => book.chapters);
      for (let turn = 0; turn < pages; turn++) {
        const link = document.body.appendChild(document.createElement("a"));
        link.href = chapters[turn % chapters.length].path;
        link.click();
        link.remove();
        while (!document.querySelector(`[data-path="${link.pathname}"]:not([aria-busy])`)) await pause();
        const chip = document.body.appendChild(document.createElement("button"));
        chip.dataset.roll = "2d6";
        for (let roll = 0; roll < 10; roll++) chip.click(), await pause();
        chip.remove();
      }
    }, pages);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return (usedSize + (await page.evaluate(() => window.instance.exports.mem.buffer.byteLength))) / 1e6;
  }
  const [half, whole] = [await megabytesAfter(250), await megabytesAfter(250)];
  return row(`Memory growth over the second half of 5,000 rolls and 500 page changes (to ${whole.toFixed(0)} MB)`, whole - half, "MB");
}

export async function run(bench) {
  const { context, open } = await phone(bench);
  const page = await open("/2145/combat/");
  const rolls = await tapRow("Tap a chip", 220, (i) => timeTap(page.locator("main .prose [data-roll]:visible").nth(i % 3)));
  await context.close();
  return [rolls, await pageTurns(bench), await memoryGrowth(bench)];
}

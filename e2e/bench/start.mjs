// First and cached visits to a chapter, beside a Go wasm program that does nothing.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { brotliCompressSync, constants } from "node:zlib";
import { phone, quantile, row, slow } from "./phone.mjs";

const brotli = (content) => brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });

async function serveFloor() {
  execFileSync("go", ["build", "-trimpath", "-ldflags=-s -w", "-o", ".cache/floor.wasm", "./e2e/bench/floor"], { env: { ...process.env, GOOS: "js", GOARCH: "wasm" } });
  const runtime = readFileSync(`${execFileSync("go", ["env", "GOROOT"]).toString().trim()}/lib/wasm/wasm_exec.js`);
  const start = `const go = new Go(); WebAssembly.instantiateStreaming(fetch("floor.wasm"), go.importObject)
    .then(({ instance }) => go.run(instance)).then(() => document.documentElement.setAttribute("data-ready", ""));`;
  const files = {
    "/": ["text/html", brotli('<!doctype html><script src="boot.js"></script><p>Floor')],
    "/boot.js": ["text/javascript", brotli(runtime + start)],
    "/floor.wasm": ["application/wasm", brotli(readFileSync(".cache/floor.wasm"))],
  };
  const server = createServer(({ url }, response) => {
    if (!files[url]) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": files[url][0], "content-encoding": "br", "cache-control": url === "/" ? "no-cache" : "max-age=31536000, immutable" }).end(files[url][1]);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

// Runs in the page: taps the first chip at first paint, and notes when things happen.
function stopwatch() {
  window.times = {};
  new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) window.times.live ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  new PerformanceObserver(function tap() {
    document.querySelector("[data-roll]")?.click();
    if (document.querySelector("[role=status] data")) window.times.rolled ??= performance.now();
    else if (!window.times.live) setTimeout(tap, 20);
  }).observe({ type: "paint", buffered: true });
}

async function visit(context, url) {
  const page = await context.newPage();
  await page.addInitScript(stopwatch);
  await slow(page, { network: true });
  await page.goto(url);
  await page.waitForFunction(() => window.times.live, null, { polling: 500 });
  return { page, ...(await page.evaluate(() => window.times)) };
}

async function firstAndCached(bench, url, settled) {
  const { context } = await phone(bench, { serviceWorkers: "allow" });
  const first = await visit(context, url);
  await first.page.waitForSelector(settled, { state: "attached" });
  await first.page.close();
  const cached = [];
  for (let i = 0; i < 7; i++) {
    const { page, live } = await visit(context, url);
    cached.push(live);
    await page.close();
  }
  await context.close();
  return { ...first, cached: quantile(cached, 0.5) };
}

export async function run(bench) {
  const chapter = `${bench.url}2145/combat/`;
  // Fetching it once also lets the server compress it before the clock starts.
  const wasm = await fetch(bench.url + (await (await fetch(chapter)).text()).match(/data-wasm="(.*?)"/)[1], { headers: { "accept-encoding": "br" } });
  const floorSite = await serveFloor();
  const floor = await firstAndCached(bench, floorSite.url, "html");
  floorSite.server.close();
  const ours = await firstAndCached(bench, chapter, "html[data-offline-ready]");
  const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
  return [
    row("First visit: text readable and a chip answered", ours.rolled / 1000, "s", 1),
    row("Wasm at brotli 5", wasm.headers.get("content-length") / 1e6, "MB", 1.8),
    row(`First visit: tools live (${seconds(ours.live)}; floor ${seconds(floor.live)})`, ours.live / floor.live, "× floor", 3.3),
    row(`Cached start: tools live (${seconds(ours.cached)}; floor ${seconds(floor.cached)})`, ours.cached / floor.cached, "× floor", 2),
  ];
}

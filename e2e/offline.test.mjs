import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { browserTest, ready, siteDir } from "./harness.mjs";
import { serve } from "./server.mjs";

const root = new URL("..", import.meta.url).pathname;
const scratch = mkdtempSync(join(tmpdir(), "wasteland-"));
const servers = [];
after(() => {
  servers.forEach((server) => server.close());
  rmSync(scratch, { recursive: true });
});

function build(name, ...flags) {
  execFileSync("go", ["run", "-trimpath", "./cmd/build", "-out", join(scratch, name), ...flags], { cwd: root });
  return join(scratch, name);
}

async function install(device, dir, base) {
  const server = await serve(dir, base);
  servers.push(server);
  const phone = await device({ url: server.url, serviceWorkers: "allow" });
  const page = await phone.open("/");
  await page.waitForSelector("html[data-offline-ready]", { state: "attached", timeout: 120_000 });
  return { ...phone, server, page };
}

const cutOff = (_, response) => Boolean(response.destroy());

browserTest("under a sub-path, one visit makes every page work offline", async ({ device, expect }) => {
  expect(/404|sw\.js|fetching the script/);
  const { server, page, open, context } = await install(device, build("sub", "-base", "/sub/path/"), "/sub/path/");
  await page.getByText("Ready offline.").waitFor();
  assert.deepEqual(server.requests.filter((path) => !path.startsWith("/sub/path/")), []);
  const devtools = await context.newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  assert.deepEqual([manifest.errors, JSON.parse(manifest.data).scope], [[], "/sub/path/"]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  server.intercept = cutOff;
  const chapter = await open("/2145/combat/?from=a-link#morale");
  await chapter.locator("[data-roll]").last().click();
  await chapter.getByRole("status").locator("data").waitFor();
  await chapter.locator("a[rel=next]").click();
  await chapter.waitForURL("**/sub/path/2145/radiation/");
  await (await open("/dice?q=3d6")).locator('data[data-field="mean"][value="10.5"]').first().waitFor();
  await (await open("/search/?q=guass")).getByRole("link", { name: /Gauss Rifle/ }).first().waitFor();
  await (await open("/nowhere/")).getByRole("heading", { name: "Nothing here but ash" }).waitFor();
});

browserTest("an update fetches only what changed, survives breaking off, and waits for a tap", async ({ device, expect }) => {
  expect(/Failed to fetch|ERR_EMPTY_RESPONSE|not from this version/);
  const news = "Errata arrive by pigeon.";
  cpSync(join(root, "content"), join(scratch, "content"), { recursive: true });
  for (const chapter of ["combat", "radiation"]) appendFileSync(join(scratch, `content/2145/${chapter}.md`), `\n\n${news}\n`);
  const edited = build("edited", "-content", join(scratch, "content"));
  const { server, page, open } = await install(device, siteDir);
  await page.evaluate(async () => (await caches.open("another app")).put("/other", new Response("kept")));
  const hasNews = async (path) => {
    const tab = await open(path);
    const found = await tab.getByText(news).count();
    await tab.close();
    return found === 1;
  };
  const tryUpdate = () => page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });

  server.dir = edited;
  server.requests.length = 0;
  server.intercept = (path, response) => path === "/2145/combat/" && cutOff(path, response);
  assert.equal(await tryUpdate(), "redundant");
  // A cache on the way may still hand out the last version of a page.
  server.intercept = (path, response) => path === "/2145/combat/" && Boolean(response.end("<p>stale"));
  assert.equal(await tryUpdate(), "redundant");
  server.intercept = cutOff;
  assert.deepEqual([await hasNews("/2145/combat/"), await hasNews("/2145/radiation/")], [false, false]);

  server.intercept = () => false;
  assert.equal(await tryUpdate(), "installed");
  const fetched = [...new Set(server.requests)].filter((path) => !/^\/(sw\.js|search\/index\.\w+)$/.test(path)).sort();
  assert.deepEqual(fetched, ["/2145/combat/", "/2145/combat/page.json", "/2145/radiation/", "/2145/radiation/page.json"]);
  assert.equal(await hasNews("/2145/combat/"), false);

  const other = await open("/2145/combat/");
  await other.getByRole("button", { name: "Update" }).waitFor();
  await page.bringToFront();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);
  await ready(page);
  assert.equal(await hasNews("/2145/combat/"), true);

  // The tab that still runs the old version starts afresh rather than mix the two.
  await other.getByText("updated in another tab").waitFor();
  await Promise.all([other.waitForEvent("load"), other.locator("a[rel=next]").click()]);
  await other.getByText(news).waitFor();
  const names = await page.evaluate(() => caches.keys());
  assert.deepEqual([names.length, names.includes("another app")], [2, true]);
});

browserTest("installing is explained on an iPhone, and prompted elsewhere", async ({ open, device }) => {
  const iPhone = await device({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1" });
  await (await iPhone.open("/")).getByText(/tap Share, then Add to Home Screen/).waitFor();

  const page = await open("/");
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) })));
  await page.getByRole("button", { name: "Install the manual" }).click();
  assert.ok(await page.evaluate(() => window.prompted));
});

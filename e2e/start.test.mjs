// The seconds before the wasm is live, the takeover, and what happens when it fails.
import assert from "node:assert/strict";
import { browserTest, ready } from "./harness.mjs";

/** Opens a page with the wasm held back until release() is called. */
async function openHeld({ open, context }, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/*.wasm", async (route) => {
    await released;
    await route.continue().catch(() => {});
  });
  const page = await open(path, { live: false });
  return { page, release: () => (release(), ready(page)) };
}

const total = async (page) => Number(await page.getByRole("status").locator("data").getAttribute("value"));

async function logLines(page) {
  await page.locator(".tabs").getByText("Dice").click();
  await page.getByRole("dialog").getByRole("button", { name: "Log", exact: true }).click();
  await page.getByRole("button", { name: "Copy log" }).click();
  await page.getByText("The log copied.").waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).trim().split("\n");
}

browserTest("chips roll before the wasm and after it, into one log that survives a reload", async (device) => {
  const { page, release } = await openHeld(device, "/");
  await page.locator(".first-roll").click();
  const early = await total(page);
  const faces = await page.getByRole("status").locator(".die").allTextContents();
  assert.equal(Number(faces[0]) + Number(faces[1]), early);
  assert.match(await page.getByRole("status").textContent(), early <= 7 ? /Pass/ : /Fail/);

  await release();
  assert.equal(await total(page), early);
  await page.getByRole("button", { name: "Hide the result" }).click();
  await page.locator('[data-roll="3d6"]').click();
  const late = await total(page);
  assert.equal(await page.getByRole("status").locator(".die").count(), 3);

  await page.reload();
  await ready(page);
  const lines = await logLines(page);
  assert.equal(lines.length, 2);
  assert.ok(lines[0].startsWith(`Force the vault door: 2d6 = ${early} `), lines[0]);
  assert.ok(lines[1].startsWith(`Rad dogs in the pack: 3d6 = ${late} `), lines[1]);
});

browserTest("the early draw is fair", async (device) => {
  const { page } = await openHeld(device, "/");
  const rolls = 720;
  const counts = await page.evaluate((rolls) => {
    const counts = Array(13).fill(0);
    for (let i = 0; i < rolls; i++) {
      document.querySelector(".first-roll").click();
      counts[document.querySelector("[role=status] data").value]++;
    }
    return counts;
  }, rolls);
  const expected = (total) => (rolls * (6 - Math.abs(7 - total))) / 36;
  const chiSquare = counts.reduce((sum, count, total) => (total < 2 ? sum : sum + (count - expected(total)) ** 2 / expected(total)), 0);
  // Fair dice pass this but for once in ten million runs.
  assert.ok(chiSquare < 52, `chi-square ${chiSquare} for ${counts}`);
});

browserTest("a table lights up the row that it rolls, before the wasm and after", async (device) => {
  const { page, release } = await openHeld(device, "/2145/running/");
  const table = page.locator(".roll-table").first();
  for (const step of [() => {}, release, () => {}]) {
    await table.locator("figcaption button").click();
    await step();
    const row = await table.locator(".rolled td").innerText();
    assert.ok((await page.getByRole("status").innerText()).includes(row.slice(0, 12)), row);
  }
});

browserTest("where a switch could change a check, the tap waits for the wasm", async (device) => {
  const first = await device.open("/2145/rulings/");
  await first.getByRole("button", { name: /Rival reading/ }).first().click();
  const { page, release } = await openHeld(device, "/");
  await page.locator(".first-roll").click();
  assert.match(await page.getByRole("status").innerText(), /needs the rules engine/);
  await release();
  assert.match(await page.getByRole("status").textContent(), /Pass|Fail/);
});

for (const path of ["/", "/2145/weapons/", "/2145/creation/", "/2145/combat/"]) {
  browserTest(`nothing jumps or loses the focus when the wasm takes over ${path}`, async (device) => {
    const { page, release } = await openHeld(device, path);
    const layout = () => page.evaluate(() => ({
      scroll: window.scrollY,
      focus: document.activeElement.outerHTML,
      open: document.querySelectorAll("main details[open]").length,
      tops: [...document.querySelectorAll("main h1, main h2, main .embed, main footer")].map((element) => Math.round(element.getBoundingClientRect().top)),
    }));
    await page.evaluate(() => {
      document.querySelector("main details")?.setAttribute("open", "");
      [...document.querySelectorAll("main .prose [data-roll], main .prose a")].at(-1).focus();
    });
    const before = await layout();
    await release();
    assert.deepEqual(await layout(), before);
  });
}

browserTest("a failed download raises a banner, leaves text and dice working, and Reload cures it", async ({ open, context, expect }) => {
  expect(/ERR_FAILED/);
  await context.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  const page = await open("/2145/combat/", { live: false });
  await page.getByRole("alert").getByText(/could not be loaded/).waitFor();
  await page.locator('[data-roll="1d6"]').first().click();
  assert.ok((await total(page)) >= 1);
  await page.getByRole("button", { name: "Reload" }).click();
  await ready(page);
  assert.equal(await page.getByRole("alert").count(), 0);
});

browserTest("a panic raises a banner, and the rest of the app lives on", async ({ open, expect }) => {
  expect(/nil pointer/);
  const page = await open("/");
  await page.locator(".first-roll").evaluate((chip) => (chip.dataset.rule = "check no-such-book 7 0"));
  await page.locator(".first-roll").click();
  await page.getByRole("alert").getByText(/Something went wrong/).waitFor();
  await page.getByRole("button", { name: "Not now" }).click();
  await page.locator('[data-roll="3d6"]').click();
  assert.ok((await total(page)) >= 3);
});

browserTest("with storage blocked, the app starts and rolls", async ({ open, context }) => {
  await context.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get() { throw new DOMException("denied", "SecurityError"); } });
    }
  });
  const page = await open("/");
  await page.locator(".first-roll").click();
  assert.equal((await logLines(page)).length, 1);
});

browserTest("a cached start shows the top of a chapter at once, and all of it where the address points further down", async ({ open, context, url }) => {
  await (await open("/")).waitForSelector("html[data-offline-ready]", { state: "attached" });
  await context.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const released = new Promise((release) => (window.release = release));
    WebAssembly.instantiate = (...args) => released.then(() => instantiate(...args));
  });
  const page = await open("/2145/combat/", { live: false });
  const headings = page.locator("main h2");
  const place = await headings.first().boundingBox();
  assert.ok(place && (await headings.last().isHidden()));
  await page.evaluate(() => window.release());
  await ready(page);
  assert.ok(await headings.last().isVisible());
  assert.deepEqual(await headings.first().boundingBox(), place);

  const linked = await open(`${url}2145/combat/#${await headings.last().getAttribute("id")}`, { live: false });
  assert.ok(await linked.locator("main h2").last().isVisible());
}, { serviceWorkers: "allow" });

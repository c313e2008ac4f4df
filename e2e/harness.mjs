// Serves the built site (dist/, or $SITE) and drives headless Chromium.
//
//   browserTest("what it shows", async ({ open, device }) => {
//     const page = await open("/2145/combat/");   // a 360 px phone, wasm live
//     const tab = await open("/saved/");          // a second tab of the same profile
//     const other = await device();               // a clean profile, with its own open()
//   });
//
// A test fails on any console error, uncaught exception or outside request.
// Service workers are blocked, for speed, unless a device allows them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./launch.mjs";
import { serve } from "./server.mjs";

export const siteDir = process.env.SITE ?? new URL("../dist", import.meta.url).pathname;

let shared;
after(async () => {
  await (await shared?.browser)?.close();
  await (await shared?.server)?.close();
});

export const ready = (page) => page.waitForSelector("html[data-ready]", { state: "attached" });

/** Reads a figure by its data-field. */
export const field = (scope, name) => scope.locator(`data[data-field="${name}"]`).first().getAttribute("value");

export async function assertFitsWidth(page) {
  const [content, screen] = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.clientWidth]);
  assert.ok(content <= screen, `${page.url()} is ${content} px wide on a ${screen} px screen`);
}

/** Runs axe-core on what is showing, and fails on any violation. */
export async function assertAccessible(page) {
  const { default: axe } = await import("axe-core");
  await page.evaluate(`window.axe ? undefined : void function () { ${axe.source} }()`);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  const found = violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ""}`);
  assert.deepEqual(found, [], page.url());
}

/**
 * The body gets the first device's { open, context, url }, then device(options)
 * for more, and expect(pattern) to allow a console error. Options are
 * Playwright's context options, and `url` for another server.
 */
export function browserTest(name, body, options = {}) {
  test(name, async () => {
    shared ??= { browser: launch(), server: serve(siteDir) };
    const contexts = [];
    const faults = [];
    const expected = [];

    async function device({ url, ...contextOptions } = {}) {
      url ??= (await shared.server).url;
      const context = await (await shared.browser).newContext({
        viewport: { width: 360, height: 740 },
        hasTouch: true,
        serviceWorkers: "block",
        reducedMotion: "reduce",
        permissions: ["clipboard-read", "clipboard-write"],
        ...contextOptions,
      });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      context.on("console", (message) => message.type() === "error" && faults.push(`${message.text()} (${message.location().url})`));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (/^https?:/.test(request.url()) && new URL(request.url()).origin !== new URL(url).origin) faults.push(`outside request: ${request.url()}`);
      });
      async function open(path, { live = true } = {}) {
        const page = await context.newPage();
        await page.goto(path.startsWith("/") ? url + path.slice(1) : path);
        if (live) await ready(page);
        return page;
      }
      return { open, context, url };
    }

    const unexpected = () => faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)));
    try {
      await body({ ...(await device(options)), device, expect: (pattern) => expected.push(pattern) });
    } catch (error) {
      if (unexpected().length) console.error(unexpected().join("\n"));
      throw error;
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
    }
    assert.deepEqual(unexpected(), []);
  });
}

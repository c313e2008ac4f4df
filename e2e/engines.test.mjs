// A short evening in Firefox and in WebKit. SHOTS=dir keeps a screenshot of each step.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { firefox } from "./engines/firefox.mjs";
import { eventually, session } from "./engines/session.mjs";
import { webkit } from "./engines/webkit.mjs";
import { siteDir } from "./harness.mjs";
import { serve } from "./server.mjs";

const fromGo = (file) => JSON.parse(readFileSync(new URL(`../rules/${file}`, import.meta.url), "utf8"));
const [goldenTown, labRun] = [fromGo("settlements/testdata/golden.json"), fromGo("w2145/lab/testdata/browsers.json")];

for (const [start, program] of [[firefox, "firefox-esr"], [webkit, "WebKitWebDriver"]]) {
  const skip = spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0 && `${program} is not installed`;
  test(`${start.name} starts, rolls, keeps a character, makes a town, and simulates fights offline`, { skip }, async (t) => {
    const site = await serve(siteDir);
    t.after(site.close);
    const engine = await start();
    t.after(engine.close);
    const page = session(engine);
    const ready = () => page.find("html[data-ready]");
    const figures = (...names) => page.evaluate((names) => names.map((name) => document.querySelector(`data[data-field="${name}"]`).value), names);
    async function looksRight(step) {
      if (process.env.SHOTS) writeFileSync(join(process.env.SHOTS, `${start.name}-${step}.png`), await page.screenshot());
      const faults = await page.evaluate(() => ({
        sideways: document.documentElement.scrollWidth > document.documentElement.clientWidth,
        banner: document.querySelector(".banner")?.textContent ?? "",
      }));
      assert.deepEqual(faults, { sideways: false, banner: "" }, step);
    }

    await page.resize(390, 900);
    await page.go(`${site.url}2145/combat/`);
    await ready();
    await page.tap('main [data-roll="2d6"]');
    await page.find("[role=status]", "2d6");
    await looksRight("roll");

    await page.tap(".tabs a", "Dice");
    await page.type(".tray input", "3d1+4");
    await page.tap(".roll-key");
    await page.find(".tray-result", "= 7");
    await looksRight("tray");
    await page.evaluate(() => history.back());
    await eventually("Back to close the tray", () => page.evaluate(() => !document.querySelector("[role=dialog]")));
    await page.find('article[data-path="/2145/combat/"]');

    await page.go(`${site.url}2145/characters/new/`);
    await ready();
    await page.tap("main button", "Roll a character");
    await page.find('data[data-field="hp"]');
    const character = () => figures("class", "str", "dex", "hp", "caps");
    const rolled = await character();
    await page.tap("main button", "Save");
    await page.find(".vitals");
    await page.reload();
    await ready();
    await page.find(".vitals");
    assert.deepEqual(await character(), rolled);
    await looksRight("character");

    await page.go(`${site.url}settlements/new/?seed=golden&modifier=-20`);
    await ready();
    await page.find(".town-layers");
    assert.deepEqual(await figures("name", "adults", "wealth"), [goldenTown.name, goldenTown.adults, goldenTown.wealth].map(String));
    await page.find("html[data-offline-ready]");
    await looksRight("town");

    site.close();
    await page.go(`${site.url}2145/lab/fights/?foe=${labRun.monster}:${labRun.count}&fights=1000`);
    await page.find('.lab-results[aria-busy="false"] table', "Over 1,000");
    await page.evaluate(() => {
      const { prototype } = window.Worker, { postMessage } = prototype;
      prototype.postMessage = function (order) {
        this.onmessage = ({ data }) => (window.threadPlayed ||= /^{"Fights":[1-9]/.test(data));
        postMessage.call(this, order);
      };
    });
    for (const fights of ["10,000", "100,000"]) {
      await page.tap(".lab-progress button", `Run ${fights}`);
      await page.find('.lab-results[aria-busy="false"] table', `Over ${fights}`);
    }
    assert.equal(Math.round((await figures("death"))[0] * labRun.fights), labRun.deaths);
    assert.ok(await page.evaluate(() => window.threadPlayed || navigator.hardwareConcurrency === 1), "no thread played a fight");
    await looksRight("lab");
  });
}

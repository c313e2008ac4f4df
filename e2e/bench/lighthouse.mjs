// Lighthouse's mobile scores for a chapter. It brings some 200 packages, so npx fetches it when it is first needed.
import { execFileSync } from "node:child_process";
import { chromiumFlags, findChromium } from "../launch.mjs";
import { quantile } from "./phone.mjs";

const runs = 5;

function audit(url) {
  const flags = ["--headless", ...chromiumFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const args = ["--yes", "lighthouse@12.8.2", url, "--quiet", "--no-enable-error-reporting", "--output=json", `--chrome-flags=${flags.join(" ")}`];
  return JSON.parse(execFileSync("npx", args, { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: 1e8 }));
}

export async function run(bench) {
  const reports = Array.from({ length: runs }, () => audit(`${bench.url}2145/combat/`));
  return Object.values(reports[0].categories).map(({ id, title }) => {
    const scores = reports.map((report) => Math.round(100 * report.categories[id].score));
    const value = quantile(scores, 0.5);
    return { name: `Lighthouse, ${title}, the median of ${runs} (lowest ${Math.min(...scores)})`, value, unit: "", budget: "≥ 95", met: value >= 95 };
  });
}

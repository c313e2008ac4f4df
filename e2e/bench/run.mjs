// Builds and serves the site, runs the benchmarks beside this file, and prints one table.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { launch } from "../launch.mjs";

const all = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".mjs")).map((file) => file.slice(0, -4));
const names = process.argv.length > 2 ? process.argv.slice(2) : all.filter((name) => name !== "run");

const server = spawn("go", ["run", "-trimpath", "./cmd/build", "-serve", "-keep-going", "-addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"], detached: true });
process.on("exit", () => server.exitCode ?? process.kill(-server.pid));
process.on("SIGINT", () => process.exit(1));
let url;
for await (const line of createInterface(server.stdout)) if ((url = line.match(/^Serving (\S+)/)?.[1])) break;
if (!url) await once(server, "exit").then(() => process.exit(1));

console.log("| Measure | Result | Budget | |\n|---|---|---|---|");
for (const name of names) {
  const { run } = await import(`./${name}.mjs`);
  if (!run) continue;
  const browser = await launch();
  for (const { name, value, unit, budget, met } of await run({ browser, url })) {
    const figure = typeof value === "number" ? Number(value.toPrecision(3)).toLocaleString("en") : value;
    console.log(`| ${name} | ${figure} ${unit} | ${budget ?? ""} | ${met ? "" : "missed"} |`);
  }
  await browser.close();
}
process.exit();

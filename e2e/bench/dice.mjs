// Times the dice engine in WebAssembly beside its npm peers, in the same Node.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { builderPMFCache, roll } from "@yipe/dice/builder";

const root = fileURLToPath(new URL("../..", import.meta.url));
const sampleMs = 300;

// icepool 2.2.2 needs Python, so its milliseconds were recorded once, under
// Python 3.13 on a two-core x86-64 machine. @yipe/dice gets 8d6! wrong.
const oddsCases = [
  { expr: "3d6", icepool: 0.67, yipe: () => roll(3).d(6) },
  { expr: "100d6", icepool: 89, yipe: () => roll(100).d(6) },
  { expr: "4d6kh3", icepool: 1.4, yipe: () => roll(4).d(6).keepHighest(4, 3) },
  { expr: "20d10kh5", icepool: 5.6, yipe: () => roll(20).d(10).keepHighest(20, 5) },
  { expr: "50d20kh10", icepool: 55, yipe: () => roll(50).d(20).keepHighest(50, 10) },
  { expr: "100d100", icepool: 14335, yipe: () => roll(100).d(100) },
  { expr: "8d6!", icepool: 27 },
];
const rollCases = ["2d6", "4d6kh3", "1d6+1d3+4", "10d10!", "100d6"];

// Returns the best milliseconds per call of each Go benchmark, by name.
function timeOurs() {
  const goroot = execFileSync("go", ["env", "GOROOT"], { cwd: root, encoding: "utf8" }).trim();
  const output = execFileSync(
    "go",
    ["test", "-trimpath", "-exec", join(goroot, "lib/wasm/go_js_wasm_exec"), "./rules/dice",
      "-run", "Golden", "-bench", "Odds|ParseAndRoll", "-benchtime", `${sampleMs}ms`, "-count", "2"],
    { cwd: root, encoding: "utf8", env: { ...process.env, GOOS: "js", GOARCH: "wasm" } },
  );
  const times = new Map();
  for (const [, name, ns] of output.matchAll(/^Benchmark(\S+)\s+\d+\s+([\d.]+) ns\/op/gm)) {
    times.set(name, Math.min(ns / 1e6, times.get(name) ?? Infinity));
  }
  return times;
}

// The better of two samples, as for Go, so that the peer is timed warm.
function timePeer(call, batch) {
  const sample = () => {
    const start = performance.now();
    let calls = 0;
    do {
      for (let i = 0; i < batch; i++) call();
      calls += batch;
    } while (performance.now() - start < sampleMs);
    return (performance.now() - start) / calls;
  };
  return Math.min(sample(), sample());
}

// @yipe/dice remembers its answers, and a remembered answer is not worked out.
function workOutOdds(build) {
  build().toPMF().constructor.clearCache();
  builderPMFCache.clear();
}

function row(name, ours, peer, budget) {
  const times = peer / ours;
  const micros = (ms) => `${Number((ms * 1000).toPrecision(3))} µs`;
  return { name: `${name} (${micros(ours)} against ${micros(peer)})`, value: Number(times.toFixed(1)), unit: "× faster", budget: `≥ ${budget}`, met: times >= budget };
}

export async function run() {
  const ours = timeOurs();
  return [
    ...oddsCases.map(({ expr, icepool, yipe }) => {
      const measured = yipe ? timePeer(() => workOutOdds(yipe), 1) : Infinity;
      const peer = measured < icepool ? "@yipe/dice" : "icepool as recorded";
      return row(`Odds of ${expr}, beside ${peer}`, ours.get(`Odds/${expr}`), Math.min(measured, icepool), 10);
    }),
    ...rollCases.map((expr) =>
      row(`Parse and roll ${expr}, beside rpg-dice-roller`, ours.get(`ParseAndRoll/${expr}`), timePeer(() => new DiceRoll(expr).total, 200), 2),
    ),
  ];
}

// Runs before the first paint: applies the reader's settings, answers taps
// on dice, and starts the wasm and the service worker.
import { showBanner } from "./banner.js";
import { compile, download } from "./compile.js";
import { answerEarlyTaps } from "./early-rolls.js";
import { offerInstall } from "./install.js";
import { keepOffline } from "./offline.js";
import { read } from "./storage.js";
import { suitTouchScreens } from "./touch.js";

/**
 * What the wasm reaches as window.wasteland.
 * @typedef {object} Bridge
 * @property {string} storagePrefix Starts every key, since sub-paths share an origin's storage.
 * @property {Record<string, ArrayBuffer>} files The site's index, the books' data and this page.
 * @property {boolean} outdated Set once another tab has moved to a newer version.
 * @property {() => string} handOver Gives up the early rolls, as JSON.
 * @property {(message: string) => void} crashed
 * @property {() => void} install
 * @property {(name: string) => Worker} startThread
 */

const root = document.documentElement;
const { base, page, wasm, thread, preload } = /** @type {Record<string, string>} */ (document.currentScript?.dataset);
const storagePrefix = `wasteland:${base}:`;

/** @param {string} key */
const setting = (key) => read("localStorage", storagePrefix + key);

for (const name of ["theme", "text", "switches"]) {
  root.setAttribute(`data-${name}`, setting(name));
}

/** @type {WebAssembly.Module} */
let module;

/** @type {Bridge} */
const bridge = {
  storagePrefix,
  files: {},
  outdated: false,
  handOver: answerEarlyTaps(storagePrefix + "early", Boolean(setting("switches") || setting("homebrew"))),
  crashed: (message) => fail(`Something went wrong: ${message}. What you saved is safe.`),
  install: offerInstall(),
  startThread: (name) => startThread(name, module),
};
Object.assign(window, { wasteland: bridge });
suitTouchScreens();

/** @param {string} name @param {string | WebAssembly.Module} job */
function startThread(name, job) {
  const worker = new Worker(base + thread, { name });
  worker.postMessage(job);
  return worker;
}

/** @param {string} message */
function fail(message) {
  root.setAttribute("data-failed", "");
  showBanner("alert", message, "Reload", () => location.reload());
}

/** @param {string} name @param {string} file */
async function preloadFile(name, file) {
  bridge.files[name] = await (await download(base + file)).arrayBuffer();
}

/**
 * Taking in the download costs a phone some long tasks, which would hold up the reader's taps.
 * Where an extension forbids workers, the page does it after all.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileInThread() {
  const answer = await new Promise((resolve, reject) => {
    const worker = startThread("compiler", base + wasm);
    worker.onmessage = ({ data }) => {
      worker.terminate();
      resolve(data);
    };
    worker.onerror = worker.onmessageerror = reject;
  }).catch(() => compile(base + wasm));
  if (typeof answer === "string") throw new Error(answer);
  return answer;
}

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

async function start() {
  // On a first visit the text gets the whole connection; from the cache there is nothing to wait for.
  const cached = Boolean(navigator.serviceWorker?.controller);
  if (!cached) await parsed;
  // The wasm will redraw the page in a moment, so a reader who starts at the top needs only the top laid out.
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  root.toggleAttribute("data-top-only", cached && navigation?.type === "navigate" && !location.hash);
  // @ts-expect-error Go comes from the toolchain's wasm_exec.js.
  const go = new Go();
  let instance;
  try {
    [module] = await Promise.all([
      cached ? compile(base + wasm) : compileInThread(),
      preloadFile("page.json", page),
      ...preload.split(" ").map((file) => preloadFile(file, file)),
      parsed,
    ]);
    instance = await WebAssembly.instantiate(module, go.importObject);
  } catch (error) {
    fail(`The tools could not be loaded (${/** @type {Error} */ (error).message}). You can still read, and roll the dice in the text.`);
    return;
  } finally {
    // Later, so that storing the site never slows the start. After a failure it may bring the cure.
    setTimeout(() => keepOffline(base, () => (bridge.outdated = true)), 200);
  }
  await go.run(instance).catch(console.error);
  root.removeAttribute("data-ready");
  bridge.crashed("the tools have stopped");
}

start();

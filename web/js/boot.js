// Runs before the first paint: applies the reader's settings, answers taps
// on dice, and starts the wasm and the service worker.
import { showBanner } from "./banner.js";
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
  startThread(name) {
    const worker = new Worker(base + thread, { name });
    worker.postMessage(module);
    return worker;
  },
};
Object.assign(window, { wasteland: bridge });
suitTouchScreens();

/** @param {string} message */
function fail(message) {
  root.setAttribute("data-failed", "");
  showBanner("alert", message, "Reload", () => location.reload());
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(base + file);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** @param {string} name @param {string} file */
async function preloadFile(name, file) {
  bridge.files[name] = await (await download(file)).arrayBuffer();
}

async function fetchWasm() {
  // Its name is its fingerprint, so a stored copy needs no trip through the worker.
  const stored = navigator.serviceWorker?.controller && (await caches.match(base + wasm, { ignoreVary: true }));
  const response = stored || (await download(wasm));
  // Some static servers do not know the type, and streaming insists on it.
  const type = "application/wasm";
  return response.headers.get("content-type") === type ? response : new Response(response.body, { headers: { "content-type": type } });
}

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

async function start() {
  // On a first visit the text gets the whole connection; from the cache there is nothing to wait for.
  if (!navigator.serviceWorker?.controller) await parsed;
  // @ts-expect-error Go comes from the toolchain's wasm_exec.js.
  const go = new Go();
  let instance;
  try {
    // Streamed, so that the browser checks the code while it arrives.
    [{ instance, module }] = await Promise.all([
      WebAssembly.instantiateStreaming(fetchWasm(), go.importObject),
      preloadFile("page.json", page),
      ...preload.split(" ").map((file) => preloadFile(file, file)),
      parsed,
    ]);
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

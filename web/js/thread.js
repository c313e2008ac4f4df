// Works for the page on another core. Sent the wasm's address, it compiles it;
// sent the compiled wasm, it runs it, and Go takes the messages after that.
import { compile } from "./compile.js";

/** @param {WebAssembly.Module} module */
async function run(module) {
  // @ts-expect-error Go comes from the toolchain's wasm_exec.js.
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  return module;
}

addEventListener("message", async ({ data }) => {
  if (typeof data !== "string") return run(data);
  // A browser compiles each function when it is first called, so Go rehearses its start here.
  postMessage(await compile(data).then(run).catch((error) => error.message));
}, { once: true });

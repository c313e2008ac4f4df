// Works for the page on another core. Sent the wasm's address, it compiles it;
// sent the compiled wasm, it runs it, and Go takes the messages after that.
import { compile } from "./compile.js";

addEventListener("message", async ({ data }) => {
  if (typeof data === "string") {
    postMessage(await compile(data).catch((error) => error.message));
    return;
  }
  // @ts-expect-error Go comes from the toolchain's wasm_exec.js.
  const go = new Go();
  await go.run(await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (data), go.importObject));
}, { once: true });

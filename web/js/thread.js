// Runs the page's own wasm on another core. The page sends it compiled, and Go takes the messages after that.
self.addEventListener("message", async ({ data: module }) => {
  // @ts-expect-error Go comes from the toolchain's wasm_exec.js.
  const go = new Go();
  await go.run(await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), go.importObject));
}, { once: true });

/** @param {string} address */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/**
 * Streamed, so that the browser checks the code while it arrives.
 * @param {string} address
 */
export async function compile(address) {
  // Its name is its fingerprint, so a stored copy needs no trip through the service worker.
  const stored = await self.caches?.match(address, { ignoreVary: true }).catch(() => undefined);
  const response = stored ?? (await download(address));
  // Some static servers do not know the type, and streaming insists on it.
  const type = "application/wasm";
  return WebAssembly.compileStreaming(response.headers.get("content-type") === type ? response : new Response(response.body, { headers: { "content-type": type } }));
}

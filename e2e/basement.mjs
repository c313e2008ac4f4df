// Phones in a basement, for the tests that play a whole evening.
import { ready, siteDir } from "./harness.mjs";
import { serve } from "./server.mjs";

/** Opens each path on a phone of its own, waits for it to be ready offline, and then stops the server. */
export async function offlinePhones(device, paths, options = {}) {
  const server = await serve(siteDir);
  try {
    return await Promise.all(paths.map(async (path) => {
      const phone = await device({ serviceWorkers: "allow", url: server.url, ...options });
      const page = await phone.open(path, { live: false });
      await page.waitForSelector("html[data-ready][data-offline-ready]", { state: "attached", timeout: 180_000 });
      await phone.context.setOffline(true);
      return page;
    }));
  } finally {
    await server.close();
  }
}

export async function visit(page, address) {
  await page.goto(new URL(address, page.url()).href);
  await ready(page);
}

// Drives Firefox over Marionette, which takes WebDriver's commands on a socket.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./session.mjs";

// Apart from the port, these stop Firefox from calling any host of its own accord.
const preferences = {
  "marionette.port": 0,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.search.update": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.startup.page": 0,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.server": "data:,",
};

export async function firefox() {
  const profile = mkdtempSync(join(tmpdir(), "firefox-"));
  writeFileSync(join(profile, "user.js"), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""));
  const browser = spawn("firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    stdio: "ignore",
    env: { ...process.env, HOME: profile, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  await once(browser, "spawn");
  const exited = once(browser, "exit");
  async function close() {
    browser.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    const port = await eventually("Firefox to listen", () => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8")));
    const replies = messages(connect(port, "127.0.0.1"));
    await replies.next(); // The greeting.
    await replies.ask("NewSession", {});
    return { close, send: (command, parameters) => replies.ask(command.marionette, parameters) };
  } catch (error) {
    await close();
    throw error;
  }
}

// Each message is its length in bytes, a colon, and JSON.
function messages(socket) {
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function next() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + parseInt(unread.subarray(0, start));
      if (end <= unread.length) {
        const message = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { value, done } = await chunks.next();
      if (done) throw new Error("Firefox has closed");
      unread = Buffer.concat([unread, value]);
    }
  }
  async function ask(command, parameters) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await next();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  return { next, ask };
}

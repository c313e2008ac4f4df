import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts $CHROMIUM, or the Chromium on the PATH. Its headless shell opens a profile several times faster. */
export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", ...args],
  });
}

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const chromiumFlags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** $CHROMIUM, or the Chromium on the PATH. Its headless shell opens a profile several times faster. */
export const findChromium = () =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser"]).toString().trim();

export const launch = (...args) => chromium.launch({ executablePath: findChromium(), args: [...chromiumFlags, ...args] });

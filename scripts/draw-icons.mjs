// Redraws the app's PNG icons from web/art/icon.svg. Run it after changing that file.
import { readFileSync } from "node:fs";
import { launch } from "../e2e/launch.mjs";

const rounded = readFileSync("web/art/icon.svg", "utf8");
const square = rounded.replace(' rx="96"', "");
// Launchers may crop a maskable icon to its middle 80%.
const padded = square.replace("<g ", '<g transform="translate(51.2 51.2) scale(.8)"><g ').replace("</g>", "</g></g>");

const browser = await launch();
for (const [name, size, svg] of [["icon-192", 192, rounded], ["icon-512", 512, rounded], ["icon-maskable", 512, padded], ["apple-touch-icon", 180, square]]) {
  const page = await browser.newPage({ viewport: { width: Number(size), height: Number(size) } });
  await page.setContent(`<body style="margin:0">${svg}`);
  await page.screenshot({ path: `web/art/${name}.png`, omitBackground: true });
}
await browser.close();

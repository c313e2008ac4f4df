// Taps in the dice tray, and typing on the odds page.
import { phone, tapRow, timeTap } from "./phone.mjs";

export async function run(bench) {
  const { context, open } = await phone(bench);
  const page = await open("/dice/");
  const typed = ["3d6", "4d6kh3", "8d6!", "100d6", "20d10kh5", "2d6<=7", "1d6+1d3+4", "50d20kh10", "100d100"];
  const charts = await tapRow("Odds page, new dice to chart", 3 * typed.length, (i) =>
    timeTap(page.getByRole("textbox", { name: "Dice" }), { text: typed[i % typed.length], until: `[data-roll="${typed[i % typed.length]}"]` }),
  );
  await page.locator(".tabs").getByRole("link", { name: "Dice" }).click();
  const keys = ["d6", "d6", "3", "Roll", "d20", "Roll"];
  const taps = await tapRow("Tray, a key or a roll", 6 * keys.length, (i) =>
    timeTap(page.locator(".keypad").getByRole("button", { name: keys[i % keys.length], exact: true })),
  );
  await context.close();
  return [charts, taps];
}

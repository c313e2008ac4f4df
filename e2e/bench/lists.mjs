// The weapon list, as printed and with a big homebrew pack.
import { phone, tapRow, timeTap } from "./phone.mjs";

const typed = ["r", "ri", "rif", "", "g", "gu", "gun", ""];

async function timeList(open, size) {
  const page = await open("/2145/weapons/");
  const rows = [
    await tapRow(`Type in the weapon list, ${size}`, 40, (i) => timeTap(page.getByLabel("Find weapons"), { text: typed[i % typed.length] })),
    await tapRow(`Reverse the weapon list, ${size}`, 20, () => timeTap(page.locator(".listing-tally .toggle"))),
  ];
  await page.close();
  return rows;
}

export async function run(bench) {
  const { context, open } = await phone(bench);
  const printed = await timeList(open, "as printed");
  const page = await open("/homebrew/?table=2145/weapons&do=import");
  const guns = Array.from({ length: 2000 }, (_, i) => `Pipe Gun ${i},rifle,${1 + (i % 4)}d6,${i},30`);
  const buffer = Buffer.from(["name,skill,damage,cost,range", ...guns].join("\n"));
  await page.locator("main [type=file]").setInputFiles({ name: "guns.csv", mimeType: "text/csv", buffer });
  await page.locator("main .card .primary").click();
  await page.locator("main a.record").first().waitFor();
  await page.close();
  const amended = await timeList(open, "with 2,000 homebrew rows");
  await context.close();
  return [...printed, ...amended];
}

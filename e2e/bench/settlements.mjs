// A town with its map, and edits to it: as rolled, then at the largest size that the dice can give.
import { phone, tapRow, timeTap } from "./phone.mjs";

export async function run(bench) {
  const { context, open } = await phone(bench);
  const page = await open("/settlements/new/?seed=bench");
  const tap = (name) => timeTap(page.getByRole("button", { name, exact: true }));
  const edits = ["Roll the name again", "Roll asset 1 again", "Roll hook 2 again"];
  const measure = async (size) => [
    await tapRow(`A settlement with its map, ${size}`, 21, () => tap("New town"), 200),
    await tapRow(`Roll part of a settlement again, ${size}`, 21, (i) => tap(edits[i % edits.length])),
  ];
  await tap("2145 gear");
  const usual = await measure("as rolled");

  await page.getByRole("button", { name: /^Adults/ }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("300");
  await page.goBack();
  await page.waitForSelector('data[data-field="adults"][value="300"]');
  const largest = await measure("300 adults");
  await context.close();
  return [...usual, ...largest];
}

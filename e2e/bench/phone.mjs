// The phone profile: 390×844, a CPU four times slower, 1.6 Mbit/s and 150 ms.
// A benchmark is a file here that exports `run(bench)` and returns rows.

/** By nearest rank. */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** One line of the report. With no budget it only informs. */
export const row = (name, value, unit, budget) => ({ name, value, unit, budget: budget === undefined ? "" : `≤ ${budget}`, met: budget === undefined || value <= budget });

/** A new profile. open() waits for the wasm, then slows the CPU, so that setting up stays quick. */
export async function phone({ browser, url }, options = {}) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(120_000);
  async function open(path) {
    const page = await context.newPage();
    await page.goto(url + path.slice(1));
    await page.waitForSelector("html[data-ready]", { state: "attached" });
    await slow(page);
    return page;
  }
  return { context, open };
}

export async function slow(page, { network = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  }
}

/**
 * Milliseconds from a tap until its result is drawn and laid out. With
 * `until`, a selector, it waits for that to match; with `text`, it types instead.
 */
export async function timeTap(locator, { until, text } = {}) {
  await locator.scrollIntoViewIfNeeded();
  return locator.evaluate(async (element, { until, text }) => {
    const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
    await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 50)));
    const start = performance.now();
    if (text === undefined) element.click();
    else Object.assign(element, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
    await nextTask();
    while (until && !document.querySelector(until)) await new Promise((later) => setTimeout(later));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, { until, text });
}

/** The row for the tap budget: the 95th percentile of `count` calls of tap(i), which returns a timeTap. */
export async function tapRow(name, count, tap, budget = 50) {
  const times = [];
  for (let i = 0; i < count; i++) times.push(await tap(i));
  return row(`${name}, 95th percentile (median ${Math.round(quantile(times, 0.5))})`, quantile(times, 0.95), "ms", budget);
}

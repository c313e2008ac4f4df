// The few WebDriver commands that the smoke test needs, for either engine.
import { setTimeout as pause } from "node:timers/promises";

const commands = {
  navigate: { marionette: "Navigate", path: "url" },
  reload: { marionette: "Refresh", path: "refresh" },
  resize: { marionette: "SetWindowRect", path: "window/rect" },
  execute: { marionette: "ExecuteScript", path: "execute/sync" },
  click: { marionette: "ElementClick", path: "element/ID/click" },
  type: { marionette: "ElementSendKeys", path: "element/ID/value" },
  screenshot: { marionette: "TakeScreenshot", method: "GET", path: "screenshot" },
};

/** Calls attempt until it returns something truthy without throwing. */
export async function eventually(what, attempt) {
  let cause;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

export function session({ send }) {
  const evaluate = (script, ...args) => send(commands.execute, { script: `return (${script})(...arguments)`, args });

  /** Waits for an enabled element that matches and holds the text. */
  async function find(selector, text = "") {
    const reference = await eventually(`${selector} ${text}`, () => evaluate((selector, text) =>
      [...document.querySelectorAll(selector)].find((element) => !element.disabled && element.textContent.includes(text)), selector, text));
    return Object.values(reference)[0];
  }

  return {
    evaluate,
    find,
    go: (url) => send(commands.navigate, { url }),
    reload: () => send(commands.reload, {}),
    resize: (width, height) => send(commands.resize, { width, height }),
    type: async (selector, text) => send(commands.type, { id: await find(selector), text }),
    screenshot: async () => Buffer.from(await send(commands.screenshot, { full: false }), "base64"),
    async tap(selector, text) {
      const id = await find(selector, text);
      // A driver would scroll it only as far as the edge, which is under the tabs.
      await evaluate((element) => element.scrollIntoView({ block: "center" }), { "element-6066-11e4-a52e-4f735466cecf": id });
      await send(commands.click, { id });
    },
  };
}

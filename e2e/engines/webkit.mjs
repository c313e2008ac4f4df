// Drives WebKitGTK, Safari's engine, through its WebDriver on a virtual screen.
// Its bare browser calls no host of its own accord.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./session.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const home = mkdtempSync(join(tmpdir(), "webkit-"));
  const port = await freePort();
  const group = spawn("xvfb-run", ["--auto-servernum", "--auth-file", join(home, "auth"), "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(group, "spawn");
  const exited = once(group, "exit");
  async function close() {
    process.kill(-group.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  async function request(method, path, parameters) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: method === "POST" ? JSON.stringify(parameters) : undefined });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await eventually("WebKit to listen", () => request("GET", "status"));
    const { sessionId } = await request("POST", "session", { capabilities: {} });
    return { close, send: ({ method = "POST", path }, parameters) => request(method, `session/${sessionId}/${path.replace("ID", parameters.id)}`, parameters) };
  } catch (error) {
    await close();
    throw error;
  }
}

// A plain static server, with the site's content security policy and nothing
// else that the site could lean on.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const policy = readFileSync(new URL("../netlify.toml", import.meta.url), "utf8").match(/Content-Security-Policy = "(.*)"/)[1];
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png" };

/**
 * Set `dir` to deploy another build, and `intercept(path, response)` to hold
 * or break a request (return true once it is answered). `requests` lists the paths asked for.
 */
export async function serve(dir, base = "/") {
  const site = { dir, requests: [], intercept: () => false };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    site.requests.push(path);
    if (await site.intercept(path, response)) return;
    const file = path.startsWith(base) && path.slice(base.length - 1).replace(/\/$/, "/index.html");
    const content = file && (await readFile(join(site.dir, file)).catch(() => null));
    response.writeHead(content ? 200 : 404, {
      "content-type": content ? (types[extname(file)] ?? "text/plain") : "text/html",
      "content-security-policy": policy,
      "cache-control": content && path.includes("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    });
    response.end(content || (await readFile(join(site.dir, "404.html"))));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}

import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { securityHeaders } from "./security-headers.ts";
import { serveSite } from "./site.ts";
import { tileSettings, tilesFrom } from "./tiles.ts";

const parent = mkdtempSync(join(tmpdir(), "orrery-site-"));
const folder = join(parent, "dist");
mkdirSync(join(folder, "assets"), { recursive: true });
for (const name of ["index.html", "sw.js", "assets/a1.js", "assets/a1.js.br", "assets/a1.js.gz", "../private.txt"]) {
  writeFileSync(join(folder, name), `content of ${name}`);
}
const tilesAt = (url) => tilesFrom(z.object(tileSettings).parse({ ORRERY_TILE_URL: url }));
const tiles = tilesAt("https://maps.example:8443/streets/{z}/{x}/{y}.png?key=1");
const server = createServer(serveSite(folder, tiles)).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => {
  server.close();
  rmSync(parent, { recursive: true });
});

async function ask(path: string, headers = {}, method = "GET") {
  const sent = request({ host: "127.0.0.1", port: server.address().port, path, method, headers }).end();
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("the address of any screen gives the page, to be checked on each visit, under a strict policy", async () => {
  const { status, headers, body } = await ask("/chess/opening?from=qr");
  expect([status, body, headers["cache-control"]]).toEqual([200, "content of index.html", "no-cache"]);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'/);
  expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*/);
  expect((await ask("/", { "if-none-match": headers.etag })).status).toBe(304);
});

test("a hashed file is kept for ever, and the service worker is not", async () => {
  expect((await ask("/assets/a1.js")).headers["cache-control"]).toContain("immutable");
  expect((await ask("/sw.js")).headers["cache-control"]).toBe("no-cache");
});

test.for([
  ["gzip, deflate, br", "br", "assets/a1.js.br"],
  ["gzip, deflate", "gzip", "assets/a1.js.gz"],
  ["", undefined, "assets/a1.js"],
])("a browser that accepts '%s' gets the smallest copy that it can read", async ([accepted, encoding, file]) => {
  const { headers, body } = await ask("/assets/a1.js", { "accept-encoding": accepted });
  expect([headers["content-encoding"], headers.vary, body]).toEqual([
    encoding,
    "Accept-Encoding",
    `content of ${file}`,
  ]);
  expect(headers["content-type"]).toBe("text/javascript");
});

test.for(["/assets/gone.js", "/assets/gone", "/../private.txt", "/%2e%2e/private.txt", "/assets/%00", "/assets/%zz"])(
  "%s is not found, and that is not cached",
  async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, headers: { "cache-control": "no-store" } });
  },
);

test("odd requests get an answer and leave the server running", async () => {
  expect((await ask("/sw.js", { range: "bytes=9-2" })).body).toBe("content of sw.js");
  expect(await ask("/", {}, "POST")).toMatchObject({ status: 405, headers: { allow: "GET, HEAD" } });
  expect((await ask(`/${"a".repeat(5000)}.js`)).status).toBe(404);
  expect((await ask("/healthz")).status).toBe(200);
});

test("without a build it refuses to start, and says how to make one", () => {
  expect(() => serveSite(parent, tiles)).toThrow("npm run build");
});

test("the operator's tile server is told to the client, and is the only other host that the policy allows", async () => {
  const { headers, body } = await ask("/tiles.json");
  expect(JSON.parse(body)).toMatchObject({ url: tiles.url, attribution: "© OpenStreetMap contributors" });
  expect(headers["content-security-policy"].match(/\S+-src[^;]*http[^;]*/g)).toEqual([
    "img-src 'self' data: blob: https://maps.example:8443",
  ]);
  expect(securityHeaders(tilesAt("off").url).get("Content-Security-Policy")).not.toContain("http");
});

test.for([
  "maps.example/{z}/{x}/{y}",
  "https://maps.example/{z}.png",
  "https://{s}.example/{z}/{x}/{y}",
  "https://a;b/{z}/{x}/{y}",
])("%s is refused as a tile address", (url) => {
  expect(() => tilesAt(url)).toThrow("must be off");
});

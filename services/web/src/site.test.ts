import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { serveSite } from "./site.ts";

const parent = mkdtempSync(join(tmpdir(), "orrery-site-"));
const folder = join(parent, "dist");
mkdirSync(join(folder, "assets"), { recursive: true });
for (const name of ["index.html", "sw.js", "assets/a1.js", "assets/a1.js.br", "assets/a1.js.gz", "../private.txt"]) {
  writeFileSync(join(folder, name), `content of ${name}`);
}
const server = createServer(serveSite(folder)).listen(0, "127.0.0.1");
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
  const { status, headers, body } = await ask("/territory/gull-harbour?from=qr");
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
  expect(() => serveSite(parent)).toThrow("npm run build");
});

import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { frontEndOf } from "./front-end.ts";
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
const server = createServer(serveSite({ shell: folder, tiles })).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => {
  server.close();
  rmSync(parent, { recursive: true });
});

async function ask(path: string, headers = {}, method = "GET", to = server) {
  const sent = request({ host: "127.0.0.1", port: to.address().port, path, method, headers }).end();
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("the address of any screen gives the page, to be checked on each visit, under a strict policy", async () => {
  const { status, headers, body } = await ask("/chess/opening?from=qr");
  expect([status, body, headers["cache-control"]]).toEqual([
    200,
    expect.stringContaining("content of index.html"),
    "no-cache",
  ]);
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
  expect(() => serveSite({ shell: parent, tiles })).toThrow("npm run build");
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

const INLINE = `document.title = '<img src="/a.png">';`;

async function withFrontEnd(prefix) {
  const own = join(parent, "own");
  mkdirSync(join(own, "help"), { recursive: true });
  const files = {
    "index.html": `<head><script src="./a.js"></script><link href="/a.css"><link href="https://fonts.example/f"><script>${INLINE}</script>`,
    "help/index.html": '<img src="map.png">',
    ".env": "secret",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(own, name), content);
  const frontEnd = { folder: own, origins: ["https://fonts.example"] };
  const site = createServer(serveSite({ shell: folder, tiles, prefix, frontEnd })).listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => void site.close());
  return (path) => ask(path, {}, "GET", site);
}

test.for(["", "/games"])("under '%s', a front end has the root and the shell has /orrery/", async (prefix) => {
  const get = await withFrontEnd(prefix);
  expect((await get("/table/KDMRX")).body).toBe(
    `<head><meta name="orrery-url" content="${prefix}/"><meta name="orrery-pages" content="${prefix}/">` +
      `<script src="${prefix}/a.js"></script><link href="${prefix}/a.css"><link href="https://fonts.example/f">` +
      `<script>${INLINE}</script>`,
  );
  expect((await get("/help")).body).toContain(`<img src="${prefix}/help/map.png">`);
  for (const path of ["/orrery", "/orrery/console/players"]) {
    expect((await get(path)).body).toContain(`"orrery-pages" content="${prefix}/orrery/">content of index.html`);
  }
  expect((await get("/orrery/sw.js")).body).toBe("content of sw.js");
  expect((await get("/sw.js")).body).toContain("unregister");
  for (const path of ["/.env", "/%2eenv", "/../private.txt", "/orrery/../own/.env"])
    expect((await get(path)).status).toBe(404);
});

test("a front end may run its own scripts and no others, and the shell's policy stays strict beside it", async () => {
  const get = await withFrontEnd("");
  const policy = (await get("/")).headers["content-security-policy"].split("; ");
  const hash = createHash("sha256").update(INLINE).digest("base64");
  expect(policy).toContain(`script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}'`);
  expect(policy).toContain("font-src 'self' data: blob: https://fonts.example");
  expect((await get("/orrery/")).headers["content-security-policy"]).not.toMatch(/unsafe|fonts/);
});

test("a front end's folder must be built, and must not hold the project", () => {
  const frontEnd = frontEndOf(parent, { folder: "services/web/dist" });
  expect(() => serveSite({ shell: folder, tiles, frontEnd })).toThrow("has no index.html");
  for (const folder of [".", "..", "/", "services/"])
    expect(() => frontEndOf(parent, { folder })).toThrow("would publish");
});

import { execFile } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { asStarter, examplesIn, readPage, STARTER } from "@orrery/e2e/examples/page.ts";
import { CHECKOUT, DataFolder } from "@orrery/local";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { startPlatform } from "@orrery/testkit/platform";
import { newPlayer } from "@orrery/testkit/players";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { ensurePrograms } from "../../../deploy/local/install.js";

const services = ["identity", "wallet", "lobby", "runes"];
const platform = await startPlatform({ services, extraServices: [STARTER] });
const folder = scratchFolder();
afterAll(() => Promise.all([platform.stop(), folder.remove()]));
const [url] = platform.gatewayUrls;
const examples = examplesIn(asStarter(readPage("api-examples.md")).replaceAll("http://localhost:8080", url));
const under = (...headings) => examples.filter(({ heading }) => headings.includes(heading));

// The folder looks as a checkout does while `npm start` runs.
const data = new DataFolder(join(folder.path, ".data"));
const addresses = Object.fromEntries(services.map((name) => [name, platform.addresses(name)]));
data.create();
data.announce({ gatewayUrls: [url], services: addresses, clusterToken: platform.clusterToken });
symlinkSync(join(CHECKOUT, "examples"), join(folder.path, "examples"));

async function run(program, args, { needs = [], cwd = folder.path } = {}) {
  const PATH = [...ensurePrograms(needs).map(dirname), process.env.PATH].join(delimiter);
  const env = { PATH, HOME: folder.path, PYTHONDONTWRITEBYTECODE: "1" };
  const running = promisify(execFile)(program, args, { cwd, env });
  onTestFinished(() => void running.child.kill());
  return (await running).stdout;
}

/** One shell runs them all, as a reader's would. */
async function expectShellToPrintAsShown(blocks, needs) {
  const script = blocks.map(({ code }) => code).join("printf '\\f'\n");
  const outputs = (await run("bash", ["--norc", "-eu", "-c", script], { needs })).split("\f");
  expect(outputs).toEqual(blocks.map(({ output }) => expect.stringMatching(output)));
}

test("the page has no example that is not run here, and a wrong output would show", () => {
  const kinds = new Set(examples.map(({ heading, language }) => `${heading}: ${language}`));
  expect([...kinds]).toEqual(["curl: sh", "A game of turns: sh", "The SDK: js", "Python: sh", "grpcurl: sh"]);
  for (const wrong of ["", '{"balance":1}', '{"balance":0}{}']) expect(wrong).not.toMatch(examples[0].output);
});

test("curl", () => expectShellToPrintAsShown(under("curl"), ["jq"]));

test("a game of turns", async () => {
  const { client } = await newPlayer(url);
  await expect.poll(async () => (await client.call(Lobby, "getGames", {})).games).toHaveLength(2);
  await expectShellToPrintAsShown([under("curl")[0], ...under("A game of turns")], ["jq"]);
});

test("grpcurl", () => expectShellToPrintAsShown([under("curl")[0], ...under("grpcurl")], ["jq", "grpcurl"]));

test("the SDK, by its names in a checkout", async () => {
  for (const { code, output } of under("The SDK")) {
    const args = ["--input-type=module", "--eval", code.replaceAll('from "orrery/', 'from "@orrery/')];
    expect(await run(process.execPath, args, { cwd: CHECKOUT })).toMatch(output);
  }
});

test("Python", () => expectShellToPrintAsShown(under("Python"), ["python"]));

test("the Python client decodes deltas, and plays on when its line is cut before an answer", async () => {
  let isCut = false;
  const proxy = createServer((client) => {
    const gateway = connect(Number(new URL(url).port), "127.0.0.1");
    let sent = 0;
    client.on("data", (chunk) => {
      // The upgrade, the hello, OpenRoom and four watches come first, so this is a move.
      const cutsNow = !isCut && ++sent === 8;
      isCut ||= cutsNow;
      if (cutsNow) client.destroy();
      gateway.write(chunk);
    });
    client.on("error", () => {}).on("close", () => gateway.end());
    gateway.on("error", () => {}).pipe(client);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());

  const args = ["examples/python/play.py", `http://127.0.0.1:${proxy.address().port}`];
  const output = await run("python3", args, { needs: ["python"] });
  expect(output).toMatch(under("Python")[0].output);
  expect(output).toMatch(/Sockets: [2-9]\. Deltas: [1-9]/);
});

test("the protocol page's delta gives its new view", async () => {
  const [, old, delta, expected] = /^\| `(The wolves.*?)` \| `(.*?)` \| `(.*?)` \|/m.exec(readPage("api.md"));
  const script = "import sys, delta; print(delta.apply_delta(*[text.encode() for text in sys.argv[1:]]).decode())";
  const options = { needs: ["python"], cwd: join(CHECKOUT, "examples/python") };
  expect(await run("python3", ["-c", script, old, delta.replace("\\n", "\n")], options)).toBe(`${expected}\n`);
});

import * as fs from "node:fs";
import { join } from "node:path";
import { CHECKOUT, findGames, findProgram, VERSION } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { expectGameCommandsToWork } from "../harness/command-samples.ts";
import { followTutorial } from "../tutorial/follow.ts";
import { userIn } from "./user.ts";

const INSTALL_TIMEOUT_MS = 600_000;
// `orrery up` needs PostgreSQL and NATS as programs, which a machine that tests on containers may not have.
const hasServers = Boolean(findProgram("postgres") && findProgram("nats-server"));

const scratch = scratchFolder();
afterAll(() => scratch.remove());

function folder(name) {
  fs.mkdirSync(join(scratch.path, name), { recursive: true });
  return join(scratch.path, name);
}

async function expectToServe(url) {
  const call = async (method, body, token?) => {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    return (await fetch(`${url}/api/orrery.${method}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  const { token } = await call("identity.v1.IdentityService/CreateGuest", { displayName: "Ada" });
  expect(await call("wallet.v1.WalletService/GetBalance", {}, token)).toMatchObject({ balance: 0 });
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())!;
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
}

const CLIENT = `
import { IdentityServiceDefinition as Identity } from "orrery/protocol/identity/v1/identity";
import { WalletServiceDefinition as Wallet } from "orrery/protocol/wallet/v1/wallet";
import { OrreryClient } from "orrery/sdk";

export async function balanceAt(url: string): Promise<number> {
  const client = new OrreryClient({ url });
  client.setToken((await client.call(Identity, "createGuest", { displayName: "Ada" })).token);
  const answer = await client.call(Wallet, "getBalance", {});
  // @ts-expect-error
  answer.noSuchField;
  client.close();
  return answer.balance;
}`;

describe("from the tarball", () => {
  const user = userIn(folder("ada"));
  const { type, serve } = user;
  const project = folder("ada/my project");
  const installed = join(project, "node_modules/orrery");
  const files = () => fs.readdirSync(installed, { recursive: true, encoding: "utf8" }).sort();
  const orrery = (...args) => type(project, [join(project, "node_modules/.bin/orrery"), ...args]);
  const json = async (...args) => JSON.parse(await orrery(...args, "--json"));
  const tarball = join(scratch.path, `orrery-${VERSION}.tgz`);
  let printed;

  beforeAll(async () => {
    printed = await type(CHECKOUT, ["npm", "pack", "--pack-destination", scratch.path]);
    fs.writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    fs.writeFileSync(join(project, "client.ts"), CLIENT);
    // With an empty cache, npm can fetch nothing, and running Orrery must need nothing.
    await type(project, ["npm", "install", "--offline", "--cache", folder("empty cache"), tarball]);
  }, INSTALL_TIMEOUT_MS);

  test("it holds what runs, the contracts and the licences, and none of our tests", () => {
    expect(printed).toBe(`orrery-${VERSION}.tgz\n`);
    const kept = ["LICENSE", "proto/orrery/wallet/v1/wallet.proto", "dist/node_modules/pg/LICENSE"];
    const manuals = fs.globSync("services/*/README.md", { cwd: CHECKOUT });
    expect(files()).toEqual(expect.arrayContaining([...kept, ...manuals, "CHANGELOG.md"]));
    const unwanted =
      /^dist.*\.test\.|^e2e|^docs\/images|\.orrery|\.data|^dist.*(?<!\.d)\.ts$|node_modules\/(vite|typescript|turbo)$/;
    expect(files().filter((file) => unwanted.test(file))).toEqual([]);
    expect(fs.readFileSync(join(installed, "dist/NOTICES.md"), "utf8")).toMatch(/## leaflet [^#]*Redistribution/);
  });

  test.runIf(hasServers)("`npx orrery up` serves, writes nothing in the package, and ends with npx", async () => {
    const before = files();
    const { url, line, child, closed } = await serve(project, ["npx", "--no", "orrery", "up", "--json"]);
    expect(JSON.parse(line).data).toBe(join(scratch.path, "ada/share/orrery/data"));
    await expectToServe(url);
    const script = `console.log(await (await import("./client.ts")).balanceAt("${url}"))`;
    expect(await type(project, [process.execPath, "--input-type=module", "-e", script])).toBe("0\n");

    await expectGameCommandsToWork(project, orrery);
    expect(await json("verify")).toMatchObject({ ok: true });

    child.kill("SIGKILL");
    await closed;
    expect(files()).toEqual(before);
  });

  test("the command line knows its version, and names itself as it is typed", async () => {
    expect(await json("--version")).toEqual({ version: VERSION });
    await expect(orrery("status")).rejects.toThrow("Start it with `npx orrery up`");
  });

  test("it runs stored rules: its own, and those that a checkout stored", async () => {
    const script = `const { bundleOf, loadBundle } = await import("./libs/runtime/src/pinning/bundle.js");
      const { ModuleGraph } = await import("./libs/runtime/src/pinning/module-graph.js");
      const { lifecycle } = await import("./libs/match/src/rules/lifecycle/lifecycle.js");
      const entry = import.meta.resolve("./libs/match/src/index.js");
      const own = await loadBundle("own", await bundleOf({ lifecycle }, new ModuleGraph(entry)), entry);
      const modules = { "typed.ts": { source: "export const coins: number = 5;", imports: {} } };
      const typed = await loadBundle("typed", { exports: { coins: { path: "typed.ts", name: "coins" } }, modules }, entry);
      console.log(own.lifecycle !== lifecycle && own.lifecycle.name, typed.coins);`;
    const printed = await type(join(installed, "dist"), [process.execPath, "--input-type=module", "-e", script]);
    expect(printed).toBe("lifecycle 5\n");
  });

  describe("a project that it creates", () => {
    const created = join(folder("ada/my games"), "bluff");
    const there = (...args) => type(created, ["npx", "--no", "orrery", ...args]);
    beforeAll(() => orrery("create", "../my games/bluff"), INSTALL_TIMEOUT_MS);

    test("it depends on the same tarball, and holds nothing of Orrery's", async () => {
      const { dependencies } = JSON.parse(fs.readFileSync(join(created, "package.json"), "utf8"));
      expect(dependencies).toEqual({ orrery: `file:${tarball}` });
      await type(created, ["git", "init", "--quiet"]);
      const committed = (await type(created, ["git", "ls-files", "--others", "--exclude-standard"])).split("\n");
      expect(committed.filter((file) => file.includes("/") && !file.includes("/bluff/"))).toEqual([]);
      await expect(orrery("create", created)).rejects.toThrow("is not empty");
    });

    test.runIf(hasServers)("the tutorial can be followed in it", () => followTutorial(user, created), 600_000);

    test.runIf(hasServers)(
      "it gains a game of its own and every built-in one, and writes nothing in the package",
      async () => {
        const ours = () => fs.readdirSync(join(created, "node_modules/orrery"), { recursive: true }).sort();
        const before = ours();
        await there("new", "game", "second");
        await expect(there("new", "game", "wallet")).rejects.toThrow("is taken");
        const config = join(created, "orrery.config.ts");
        const names = JSON.stringify(findGames());
        fs.writeFileSync(config, fs.readFileSync(config, "utf8").replace("builtInGames: []", `builtInGames: ${names}`));
        const { url } = await serve(join(created, "services/second"), ["npx", "--no", "orrery", "up"]);
        await expectToServe(url);
        const { services } = JSON.parse(await there("status", "--json"));
        expect(services.map(({ name }) => name)).toEqual(expect.arrayContaining(["bluff", "second", ...findGames()]));
        expect(JSON.parse(await there("verify", "--json"))).toMatchObject({ ok: true });
        expect(ours()).toEqual(before);
      },
      600_000,
    );
  });

  test("the SDK and the contracts have types", async () => {
    const tsc = [process.execPath, join(CHECKOUT, "node_modules/.bin/tsc"), "--noEmit", "--strict"];
    expect(await type(project, [...tsc, "--module", "nodenext", "client.ts"])).toBe("");
  });
});

import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { migrate } from "@orrery/event-store";
import { findProgram, newSecret, query } from "@orrery/local";
import { CredentialServiceDefinition as Credentials } from "@orrery/protocol/identity/v1/credentials";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { runOrrery, spawnOrrery, startPlatform } from "@orrery/testkit/platform";
import { connect } from "@orrery/testkit/players";
import { scratchFolder, startServers } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Archive, backUp, choosePlace, restore, scriptsFor } from "../../libs/cli/src/backup/index.ts";
import { migrations } from "../../services/identity/src/handlers/tables.ts";
import { ORIGIN, Passkey } from "../accounts/authenticator.ts";
import { Bot } from "../crowd/bot.ts";
import { GAMES } from "../crowd/games.ts";
import { hostedDatabase } from "../servers/hosted.ts";
import { streamsOn } from "./everywhere.ts";
import { holding } from "./holding.ts";

const [game, { play }] = Object.entries(GAMES).find(([, { seats }]) => seats === 1);
const services = [game, "identity", "wallet"];
const scratch = scratchFolder();
const [old, servers] = await Promise.all([startPlatform({ services }), startServers()]);
afterAll(() => Promise.all([old.stop(), servers.stop(), scratch.remove()]));

const folder = join(scratch.path, "my backups");
const account = { username: "ada", password: "correct horse" };
/** Holds what COPY must escape. */
const NAME = "Ada \\N \\. 🦊";
let file, token, balance, olderBackup, passkey, codes;

async function ownedDatabase(name) {
  return { DATABASE_URL: await hostedDatabase(servers.databaseUrl, name), NATS_URL: servers.natsUrl };
}
const target = await ownedDatabase("restored");
const tablesIn = ({ DATABASE_URL }) => query(DATABASE_URL, "select from pg_tables where tableowner = current_user");

async function piped(args, env, input?) {
  const child = spawnOrrery(args, env);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([buffer(child.stdout), text(child.stderr), once(child, "close")]);
  expect([code, stderr]).toEqual([0, ""]);
  return stdout;
}

async function backupOf({ DATABASE_URL }) {
  let bytes;
  await backUp(DATABASE_URL, async (pieces) => {
    bytes = await buffer(pieces);
  });
  return bytes;
}
const opened = (bytes) => Archive.open(Readable.from([bytes]));

async function earn(platform, bot) {
  onTestFinished(() => bot.client.close());
  const coins = async () => (await bot.ask(Wallet, "getBalance")).balance;
  const before = await coins();
  while (bot.promised.size === 0) await play([bot], async () => {});
  await expect.poll(coins).toBeGreaterThan(before);
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
  return coins();
}

test("a folder gets a private, dated file, and keeps the newest backups and every stranger", async () => {
  const bot = new Bot(old.gatewayUrls, "backup");
  await bot.signUp();
  await bot.command(Identity, "addPassword", account);
  passkey = await new Passkey().addBy(bot.ask.bind(bot));
  ({ codes } = await bot.ask(Credentials, "createRecoveryCodes"));
  await bot.command(Identity, "updateProfile", { displayName: NAME });
  balance = await earn(old, bot);
  ({ token } = await bot.client.call(Identity, "signIn", account));

  const earlier = ["notes.txt", "orrery-20010101T000000.000Z.backup", "orrery-20020101T000000.000Z.backup"];
  fs.mkdirSync(folder);
  for (const name of earlier) fs.writeFileSync(join(folder, name), "mine");
  const source = { DATABASE_URL: old.servers.databaseUrl };
  const { stdout, stderr } = await runOrrery(["backup", folder, "--keep", "2"], source);
  expect(stderr).toBe("");
  file = stdout.trim();
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(folder)).toEqual([earlier[0], earlier[2], file.slice(folder.length + 1)]);
  await expect(choosePlace(join(folder, earlier[0]), false)).rejects.toThrow("is not a backup");
  await old.stop();
});

test("an older release's backup is migrated, and a newer, damaged or foreign one changes nothing", async () => {
  const [older, later] = [await ownedDatabase("older"), await ownedDatabase("later")];
  const migrateTo = ({ DATABASE_URL: url }, known) =>
    migrate({ ownerUrl: url, serviceUrl: url, schema: "identity", migrations: known });
  await migrateTo(older, Object.fromEntries(Object.entries(migrations).slice(0, 1)));
  await query(
    older.DATABASE_URL,
    "insert into identity.players (id, display_name) select n, md5(n::text) from generate_series(1, 10000) n",
  );
  olderBackup = await piped(["backup", "-"], older);

  // This one waits for a migration that rewrites a table, and must not find the table empty.
  const rewrite = await holding(older.DATABASE_URL, "alter table identity.players alter revision type bigint");
  const waiting = backupOf(older);
  await rewrite.untilBlocking();
  await rewrite.commit();
  const backup = await waiting;

  await query(older.DATABASE_URL, "insert into identity.service_migrations values ('9999-future', '')");
  const [newer, current] = [await opened(await backupOf(older)), await opened(backup)];
  const [scripts] = await Promise.all([
    scriptsFor(current.manifest),
    expect(scriptsFor(newer.manifest)).rejects.toThrow("from a newer release"),
  ]);
  const { signal } = new AbortController();
  const load = async (bytes) =>
    restore({ ownerUrl: later.DATABASE_URL, archive: await opened(bytes), scripts, signal, async emptyBus() {} });
  const flipped = Buffer.from(backup);
  flipped[backup.length >> 1] ^= 1;
  for (const [bytes, cause] of [
    [backup.subarray(0, -1), "cut short or damaged"],
    [flipped, "cut short or damaged"],
    [Buffer.from("drop table players;"), "not a file that `orrery backup` made"],
  ]) {
    await expect(load(bytes)).rejects.toThrow(cause);
    expect(await tablesIn(later)).toEqual([]);
  }

  await load(backup);
  await migrateTo(later, migrations);
  const migrated = "select count(*)::int from identity.players where roles = '{}' and display_name = md5(id)";
  expect(await query(later.DATABASE_URL, migrated)).toEqual([{ count: 10000 }]);
  await expect(load(backup)).rejects.toThrow("already has data, in identity.players");
});

test("a backup restores into a new cluster under another secret, and play goes on", async () => {
  const manager = await streamsOn(servers.natsUrl);
  await manager.add({ name: `orrery_events_${game}`, subjects: [`events.${game}.>`] });
  await manager.add({ name: "strangers", subjects: ["strangers"] });
  expect(await runOrrery(["restore", file], target)).toMatchObject({ code: 0, stderr: "" });
  expect(await Array.fromAsync(manager.names())).toEqual(["strangers"]);

  const platform = await startPlatform({ services, servers, env: { ...target, ORRERY_SECRET: newSecret() } });
  onTestFinished(() => platform.stop());
  const client = connect(platform.gatewayUrls[0], token);
  expect(await client.call(Identity, "getProfile", {})).toMatchObject({ displayName: NAME });
  expect(await client.call(Wallet, "getBalance", {})).toMatchObject({ balance });
  const bot = new Bot(platform.gatewayUrls, "restored");
  const signedIn = await client.call(Identity, "signIn", account);
  const { optionsJson } = await client.call(Credentials, "beginPasskeyProof", { origin: ORIGIN });
  for (const [$case, value] of Object.entries({ passkeyJson: passkey.sign(optionsJson), recoveryCode: codes[0] })) {
    const { playerId } = await client.call(Credentials, "signInWith", { proof: { kind: { $case, value } } });
    expect(playerId).toBe(signedIn.playerId);
  }
  bot.playerId = signedIn.playerId;
  bot.client.setToken(signedIn.token);
  expect(await earn(platform, bot)).toBeGreaterThan(balance);
  expect((await opened(await backupOf(target))).manifest.schemas.map(({ name }) => name)).toEqual(services);
});

test.runIf(findProgram("postgres"))("a new data folder takes a restore, and gives a backup while stopped", async () => {
  const env = { ORRERY_DATA: join(scratch.path, "data") };
  const refusal = { code: 1, stderr: expect.stringContaining("keeps no database") };
  expect(await runOrrery(["backup", folder], env)).toMatchObject(refusal);
  await piped(["restore", "-"], env, olderBackup);
  const again = JSON.parse((await runOrrery(["backup", folder, "--json"], env)).stdout);
  expect(again.services).toEqual(["identity"]);
  expect(again.bytes / olderBackup.length).toBeCloseTo(1, 1);
  expect(fs.readdirSync(join(env.ORRERY_DATA, "processes"))).toEqual([]);
});

import { hash } from "node:crypto";
import { query } from "@orrery/local";
import { ReplicaClient } from "@orrery/protocol/grpc";
import {
  CredentialKind,
  CredentialServiceDefinition as Credentials,
  ProviderPurpose as Purpose,
} from "@orrery/protocol/identity/v1/credentials";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Role } from "@orrery/protocol/platform/v1/options";
import { createOrrery, newCommandId } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, newPlayer, post } from "@orrery/testkit/players";
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { placesHolding } from "../data/everywhere.ts";
import { StoppedClock } from "../harness/stopped-clock.ts";
import { ORIGIN, Passkey } from "./authenticator.ts";
import { startProvider } from "./provider.ts";

const RETURN_URL = `${ORIGIN}/sign-in/return`;
const MINUTE_MS = 60_000;
const clock = new StoppedClock();
const school = await startProvider();
school.register(RETURN_URL);
const platform = await startPlatform({
  services: ["identity"],
  replicas: { identity: 2 },
  // A stopped clock gives no allowance back.
  env: { ...clock.env, ...school.env, LOG_LEVEL: "debug", ORRERY_VISITOR_CALLS_PER_SECOND: "1000" },
});
const [url] = platform.gatewayUrls;
const replicas = platform.addresses("identity").map((address) => new ReplicaClient(address, platform.clusterToken));
beforeEach(() => void Object.assign(school.faults, { isDown: false, rewriteIdToken: undefined }));
afterAll(async () => {
  for (const replica of replicas) replica.close();
  await Promise.all([platform.stop(), school.stop()]);
  await clock[Symbol.asyncDispose]();
});

const password = "correct horse";
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const proofOf = ($case, value) => ({ kind: { $case, value } });
const signInWith = (proof, options?) => connect(url).call(Credentials, "signInWith", { proof }, options);
const listOf = (player) => player.ask(Credentials, "listCredentials");
const isLasting = async ({ token }) => {
  const { callers } = await replicas[0].call(Identity, "checkSessions", { tokenHashes: [hash("sha256", token)] });
  return Object.values(callers)[0]?.hasPassword;
};

/** The provider's clock goes on, so the platform's is put back. */
function later(minutes: number): void {
  clock.advance(minutes * MINUTE_MS);
  onTestFinished(() => clock.set(Date.now()));
}

async function guest(name = "Guest") {
  const player = await newPlayer(url, name);
  return {
    ...player,
    ask: (service, method, request = {}, options?) => player.client.call(service, method, request, options),
  };
}

async function withPasskey(name?) {
  const player = await guest(name);
  return { ...player, passkey: await new Passkey().addBy(player.ask) };
}

async function signedBy(passkey, faults = {}) {
  const { optionsJson } = await connect(url).call(Credentials, "beginPasskeyProof", {
    origin: faults.origin ?? ORIGIN,
  });
  return proofOf("passkeyJson", passkey.sign(optionsJson, faults));
}

async function answerOf(login, purpose = Purpose.SIGN_IN, client = connect(url)) {
  const begun = await client.call(Credentials, "beginProvider", {
    providerId: "school",
    purpose,
    returnUrl: RETURN_URL,
  });
  return { attempt: begun.attempt, parameters: await school.answer(begun.url, login) };
}

const link = async (player, login) =>
  player.ask(Credentials, "linkProvider", { answer: await answerOf(login, Purpose.LINK, player.client) });

/** Sent to both replicas at once, a proof works on one. Only the winner's own retry is answered again. */
async function expectToWorkOnce(proof, playerId) {
  const ids = replicas.map(() => newCommandId());
  const outcomes = await Promise.allSettled(
    replicas.map((replica, index) => replica.call(Credentials, "signInWith", { proof }, { commandId: ids[index] })),
  );
  expect(outcomes.map(({ value }) => value?.playerId).sort()).toEqual([playerId, undefined]);
  const winner = outcomes.findIndex(({ value }) => value);
  const retry = replicas[1 - winner].call(Credentials, "signInWith", { proof }, { commandId: ids[winner] });
  expect(await retry).toEqual(outcomes[winner].value);
  await expect(signInWith(proof)).rejects.toThrow(/used|did not confirm/);
}

describe("a passkey", () => {
  test("makes a guest's account a lasting one, and each signature opens it once", async () => {
    const mira = await guest("Mira Ceti");
    expect(await isLasting(mira)).toBe(false);
    const passkey = await new Passkey().addBy(mira.ask);
    expect(await isLasting(mira)).toBe(true);
    const { username } = await mira.ask(Identity, "getProfile");
    expect(username).toMatch(/^mira-\w{4}$/);
    await replicas[0].call(Identity, "setRole", { player: username, role: Role.PUBLISHER, granted: true });
    await refused(connect(url).call(Identity, "signIn", { username, password: "" }), "wrong_credentials");
    await expectToWorkOnce(await signedBy(passkey), mira.playerId);
  });

  test("opens nothing from another site, unverified, copied, late, or for a banned player", async () => {
    const { passkey, playerId } = await withPasskey();
    await signInWith(await signedBy(passkey, { counter: 5 }));
    const wrong = [
      await signedBy(passkey, { counter: 6, origin: "https://other.example" }),
      await signedBy(passkey, { counter: 6, isVerified: false }),
      await signedBy(passkey, { counter: 5 }),
      await signedBy(Object.assign(new Passkey(), { id: passkey.id }), { counter: 6 }),
      await signedBy(new Passkey()),
    ];
    for (const proof of wrong) await refused(signInWith(proof), "wrong_credentials");
    const madeUp = JSON.stringify({ challenge: "bWluZQ", rpId: "play.example" });
    await refused(signInWith(proofOf("passkeyJson", passkey.sign(madeUp, { counter: 6 }))), "attempt_expired");
    const late = await signedBy(passkey, { counter: 6 });
    later(11);
    await refused(signInWith(late), "attempt_expired");
    await replicas[0].call(Identity, "banPlayer", { player: playerId });
    await refused(signInWith(await signedBy(passkey, { counter: 6 })), "banned");
  });

  test("is added only as it was asked for, by the session that asked, and up to ten", async () => {
    const [ann, bob] = [await guest(), await withPasskey()];
    for (const origin of ["http://play.example", "https://127.0.0.1", "https://[::1]", `${ORIGIN}/`, ""]) {
      await refused(ann.ask(Credentials, "beginPasskey", { origin }), "invalid_origin");
    }
    const certified = { fmt: "packed", attStmt: { alg: -7, x5c: [Buffer.from("a certificate")] } };
    for (const faults of [{ origin: "https://other.example" }, { isVerified: false }, certified]) {
      await refused(new Passkey().addBy(ann.ask, faults), "invalid_passkey");
    }
    for (const passkeyJson of ["", "null", "{}", '{"response":{"clientDataJSON":7}}']) {
      await refused(ann.ask(Credentials, "addPasskey", { passkeyJson }), "invalid_passkey");
    }
    await refused(Object.assign(new Passkey(), { id: bob.passkey.id }).addBy(ann.ask), "invalid_passkey");
    expect(await isLasting(ann)).toBe(false);

    const { optionsJson } = await ann.ask(Credentials, "beginPasskey", { origin: ORIGIN });
    const [first, second] = [1, 2].map(() => ({ passkeyJson: new Passkey().create(optionsJson) }));
    await refused(bob.ask(Credentials, "addPasskey", first), "attempt_expired");
    for (const _ of [1, 2]) await ann.ask(Credentials, "addPasskey", first, { commandId: "add" });
    await refused(ann.ask(Credentials, "addPasskey", second), "attempt_expired");
    for (let count = 1; count < 10; count++) await new Passkey().addBy(ann.ask);
    await refused(new Passkey().addBy(ann.ask), "too_many_passkeys");
  });
});

describe("a provider", () => {
  beforeEach(() => clock.set(Date.now()));

  test("links to the present guest, and two logins with one e-mail address stay two players", async () => {
    const [ann, bob] = [await guest(), await guest()];
    await link(ann, "ann");
    expect(await isLasting(ann)).toBe(true);
    await refused(signInWith(proofOf("provider", await answerOf("bob"))), "not_linked");
    await refused(link(bob, "ann"), "linked_elsewhere");
    expect(await isLasting(bob)).toBe(false);
    await refused(link(ann, "bob"), "already_linked");
    await link(bob, "bob");
    await expectToWorkOnce(proofOf("provider", await answerOf("ann")), ann.playerId);
    expect(await signInWith(proofOf("provider", await answerOf("bob")))).toMatchObject({ playerId: bob.playerId });
    expect(await placesHolding(platform, ["pupil@school.example"])).toEqual([]);
  });

  test("has its wrong, replayed and expired answers refused", async () => {
    const [cy, eve] = [await guest(), await guest()];
    await link(cy, "cy");
    const refusedAs = (code, answer) => refused(signInWith(proofOf("provider", answer)), code);
    const changed = ({ attempt, parameters }, fields) => ({
      attempt,
      parameters: String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(parameters)), ...fields })),
    });
    const [mine, theirs] = [await answerOf("eve"), await answerOf("cy")];
    const code = new URLSearchParams(theirs.parameters).get("code");
    for (const fields of [{ state: "another" }, { iss: "https://other.example" }, { code: "made-up" }, { code }]) {
      await refusedAs("provider_refused", changed(mine, fields));
    }
    await refusedAs("provider_refused", { ...mine, parameters: theirs.parameters });
    await refusedAs("provider_refused", await answerOf(""));
    await refusedAs("attempt_expired", { ...mine, attempt: `${mine.attempt}x` });
    await refusedAs("attempt_expired", await answerOf("cy", Purpose.LINK, eve.client));
    const cysLink = await answerOf("other", Purpose.LINK, cy.client);
    await refused(eve.ask(Credentials, "linkProvider", { answer: cysLink }), "attempt_expired");

    const used = await answerOf("cy");
    await signInWith(proofOf("provider", used));
    await refusedAs("provider_refused", used);
    const stale = await answerOf("cy");
    await school.expireCode(stale.parameters);
    await refusedAs("provider_refused", stale);

    school.faults.rewriteIdToken = (token) => {
      const [head, claims, signature] = token.split(".");
      const forged = JSON.stringify({ ...JSON.parse(Buffer.from(claims, "base64url")), sub: "cy" });
      return [head, Buffer.from(forged).toString("base64url"), signature].join(".");
    };
    await refusedAs("provider_refused", await answerOf("eve"));
    school.faults.rewriteIdToken = undefined;

    const [withOldToken, tooLate] = [await answerOf("cy"), await answerOf("cy")];
    later(8);
    await refusedAs("provider_refused", withOldToken);
    clock.advance(3 * MINUTE_MS);
    await refusedAs("attempt_expired", tooLate);
    expect(await placesHolding(platform, [code, used.attempt, school.env.ORRERY_OIDC_SCHOOL_CLIENT_SECRET])).toEqual(
      [],
    );
  });

  test("that is down is named, and works again when it is back", async () => {
    const dee = await guest();
    const answer = await answerOf("dee", Purpose.LINK, dee.client);
    school.faults.isDown = true;
    await refused(dee.ask(Credentials, "linkProvider", { answer }), "provider_unreachable");
    school.faults.isDown = false;
    await dee.ask(Credentials, "linkProvider", { answer });

    const forget = "update identity.sessions set confirmed_at = null where player_id = $1";
    await query(platform.servers.databaseUrl, forget, [dee.playerId]);
    await refused(dee.ask(Credentials, "createRecoveryCodes"), "confirmation_required");
    const proof = proofOf("provider", await answerOf("dee", Purpose.CONFIRM, dee.client));
    await dee.ask(Credentials, "confirmSession", { proof });
    expect((await dee.ask(Credentials, "createRecoveryCodes")).codes).toHaveLength(10);
  });

  test("confirms a session only by a sign-in that it dates after the question", async () => {
    const fay = await guest();
    await link(fay, "fay");
    const confirm = (answer) => fay.ask(Credentials, "confirmSession", { proof: proofOf("provider", answer) });
    const request = { providerId: "school", purpose: Purpose.CONFIRM, returnUrl: RETURN_URL };
    const { attempt, url: asked } = await fay.ask(Credentials, "beginProvider", request);
    const unasked = new URL(asked);
    unasked.searchParams.delete("max_age");
    await refused(confirm({ attempt, parameters: await school.answer(unasked.href, "fay") }), "provider_refused");

    // The provider's clock stays behind, by less than the life of its tokens.
    clock.set(Date.now());
    later(2);
    await refused(confirm(await answerOf("fay", Purpose.CONFIRM, fay.client)), "provider_refused");
    await signInWith(proofOf("provider", await answerOf("fay")));
  });
});

test("a recovery code replaces a forgotten password once, and new codes end the old", async () => {
  const vera = await guest();
  await refused(vera.ask(Credentials, "createRecoveryCodes"), "password_required");
  await vera.ask(Identity, "addPassword", { username: "vera", password });
  const { codes: old } = await vera.ask(Credentials, "createRecoveryCodes");
  const commandId = newCommandId();
  const { codes } = await vera.ask(Credentials, "createRecoveryCodes", {}, { commandId });
  await refused(signInWith(proofOf("recoveryCode", old[0])), "wrong_credentials");
  await expectToWorkOnce(proofOf("recoveryCode", codes[0]), vera.playerId);
  expect(await vera.ask(Credentials, "createRecoveryCodes", {}, { commandId })).toEqual({ codes });
  expect(await listOf(vera)).toMatchObject({ recoveryCodesLeft: 9 });

  const phone = createOrrery({ url });
  onTestFinished(phone.close);
  await phone.signInWith({ $case: "recoveryCode", value: ` ${codes[1].toUpperCase().replaceAll("-", " ")}` });
  await phone.call(Identity, "changePassword", { newPassword: "battery staple", useConfirmation: true });
  expect(await isLasting(vera)).toBeUndefined();
  await phone.signIn("vera", "battery staple");
  const secrets = [commandId, ...codes, ...codes.map((code) => code.replaceAll("-", ""))];
  expect(await placesHolding(platform, secrets)).toEqual([]);
});

test("a move code works once, until another is made, five minutes pass, or the guest leaves or registers", async () => {
  const gus = await guest();
  const newCode = async (player = gus) => (await player.ask(Credentials, "createMoveCode")).code;
  const isDead = (code) => refused(signInWith(proofOf("moveCode", code)), "wrong_credentials");
  const [replaced, code] = [await newCode(), await newCode()];
  await isDead(replaced);
  expect(await placesHolding(platform, [code, code.replaceAll("-", "")])).toEqual([]);
  expect(await connect(url).call(Credentials, "findMove", { code })).toEqual({ playerId: gus.playerId });
  await expectToWorkOnce(proofOf("moveCode", code), gus.playerId);
  expect(await isLasting(gus)).toBe(false);

  const old = await newCode();
  later(5.1);
  await isDead(old);
  const moved = await signInWith(proofOf("moveCode", await newCode()));
  const unused = await newCode();
  await new Passkey().addBy(gus.ask);
  await isDead(unused);
  await refused(newCode(), "not_a_guest");
  await refused(
    new Passkey().addBy((...call) => connect(url, moved.token).call(...call)),
    "confirmation_required",
  );

  const leaver = await guest();
  const left = await newCode(leaver);
  await leaver.ask(Identity, "signOut");
  await isDead(left);
});

test("a device left signed in can change no credential, until it shows one of the account's own", async () => {
  const [ida, other] = [await withPasskey(), await withPasskey()];
  await ida.ask(Identity, "addPassword", { username: "ida", password });
  const { codes } = await ida.ask(Credentials, "createRecoveryCodes");
  const confirm = (proof) => ida.ask(Credentials, "confirmSession", { proof });
  const begin = () => ida.ask(Credentials, "beginPasskey", { origin: ORIGIN });
  const { optionsJson } = await begin();
  later(6);
  await refused(confirm(await signedBy(other.passkey)), "wrong_credentials");
  await refused(confirm(proofOf("password", "wrong horse")), "wrong_credentials");
  await refused(confirm(proofOf("moveCode", "any")), "invalid_proof");
  const changes = [
    ida.ask(Credentials, "addPasskey", { passkeyJson: new Passkey().create(optionsJson) }),
    ida.ask(Credentials, "removeCredential", { credentialId: "password" }),
    ida.ask(Credentials, "createRecoveryCodes"),
    ida.ask(Identity, "changePassword", { newPassword: password, useConfirmation: true }),
    ida.ask(Identity, "eraseAccount", { confirmed: true, useConfirmation: true }),
    other.ask(Identity, "addPassword", { username: "other", password }),
    link(ida, "ida"),
  ];
  await Promise.all(changes.map((change) => refused(change, "confirmation_required")));

  for (const [kind, value] of [["password", password], ["recoveryCode", codes[0]], []]) {
    await refused(begin(), "confirmation_required");
    await confirm(kind ? proofOf(kind, value) : await signedBy(ida.passkey));
    await begin();
    clock.advance(6 * MINUTE_MS);
  }
});

test("the last credential stays, even when two are removed at once, and a removed one opens nothing", async () => {
  const max = await withPasskey();
  const keys = [max.passkey, await new Passkey().addBy(max.ask)];
  await max.ask(Credentials, "createRecoveryCodes");
  const { credentials } = await listOf(max);
  const remove = (player, { credentialId }) => player.ask(Credentials, "removeCredential", { credentialId });
  await refused(remove(await withPasskey(), credentials[0]), "credential_not_found");
  const outcomes = await Promise.allSettled(credentials.map((each) => remove(max, each)));
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["last_credential", undefined]);
  expect((await listOf(max)).credentials).toMatchObject([{ kind: CredentialKind.PASSKEY, removable: false }]);
  const removed = keys[outcomes.findIndex(({ value }) => value)];
  await refused(signInWith(await signedBy(removed)), "wrong_credentials");
});

test("a link to an issuer that is no longer listed opens nothing, and does not count as a way in", async () => {
  clock.set(Date.now());
  const lee = await withPasskey();
  await link(lee, "lee");
  const unlist = "update identity.provider_links set issuer = 'https://former.example/' where player_id = $1";
  await query(platform.servers.databaseUrl, unlist, [lee.playerId]);
  await refused(signInWith(proofOf("provider", await answerOf("lee"))), "not_linked");
  expect((await listOf(lee)).credentials).toMatchObject([
    { kind: CredentialKind.PASSKEY, removable: false },
    { label: "former.example", providerId: "", removable: true },
  ]);
});

test.for(["erasure", "reset"])("an export lists the credentials, and an operator's %s ends them all", async (end) => {
  clock.set(Date.now());
  const zoe = await guest();
  const [device, login] = [`Lantern for ${end}`, `zoe-before-${end}`];
  const passkey = await new Passkey().addBy(zoe.ask, { device });
  await link(zoe, login);
  const { codes } = await zoe.ask(Credentials, "createRecoveryCodes");
  const { json } = await post(url, "export", {}, { authorization: `Bearer ${zoe.token}` });
  expect(json.services.identity.account).toMatchObject({
    hasPassword: false,
    passkeys: [{ device, origin: ORIGIN }],
    providers: [{ issuer: `${school.issuer}/`, subject: login }],
    recoveryCodesLeft: 10,
  });
  const traces = [device, passkey.id, login, hash("sha256", codes[0].replaceAll("-", ""))];
  const tables = ["identity.passkeys", "identity.provider_links", "identity.recovery_codes"];
  expect(await placesHolding(platform, traces)).toEqual(tables);

  if (end === "erasure") await replicas[0].call(Identity, "erasePlayer", { player: zoe.playerId });
  else await replicas[0].call(Identity, "resetPassword", { player: zoe.playerId, newPassword: password });
  expect(await placesHolding(platform, traces)).toEqual([]);
});

import { text } from "node:stream/consumers";
import { query } from "@orrery/local";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { connect } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { startProvider } from "../accounts/provider.ts";
import { TOY, untilRegistered } from "../lobby/party.ts";
import { inspect } from "./helpers/inspect.ts";
import { setStageWithPatron } from "./helpers/patron.ts";
import {
  addPassword,
  balanceOn,
  button,
  link,
  openAccount,
  PASSWORD,
  playAsGuest,
  playerIdOn,
  sees,
  tokenOn,
} from "./helpers/player.ts";
import { scan } from "./helpers/scan.ts";

const school = await startProvider();
afterAll(() => school.stop());
const stage = await setStageWithPatron({
  services: ["identity", "wallet", "lobby"],
  extraServices: [TOY],
  env: school.env,
});
const { platform, pay } = stage;
/** A passkey needs a name, and `localhost` is the one that needs no certificate. */
const home = platform.gatewayUrls[0].replace("127.0.0.1", "localhost");
school.register(`${home}/sign-in/return`);

const open = (path = "/") => stage.open({ path: new URL(path, home).href, otherHost: new URL(school.issuer).host });
const forgetConfirmations = () =>
  query(platform.servers.databaseUrl, "update identity.sessions set confirmed_at = null");

/** Chromium's own stand-in for a phone's keychain. */
async function keychainOf(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("WebAuthn.enable");
  const kind = { protocol: "ctap2", transport: "internal", hasResidentKey: true };
  const options = { ...kind, hasUserVerification: true, isUserVerified: true };
  const { authenticatorId } = await devTools.send("WebAuthn.addVirtualAuthenticator", { options });
  return (method, fields = {}) => devTools.send(`WebAuthn.${method}`, { authenticatorId, ...fields });
}

async function logInAtSchool(page, login) {
  await page.locator("input[name=login]").fill(login);
  await page.keyboard.press("Enter");
}

test("a guest adds a passkey, signs in elsewhere with it, and confirms an erasure with it", async () => {
  const phone = await playAsGuest(await open("/account"), "Mira");
  const keychain = await keychainOf(phone);
  await button(phone, "Continue with Hill School").waitFor();
  await inspect(phone, "keep-account");
  await button(phone, "Save with a passkey").click();
  await sees(phone, "Ways to sign in");
  expect(await phone.getByRole("button", { name: /^Remove/ }).count()).toBe(0);
  await button(phone, "Add a passkey").click();
  await sees(phone, "This device already has a passkey");

  const other = await open();
  const synced = await keychainOf(other);
  await button(other, "I already have an account").click();
  await button(other, "Continue with Hill School").waitFor();
  await inspect(other, "sign-in-ways");
  await button(other, "Sign in with a passkey").click();
  await sees(other, "No passkey was used");
  await synced("addCredential", { credential: (await keychain("getCredentials")).credentials[0] });
  await button(other, "Sign in with a passkey").click();
  await link(other, "Profile of Mira").waitFor();
  expect(await playerIdOn(other)).toBe(await playerIdOn(phone));

  await forgetConfirmations();
  await openAccount(other);
  await button(other, "Erase my account").click();
  await button(other, "Erase for good").click();
  await button(other, "Use my passkey").waitFor();
  await inspect(other, "confirm");
  await button(other, "Use my passkey").click();
  await sees(other, "Your account is erased.");
  await sees(phone, "You were signed out");
});

test("a guest moves to another phone by its QR code, with their seat and coins", async () => {
  await untilRegistered(platform);
  const old = await playAsGuest(await open("/account"), "Halley");
  await pay(old, [120]);
  const { roomId } = await connect(home, await tokenOn(old)).call(Lobby, "openRoom", { game: "toy" });
  await button(old, "Show the code").click();
  await old.locator(".qr-code").waitFor();
  await inspect(old, "move-code");
  const address = await scan(old);
  expect(address).toMatch(/\/move#[a-z-]{19}$/);

  const next = await playAsGuest(await open(), "Stranger");
  await next.goto(address);
  await sees(next, "The guest Stranger will leave this device");
  expect(next.url()).toBe(`${home}/move`);
  await inspect(next, "move-arrival");
  await button(next, "Play here").click();
  await link(next, "Profile of Halley").waitFor();
  await sees(old, "Your account is now open on");
  await inspect(old, "move-done");
  await button(old, "Sign out here").click();
  await sees(old, "I already have an account");

  await expect.poll(() => balanceOn(next)).toBe(120);
  const { room } = await connect(home, await tokenOn(next)).call(Lobby, "getRoom", { roomId });
  expect(room.members).toMatchObject([{ playerId: await playerIdOn(next), seated: true }]);
  await old.goto(address);
  await sees(old, "That code is wrong, used or too old");
  await inspect(old, "move-used");
});

test("a pupil signs in with their school and chooses a name, and a guest elsewhere switches to them", async () => {
  const first = await open("/shop");
  await button(first, "I already have an account").click();
  await button(first, "Continue with Hill School").click();
  await logInAtSchool(first, "p1042");
  await sees(first, "This Hill School account is new here");
  expect(first.url()).toBe(`${home}/sign-in/return`);
  await inspect(first, "provider-new");
  await playAsGuest(first, "Ada");
  await sees(first, "You can now sign in anywhere with Hill School.");
  expect(first.url()).toBe(`${home}/shop`);

  const second = await playAsGuest(await open("/account"), "Ada again");
  await button(second, "Continue with Hill School").click();
  await logInAtSchool(second, "p1042");
  await sees(second, "already belongs to another player");
  await inspect(second, "provider-elsewhere");
  await button(second, "Switch to that player").click();
  await link(second, "Profile of Ada").waitFor();

  await forgetConfirmations();
  await button(second, "Get recovery codes").click();
  await button(second.getByRole("dialog"), "Continue with Hill School").click();
  await logInAtSchool(second, "p1042");
  await sees(second, "You can now make your change.");
  await button(second, "Add a password").click();
  await second.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await second.keyboard.press("Enter");
  await button(second, "Remove: Password").scrollIntoViewIfNeeded();
  await inspect(second, "credentials");
  await button(second, "Remove: Hill School").click();
  await button(second, "Remove").click();
  await button(second, "Continue with Hill School").waitFor();
});

test("a recovery code leads to a new password, which can be shown", async () => {
  const page = await playAsGuest(await stage.open(), "Vera");
  await addPassword(page, "vera");
  await button(page, "Get recovery codes").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const code = await page.locator(".account-codes li").first().innerText();
  expect(await text(await download.createReadStream())).toContain(code);
  await inspect(page, "recovery-codes");

  const other = await open();
  await button(other, "I already have an account").click();
  await button(other, "Locked out?").click();
  await other.getByRole("textbox", { name: "Recovery code" }).fill(code);
  await other.keyboard.press("Enter");
  const field = other.getByLabel("New password");
  await field.fill("a second try");
  await button(other, "Show the password").click();
  expect(await field.getAttribute("type")).toBe("text");
  await inspect(other, "recovered");
  await field.press("Enter");
  await sees(other, "Your password is changed.");
  await sees(other, "You have 9 codes left.");
  await sees(page, "You were signed out");
});

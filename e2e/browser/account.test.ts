import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { inspect } from "./helpers/inspect.ts";
import {
  addPassword,
  button,
  link,
  openAccount,
  PASSWORD,
  playAsGuest,
  sees,
  signIn,
  trySignIn,
} from "./helpers/player.ts";
import { setStage } from "./helpers/stage.ts";

const { open } = await setStage({ replicas: { gateway: 2 } });

async function onTwoDevices(username: string) {
  const phone = await playAsGuest(await open(), username);
  await addPassword(phone, username);
  return { phone, laptop: await signIn(await open({ kind: "desktop", gateway: 1 }), username) };
}

test("a visitor types a name, lands where their link led, and is still there after a reload", async () => {
  const page = await open({ path: "/shop" });
  await button(page, "Play").click();
  await sees(page, /Choose a name of/);
  await playAsGuest(page, "Mira");
  await sees(page, "Avatars");
  await page.reload();
  await link(page, "Profile of Mira").waitFor();
});

const cookiesOn = (page) => page.context().cookies();

test("a guest comes back after the browser has erased its storage, until they sign out", async () => {
  const page = await playAsGuest(await open({ path: "/account" }), "Halley");
  await expect
    .poll(() => cookiesOn(page))
    .toMatchObject([{ httpOnly: true, sameSite: "Strict", path: "/api/session" }]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await link(page, "Profile of Halley").waitFor();

  const [{ name, value }] = await cookiesOn(page);
  const { origin } = new URL(page.url());
  const post = (path, headers) =>
    fetch(`${origin}/api/${path}`, { method: "POST", headers: { cookie: `${name}=${value}`, ...headers } });
  expect(await (await post("session/cookie", { origin })).json()).toEqual({ token: value });
  for (const headers of [{}, { origin: "null" }, { origin: "https://elsewhere.example" }]) {
    expect((await post("session/cookie", headers)).status).toBe(403);
  }
  expect((await post("orrery.identity.v1.IdentityService/GetProfile", { origin })).status).toBe(401);

  await button(page, "Sign out").click();
  await button(page, "Sign out anyway").click();
  await expect.poll(() => cookiesOn(page)).toEqual([]);
  expect(await (await post("session/cookie", { origin })).json()).toEqual({ token: "" });
});

test("a new name, language and motion setting reach the player's other device", async () => {
  const { phone, laptop } = await onTwoDevices("tycho");
  await phone.getByLabel("Your name").fill("Tycho Brahe");
  await button(phone, "Save").click();
  await link(laptop, "Profile of Tycho Brahe").waitFor();
  await phone.getByRole("radio", { name: "Full" }).check();
  await phone.getByRole("radio", { name: /^Element/ }).check();
  await phone.getByRole("radio", { name: "Français" }).check();
  await sees(phone, "Votre compte");
  await sees(laptop, "Belle nuit");
  await laptop.locator("html[lang=fr][data-motion=full]").waitFor();
  await openAccount(laptop);
  await laptop.getByRole("radio", { name: /Feu/, checked: true }).waitFor();
});

test("a language chosen on the welcome screen is saved to the account", async () => {
  const phone = await open();
  await phone.getByRole("radio", { name: "Français" }).check();
  await playAsGuest(phone, "Émilie");
  await openAccount(phone);
  await phone.getByLabel("Identifiant").fill("emilie");
  await phone.getByLabel("Mot de passe", { exact: true }).fill(PASSWORD);
  await button(phone, "Enregistrer mon compte").click();
  await sees(phone, "Moyens de connexion");
  await sees(await signIn(await open(), "emilie"), "Belle nuit");
});

test("a taken username and a short password are explained, and nothing typed is lost", async () => {
  await addPassword(await playAsGuest(await open(), "Kepler"), "kepler");
  const page = await playAsGuest(await open({ path: "/account" }), "Other Kepler");
  await page.getByLabel("Username").fill("kepler");
  await page.getByLabel("Password", { exact: true }).fill("short");
  await button(page, "Save my account").click();
  await sees(page, /A password needs/);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Save my account").click();
  await sees(page, /username is taken/);
  expect(await page.getByLabel("Username").inputValue()).toBe("kepler");
});

test("a disconnected device returns to the welcome screen, is told why, and can sign in again", async () => {
  const { phone, laptop } = await onTwoDevices("vera");
  await openAccount(laptop);
  await button(laptop, "Disconnect").click();
  await sees(phone, "You were signed out");
  await expect.poll(() => laptop.locator(".account-session").count()).toBe(1);
  await signIn(phone, "vera");
  await link(phone, "Profile of vera").waitFor();
});

test("changing the password signs out the other devices, and only the new one works", async () => {
  const { phone, laptop } = await onTwoDevices("halley");
  await button(phone, "Change password").click();
  const dialog = phone.getByRole("dialog");
  await dialog.getByLabel("Current password").fill("not the password");
  await dialog.getByLabel("New password").fill("back in 76 years");
  await button(dialog, "Change password").click();
  await sees(phone, "That is not your current password.");
  await dialog.getByLabel("Current password").fill(PASSWORD);
  await button(dialog, "Change password").click();
  await sees(laptop, "You were signed out");
  await trySignIn(laptop, "halley");
  await sees(laptop, "do not match");
  await signIn(laptop, "halley", "back in 76 years");
});

test("a guest is warned before signing out, which signs out every tab", async () => {
  const page = await playAsGuest(await open({ path: "/account" }), "Passer-by");
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await link(otherTab, "Profile of Passer-by").waitFor();
  await button(page, "Sign out").click();
  await sees(page, "Your coins and progress will be lost");
  await button(page, "Cancel").click();
  await button(page, "Sign out").click();
  await button(page, "Sign out anyway").click();
  await sees(page, "I already have an account");
  await sees(otherTab, "I already have an account");
  expect(await page.getByRole("alert").count()).toBe(0);

  await playAsGuest(page, "Newcomer");
  await link(otherTab, "Profile of Newcomer").waitFor();
});

test("a player downloads their data, then erases their account with its password", async () => {
  const { phone, laptop } = await onTwoDevices("herschel");
  await openAccount(laptop);
  const [download] = await Promise.all([laptop.waitForEvent("download"), button(laptop, "Download my data").click()]);
  expect(await json(await download.createReadStream())).toMatchObject({
    services: { identity: { account: { username: "herschel" } }, wallet: { account: { balance: 0 } } },
  });
  await inspect(laptop, "account-data");

  await button(phone, "Erase my account").click();
  const password = phone.getByRole("dialog").getByLabel("Your password");
  await password.fill("not the password");
  await button(phone, "Erase for good").click();
  await sees(phone, "That is not your password.");
  await inspect(phone, "account-erase");
  await password.fill(PASSWORD);
  await button(phone, "Erase for good").click();
  await sees(phone, "Your account is erased.");
  for (const device of [phone, laptop]) await expect.poll(() => cookiesOn(device)).toEqual([]);
  await trySignIn(phone, "herschel");
  await sees(phone, "do not match");
});

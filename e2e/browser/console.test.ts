import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { connect } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { parkRewards, roomWithReport, WITH_CONSOLE } from "../console/set-up.ts";
import { query } from "../faults/table.ts";
import { line, Toy } from "../lobby/party.ts";
import { inspect } from "./helpers/inspect.ts";
import { addPassword, button, link, PASSWORD, playAsGuest, sees, signIn, visit } from "./helpers/player.ts";
import { setStage } from "./helpers/stage.ts";

const { platform, open } = await setStage(WITH_CONSOLE);
const RUDE = "<b>You</b> all play like turnips";

test("an operator looks after the server and a player from a phone, until the role is taken away", {
  timeout: 400_000,
}, async () => {
  const { host, players, act, start } = await roomWithReport(platform, RUDE);
  await act(players[1], "sendChat", { action: line("room", "Please stop") });
  await host.client.call(Identity, "addPassword", { username: "mallory", password: PASSWORD });
  const matchId = await start();
  await parkRewards(platform, host.playerId);
  const fault = [`toy.match.${matchId}`, Date.now(), "{ card: 99 }", "The bot's move was refused with invalid_card"];
  await query(
    platform,
    "insert into toy.faults values ($1, 'turn:3', $2, 1, $3, $4, 'FAULT_OUTCOME_ABORTED')",
    ...fault,
  );
  const page = await playAsGuest(await open(), "Olga");
  const dialog = page.getByRole("dialog");
  await addPassword(page, "olga");
  expect(await link(page, "Operator’s console").count()).toBe(0);
  await platform.orrery("grant", "olga", "operator");
  await link(page, "Operator’s console").click();

  await sees(page, "2 parked events in wallet");
  await sees(page, "The match was ended");
  await sees(page, "turn:3 · seat 1 · { card: 99 }");
  await inspect(page, "console-health");
  await button(page, "Retry").click();
  await sees(page, "1 parked event in wallet");
  await button(page.getByRole("region", { name: "wallet" }), "Rebuild").click();
  await button(dialog, "Rebuild").click();
  await dialog.waitFor({ state: "detached" });
  await page.reload();
  await sees(page, /^Rebuilt /);

  await link(page, "Reports").click();
  await sees(page, RUDE);
  await inspect(page, "console-reports");

  await link(page, "Players").click();
  await page.getByLabel("Name, username or id").fill("mall");
  await page.keyboard.press("Enter");
  await sees(page, "Players found");
  await link(page, /Mallory/).click();
  await button(page, "Correct the balance").click();
  await dialog.getByText("Take coins").click();
  await dialog.getByLabel("Coins", { exact: true }).fill("1,000");
  await dialog.getByLabel("Reason").fill("Paid for a quiz that was broken");
  await button(dialog, "Record the entry").click();
  await sees(page, "That would take the balance below zero.");
  await inspect(page, "console-correction");
  await dialog.getByLabel("Coins", { exact: true }).fill("10");
  await button(dialog, "Record the entry").click();
  await sees(page, "The balance is now 15 coins.");

  await button(page, "Reset the password").click();
  await button(dialog, "Reset the password").click();
  const password = await page.locator(".console-password").innerText();
  await connect(platform.gatewayUrls[0]).call(Identity, "signIn", { username: "mallory", password });
  await button(dialog, "Close").click();
  await button(page, "Ban").click();
  await button(dialog, "Ban").click();
  await button(page, "Lift the ban").waitFor();
  await inspect(page, "console-player");

  await sees(page, "Being played");
  await link(page, `Toy · match ${matchId.slice(0, 6)}`).click();
  await link(page, "Mallory").waitFor();
  await sees(page, /^Event 1 of/);
  await visit(page, `/console/stream?name=wallet.account.${host.playerId}`);
  await button(page, "Next event").click();
  await page.getByRole("heading", { name: "CoinsSpent" }).waitFor();
  await inspect(page, "console-stream");

  const desktop = await open({ kind: "desktop", path: "/console/log" });
  await signIn(desktop, "olga");
  await sees(desktop, "Command line");
  await sees(desktop, "Paid for a quiz that was broken");
  await inspect(desktop, "console-log");
  await link(desktop, "Reports").click();
  await sees(desktop, "Already banned");
  await sees(desktop, "Please stop");
  await inspect(desktop, "console-reports");
  await button(desktop, "Remove for everyone").click();
  await button(desktop.getByRole("dialog"), "Remove for everyone").click();
  await sees(desktop, "No longer in the chat");
  await button(desktop, "Dismiss").click();
  await sees(desktop, "No chat line has been reported.");
  await players[1].client.call(Toy, "win", { matchId });
  await link(desktop, "Matches").click();
  await desktop.locator(".console-winners").getByText("Guest").waitFor();
  await inspect(desktop, "console-matches");

  await visit(page, `/console/players/${host.playerId}`);
  await button(page, "Erase the account").click();
  await dialog.getByLabel(/To confirm/).fill(host.playerId.slice(0, 4));
  await button(dialog, "Erase the account").click();
  await sees(page, "The account is erased.");

  await platform.orrery("revoke", "olga", "operator");
  await sees(desktop, "The console is for this server’s operators.");
});

test("the console says that the database is down, though nobody can be signed in", async () => {
  const page = await playAsGuest(await open(), "Oscar");
  await addPassword(page, "oscar");
  await platform.orrery("grant", "oscar", "operator");
  await link(page, "Operator’s console").click();
  await page.getByRole("region", { name: "wallet" }).waitFor();
  await platform.servers.crashPostgres();
  await page.reload();
  const warning = page.getByText(/^The database is not answering\. Reported by .*wallet/);
  await warning.waitFor();
  await platform.servers.startPostgres();
  await warning.waitFor({ state: "detached" });
});

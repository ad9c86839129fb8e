import { setTimeout as sleep } from "node:timers/promises";
import { query } from "@orrery/local";
import { isRefusal } from "@orrery/protocol";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Bot, PATIENCE_MS } from "../crowd/bot.ts";
import type { Crowd } from "../crowd/crowd.ts";
import { type Stage, WITH_LOGS } from "./stage.ts";

/** Those of the commands that have a receipt in any service. */
export async function withReceipts(databaseUrl: string, commands: readonly { commandId: string }[]) {
  const receipts = WITH_LOGS.map((service) => `select command_id from ${service}.receipts where command_id = any($1)`);
  const rows = await query(databaseUrl, receipts.join(" union "), [commands.map(({ commandId }) => commandId)]);
  return new Set<string>(rows.map(({ command_id }) => command_id));
}

/** A command is excused only if the old server had it and the new one has not. */
export function judgeFailover(sinceCut, onPrimary: ReadonlySet<string>, onStandby: ReadonlySet<string>) {
  const [unreceived, problems] = [[], []];
  for (const command of sinceCut) {
    const what = `${command.method} ${command.commandId}`;
    if (!onPrimary.has(command.commandId)) problems.push(`Confirmed, and never committed: ${what}`);
    else if (onStandby.has(command.commandId))
      problems.push(`Confirmed after the standby was cut off, yet on it: ${what}`);
    else unreceived.push(command);
  }
  return { unreceived, problems };
}

/** Its open socket must be signed out too, which takes a gateway a few seconds to find. */
async function checkIsGone(bot: Bot): Promise<string[]> {
  const giveUpAtMs = Date.now() + PATIENCE_MS;
  const isKnown = await bot.ask(Identity, "getProfile").then(Boolean, (error) => isRefusal(error, "unavailable"));
  const isSignedOut = () => bot.client.status === "signed_out";
  while (!isKnown && !isSignedOut() && Date.now() < giveUpAtMs) await sleep(100);
  const isGone = !isKnown && isSignedOut();
  bot.client.close();
  return isGone ? [] : [`The account ${bot.playerId} outlived the history that made it`];
}

/**
 * Cuts a new standby off, and gives what promotes it. The bots' commands are held back at both moments, so that each
 * lies wholly on one side: all before the cut must survive. The bus, timers and watches are not held.
 */
export async function lagStandby({ postgres, disk, urls }: Stage, crowd: Crowd) {
  await disk?.makeRoom();
  const standby = await postgres.startStandby();
  const { goBack, counts } = await crowd.gate.hold(async () => {
    await standby.lag();
    return { goBack: crowd.mark(), counts: crowd.bots.map(({ confirmed }) => confirmed.length) };
  });
  const newcomer = await new Bot(urls, "newcomer").signUp();
  await newcomer.ask(Identity, "getProfile");

  return async () => {
    const { unreceived, problems } = await crowd.gate.hold(async () => {
      const sinceCut = crowd.bots.flatMap(({ confirmed }, at) => confirmed.slice(counts[at]));
      const onPrimary = await withReceipts(postgres.url, sinceCut);
      goBack();
      await standby.promote();
      return judgeFailover(sinceCut, onPrimary, await withReceipts(postgres.url, sinceCut));
    });
    crowd.violations.push(...problems, ...(await checkIsGone(newcomer)));
    return unreceived;
  };
}

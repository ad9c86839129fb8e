import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { Recorder } from "@orrery/e2e/upgrades/recorder.ts";
import { atOnce, lastAnswer, startMatch, until } from "@orrery/e2e/upgrades/scenes/helpers.ts";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { chooseAsBot } from "../src/rules/bots/bot.ts";
import { playRunes } from "./crowd.ts";

/** A finished match, a sandbox, and a match with a secret choice made and its timer running. */
export async function* scene(recorder: Recorder, { ada, bo, cy, di }) {
  await playRunes([ada, bo], atOnce);
  const finished = lastAnswer(ada, "startMatch");
  const { sandboxId } = await bo.command(Runes, "openSandbox");
  await bo.command(Runes, "playSandboxTurn", { sandboxId, turn: 1, choice: {} });
  yield;

  const { roomId, matchId } = await startMatch([cy, di], "runes", Settings.encode(Settings.create()).finish());
  const { contentHash, book } = await cy.ask(Runes, "getSpellBook");
  async function choose(bot: Bot): Promise<void> {
    const match = await bot.ask(Runes, "getMatch", { matchId });
    await bot.command(Runes, "choose", {
      matchId,
      turn: match.arena.turn,
      choice: chooseAsBot(match, book, bot.random),
    });
  }
  for (const bot of [cy, di, cy, di, cy]) await choose(bot);
  yield;

  await recorder.read(ada, Runes, "getMatch", finished);
  await recorder.read(ada, Runes, "getCodex");
  await recorder.read(ada, Runes, "getSpellBook", { contentHash });
  await recorder.read(bo, Runes, "getSandbox", { sandboxId });
  for (const bot of [cy, di]) await recorder.read(bot, Runes, "getMatch", { matchId });
  await recorder.read(cy, Lobby, "getRoom", { roomId });
  yield;
  // The other scenes play on first, before their own deadlines pass.
  yield;

  // The recorded timer ends the turn. Then the match's end crosses the bus, to the room and the wallet.
  const { arena, dueAtMs } = await cy.ask(Runes, "getMatch", { matchId });
  recorder.stage.setClock(dueAtMs);
  await until(cy, Runes, "getMatch", { matchId }, (match) => match.arena.turn > arena.turn);
  await recorder.read(cy, Runes, "getMatch", { matchId }, ["arena.turn", "arena.mages.1.missedTurns"]);
  await recorder.command(cy, Runes, "choose", { matchId, turn: arena.turn + 1, choice: {} });
  await recorder.command(di, Runes, "resign", { matchId, turn: arena.turn + 1 });
  await until(cy, Lobby, "getRoom", { roomId }, ({ room }) => room.phase === Phase.WAITING);
  await recorder.read(cy, Lobby, "getRoom", { roomId }, ["room.phase", "room.members"]);
  await recorder.orrery("verify");
  await recorder.read(cy, Wallet, "listEntries", { pageSize: 1 }, ["entries.0.cause"]);
}

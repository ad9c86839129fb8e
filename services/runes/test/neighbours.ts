import { inFlight, type Neighbour } from "@orrery/e2e/neighbours/neighbour.ts";
import { query } from "@orrery/local";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";

const leftMatches: Neighbour = {
  title: "Starts Runes matches against bots, and leaves",
  prepare:
    async ({ client }) =>
    (signal) =>
      inFlight(4, signal, async () => {
        const { roomId } = await client.call(Lobby, "openRoom", { game: "runes", againstBots: true });
        await client.call(Lobby, "leaveRoom", { roomId });
      }),
  async leftOver(databaseUrl) {
    const [{ count }] = await query(databaseUrl, "select count(distinct stream) from runes.timers");
    return `${count} matches play on`;
  },
  bystander: {
    title: "move",
    async prepare(bot) {
      const { sandboxId } = await bot.ask(Runes, "openSandbox");
      let { turn } = (await bot.ask(Runes, "getSandbox", { sandboxId })).arena;
      return () => bot.ask(Runes, "playSandboxTurn", { sandboxId, turn: turn++, choice: {} });
    },
  },
};

export const neighbours = { leftMatches };

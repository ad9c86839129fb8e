import { StartupError } from "@orrery/process";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { publicRoomEvents, roomEvents, serveRooms } from "@orrery/rooms";
import { RefusalError, runService } from "@orrery/runtime";
import { codex, codexOf } from "./projections/codex.ts";
import { matchRules } from "./rules/match/match.ts";
import { MATCH_EVENTS } from "./rules/match/state.ts";
import { matchView } from "./rules/match/view.ts";
import { SANDBOX_EVENTS, sandboxRules, sandboxView } from "./rules/sandbox.ts";
import { SEATS } from "./rules/settings.ts";
import { mageOf } from "./rules/table.ts";
import { loadSpellBook } from "./seeds/spell-book.ts";

function notFound(thing: "match" | "sandbox" | "spell_book"): never {
  throw new RefusalError(`${thing}_not_found`, `You have no such ${thing.replace("_", " ")}.`);
}

await runService({
  name: "runes",
  events: { ...MATCH_EVENTS, ...SANDBOX_EVENTS, ...roomEvents },
  publicEvents: ["RewardEarned", ...publicRoomEvents],
  async setUp(service) {
    const books = service.contents<SpellBook>();
    const latestBook = await loadSpellBook().catch((error: Error) => Promise.reject(new StartupError(error.message)));
    const contentHash = await books.put(latestBook);
    const matches = service.streams({
      kind: "match",
      rules: matchRules,
      content: (match) => books.get(match?.table.contentHash ?? contentHash),
    });
    const sandboxes = service.streams({
      kind: "sandbox",
      rules: sandboxRules,
      content: (table) => books.get(table?.contentHash ?? contentHash),
    });
    const discoveries = service.project(codex);
    service.personalData.add("codex", { export: (playerId) => codexOf(discoveries, playerId).current() });
    service.personalData.addStreams("matches", matches, {
      joinedBy: {
        MatchStarted: ({ mages }) => mages.flatMap(({ playerId, bot }) => (bot ? [] : [playerId])),
        SeatReissued: ({ playerId, bot }) => (bot ? [] : [playerId]),
      },
      export: (match, playerId) => ({
        seat: match ? mageOf(match.table, playerId)?.seat : undefined,
        outcome: matchView(match, playerId)?.outcome,
      }),
    });

    await serveRooms(service, {
      game: "runes",
      minSeats: SEATS.min,
      maxSeats: SEATS.max,
      seatsAgainstBots: SEATS.min,
      settings: Settings,
      start: (room, call) => matches.execute(call, room.matchId, { type: "StartMatch", contentHash, ...room }),
      reissueSeat: ({ matchId, seat, to }, call) => matches.execute(call, matchId, { type: "ReissueSeat", seat, to }),
    });

    service.serve(RunesServiceDefinition, {
      getMatch: ({ matchId }, { playerId }) =>
        matches.view(matchId, (match) => matchView(match, playerId) ?? notFound("match")),
      choose: ({ matchId, ...move }, call) =>
        matches.execute(call, matchId, { type: "Choose", ...move, playerId: call.playerId }),
      resign: ({ matchId, turn }, call) =>
        matches.execute(call, matchId, { type: "Resign", turn, playerId: call.playerId }),
      openSandbox({ settings }, call) {
        const [sandboxId, { playerId }] = [call.newId(), call];
        const command = { type: "OpenSandbox", sandboxId, contentHash, playerId, settings } as const;
        return sandboxes.execute(call, sandboxId, command, () => ({ sandboxId }));
      },
      getSandbox: ({ sandboxId }, { playerId }) =>
        sandboxes.view(sandboxId, (table) => sandboxView(table, playerId) ?? notFound("sandbox")),
      playSandboxTurn: ({ sandboxId, ...move }, call) =>
        sandboxes.execute(call, sandboxId, { type: "PlaySandboxTurn", ...move, playerId: call.playerId }),
      placeElement: ({ sandboxId, ...move }, call) =>
        sandboxes.execute(call, sandboxId, { type: "PlaceElement", ...move, playerId: call.playerId }),
      async getSpellBook(request) {
        const hash = request.contentHash || contentHash;
        return { contentHash: hash, book: (await books.find(hash)) ?? notFound("spell_book") };
      },
      getCodex: (_, { playerId }) => codexOf(discoveries, playerId),
    });
  },
});

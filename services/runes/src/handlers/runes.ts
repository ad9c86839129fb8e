import type { Matches } from "@orrery/match";
import type { Play } from "@orrery/match/rules";
import type { GetMatchResponse, RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import type { Contents, Handlers, StreamsOf } from "@orrery/runtime";
import { RefusalError } from "@orrery/runtime";
import type { CodexOf } from "../projections/codex.ts";
import type { Move } from "../rules/game.ts";
import { type sandboxRules, sandboxView } from "../rules/sandbox.ts";
import { PASS } from "../shared/index.ts";

interface Parts {
  readonly matches: Matches<Play<Move>, GetMatchResponse>;
  readonly sandboxes: StreamsOf<typeof sandboxRules>;
  readonly books: Contents<SpellBook>;
  /** Of the spell book that new matches and sandboxes use. */
  readonly contentHash: string;
  readonly codexOf: CodexOf;
}

function notFound(thing: "sandbox" | "spell_book"): never {
  throw new RefusalError(`${thing}_not_found`, `You have no such ${thing.replace("_", " ")}.`);
}

export function runesHandlers({
  matches,
  sandboxes,
  books,
  contentHash,
  codexOf,
}: Parts): Handlers<RunesServiceDefinition> {
  return {
    ...matches.handlers,
    getMatch: ({ matchId }, { playerId }) => matches.view(matchId, playerId),
    choose: ({ matchId, turn, choice = PASS }, call) =>
      matches.execute(call, matchId, { type: "Play", turn, move: choice }),
    resign: ({ matchId, turn }, call) => matches.execute(call, matchId, { type: "Play", turn, move: "resign" }),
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
    getCodex: (_, { playerId }) => codexOf(playerId),
  };
}

import { isDeepStrictEqual } from "node:util";
import type { Secret } from "@orrery/e2e/crowd/survey-leaks.ts";
import { Choice } from "@orrery/protocol/runes/v1/arena";

/** Until a turn resolves, a player learns who has chosen and nothing else. `choices` are the bot's own, by turn. */
export function runesLeaks({ views, choices }): string[] {
  const leaks = [];
  const playing = views.filter(({ outcome }) => !outcome);
  for (const [turn, seen] of Map.groupBy(playing, ({ arena }) => arena.turn)) {
    const leak = (what) => leaks.push(`Turn ${turn} in room ${seen[0].roomId} ${what}`);
    for (const { arena, choice } of seen) {
      if (choice && !isDeepStrictEqual(choice, Choice.create(choices.get(turn)))) leak("showed another's choice");
      if ([arena.report, ...arena.journal].some((told) => told?.turn >= turn)) leak("was told before it resolved");
      if (!isDeepStrictEqual(arena, seen[0].arena)) leak("changed the arena before it resolved");
    }
  }
  return leaks;
}

/** How a choice would show in an answer. JSON leaves out a field that is at its default. */
export function sealedSecrets({ spellId, step }: Choice): Secret[] {
  const texts = ['"choice"', spellId && JSON.stringify(spellId), step].filter(Boolean);
  return texts.map((text) => ({ what: "a sealed choice", text }));
}

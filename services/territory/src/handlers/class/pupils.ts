import type { ClassServiceDefinition, PupilAnswer } from "@orrery/protocol/territory/v1/class";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { inWords } from "../studio/answers.ts";
import type { Tally } from "../studio/markbook.ts";
import { acceptableParts } from "./accepting.ts";
import { memberOf, playerNotFound, putMember } from "./classes.ts";
import { drawDigits, PLACE_CODE_DIGITS, PLACE_CODE_MS } from "./pins.ts";
import type { School } from "./school.ts";

/** They are one answer. The exports have every first answer. */
const MAX_ANSWERS_SHOWN = 2000;

type Methods = "getPupil" | "issuePlaceCode" | "movePlace";

export function pupilWorkHandlers(school: School): Pick<Handlers<typeof ClassServiceDefinition>, Methods> {
  const { drafts, classes, places, classwork, markbook } = school;

  async function checkPlaying(worldId: string, playerId: string): Promise<void> {
    const found = await places.find(worldId, playerId);
    if (!found) throw playerNotFound();
    if (found.removed) throw new RefusalError("player_removed", "Let this player back in first.");
  }

  return {
    async getPupil({ worldId, playerId }, call) {
      const world = await drafts.read(worldId, call);
      if (!(await places.find(worldId, playerId))) throw playerNotFound();
      const rows = await classwork.read((db) =>
        db
          .selectFrom("answers")
          .selectAll()
          .where("world_id", "=", worldId)
          .where("player_id", "=", playerId)
          .orderBy("position", "desc")
          .limit(MAX_ANSWERS_SHOWN)
          .execute(),
      );
      const identities = rows.map(({ identity }) => identity);
      const tallies = await markbook.tallies(worldId, world.live?.bank.hash, { identities });
      const answers = rows.reverse().map((row): PupilAnswer => {
        const tally = tallies.get(row.key) as Tally;
        return {
          ...inWords(row, tally, world),
          answerId: row.key,
          isFirst: row.is_first,
          acceptable: acceptableParts(tally),
          isTyped: tally.response?.parts.some(({ text }) => text) === true,
          picture: tally.question.text?.picture,
        };
      });
      const member = await memberOf(classes.service.db, worldId, playerId);
      const waiting = member?.place_code && member.place_code_ends_at_ms >= Date.now() ? member : undefined;
      return { answers, placeCode: waiting?.place_code ?? "", placeCodeEndsAtMs: waiting?.place_code_ends_at_ms ?? 0 };
    },

    async issuePlaceCode({ worldId, playerId }, call) {
      await drafts.read(worldId, call);
      await checkPlaying(worldId, playerId);
      return classes.change(call, worldId, async (_, db) => {
        const code = { place_code: drawDigits(PLACE_CODE_DIGITS), place_code_ends_at_ms: Date.now() + PLACE_CODE_MS };
        await putMember(db, { world_id: worldId, player_id: playerId, ...code });
        return { response: {}, columns: {} };
      });
    },

    async movePlace({ worldId, fromPlayerId: from, toPlayerId: to }, call) {
      await drafts.read(worldId, call);
      if (from === to) throw playerNotFound();
      // A player who never joined is known by their work alone, which an earlier try may already have moved.
      const isUnderWay =
        (await school.journeys.read(worldId, from)).movedTo === to &&
        !(await memberOf(classes.service.db, worldId, from))?.moved;
      if (!isUnderWay) await checkPlaying(worldId, from);
      await checkPlaying(worldId, to);
      return places.move(call, { worldId, from, to }, {});
    },
  };
}

import type { FirstAnswer, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, type ReadModel, RefusalError } from "@orrery/runtime";
import type { ClassworkTables } from "../../projections/classwork-tables.ts";
import { timingOf } from "../../rules/assignment.ts";
import { keyTexts, questionText, readNumber, wordingsOf } from "../../shared/questions/index.ts";
import type { Library } from "../library.ts";
import { removedIn } from "../world-entry.ts";
import type { Drafts } from "./drafts.ts";
import type { Markbook, Tally } from "./markbook.ts";
import type { WorldRow } from "./tables.ts";

const PAGE_SIZE = 500;
const MAX_HARDEST = 20;

type Methods = "listFirstAnswers" | "listHardestQuestions";

/** Undefined for what could be read in two ways, as `1,500` can. */
function numberIn({ asked: { kind }, response }: Tally): number | undefined {
  if (kind?.$case !== "number") return undefined;
  const values = readNumber(response?.parts[0]?.text ?? "", response?.language, wordingsOf(kind.value.unit));
  return values.length === 1 ? values[0] : undefined;
}

export function inWords(row: ClassworkTables["answers"], tally: Tally, { assignment }: WorldRow): FirstAnswer {
  const { identity, question, answer, right } = tally;
  return {
    playerId: row.player_id,
    identity,
    question: questionText(question),
    topic: question.topic?.original ?? "",
    answer,
    number: numberIn(tally),
    rightAnswers: keyTexts(question),
    right,
    offline: row.offline,
    atMs: row.at_ms,
    timing: timingOf(assignment ?? undefined, { fromMs: row.from_ms, atMs: row.at_ms }),
  };
}

const total = (tallies: readonly Tally[]): number => tallies.reduce((sum, { count }) => sum + count, 0);

export function answerHandlers(
  drafts: Drafts,
  library: Library,
  classwork: ReadModel<ClassworkTables>,
  markbook: Markbook,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  return {
    async listFirstAnswers({ worldId, pageToken }, call) {
      const world = await drafts.read(worldId, call);
      if (!/^\d{0,15}$/.test(pageToken)) throw new RefusalError("invalid_page_token", "This is not a page's token.");
      // A position in the log would count other worlds' moves, so the token is a count of rows, which only ever follow.
      const offset = Number(pageToken);
      const rows = await classwork.read((db) =>
        db
          .selectFrom("answers")
          .selectAll()
          .where("world_id", "=", worldId)
          .where("is_first", "=", true)
          .orderBy("position")
          .offset(offset)
          .limit(PAGE_SIZE)
          .execute(),
      );
      const tallies = await markbook.tallies(worldId, world.live?.bank.hash, {
        identities: rows.map(({ identity }) => identity),
      });
      const nextPageToken = rows.length === PAGE_SIZE ? String(offset + PAGE_SIZE) : "";
      return { answers: rows.map((row) => inWords(row, tallies.get(row.key) as Tally, world)), nextPageToken };
    },

    async listHardestQuestions({ worldId }, call) {
      const world = await drafts.read(worldId, call);
      const tallies = await markbook.tallies(worldId, world.live?.bank.hash, {
        exceptPlayerIds: removedIn(await library.roster(worldId)),
      });
      const questions = [...Map.groupBy(tallies.values(), ({ identity }) => identity)]
        .map(([identity, all]) => ({
          identity,
          all,
          given: total(all),
          wrong: total(all.filter(({ right }) => !right)),
        }))
        .filter(({ wrong }) => wrong > 0)
        .sort(
          (one, other) =>
            other.wrong - one.wrong || one.given - other.given || (one.identity < other.identity ? -1 : 1),
        )
        .slice(0, MAX_HARDEST)
        .map(({ all, given, wrong }) => ({
          question: questionText((all[0] as Tally).question),
          firstAnswers: given,
          rightFirstAnswers: given - wrong,
        }));
      return { questions };
    },
  };
}

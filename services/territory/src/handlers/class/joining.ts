import { GoalKind } from "@orrery/protocol/territory/v1/assignment";
import { GetPlaceResponse, type PupilServiceDefinition } from "@orrery/protocol/territory/v1/pupil";
import { textProblem } from "@orrery/rules";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { ClassList, MAX_PUPIL_NAME_CHARACTERS, ownName, tidyName, toldApart } from "../../rules/class-list.ts";
import { WORLD_NOT_FOUND } from "../../rules/publishing.ts";
import { inLanguage } from "../../rules/text.ts";
import type { Db, WorldRow } from "../studio/tables.ts";
import { memberOf, putMember } from "./classes.ts";
import { digitsIn, type Opening, pinNotFound } from "./gate.ts";
import type { School } from "./school.ts";

/** Each joiner is compared with all the others. Later ones play all the same, and are listed from their first answer. */
const MAX_JOINED = 2000;

export function checkedName(typed: string): string {
  const name = tidyName(typed);
  const problem = textProblem(name, MAX_PUPIL_NAME_CHARACTERS);
  if (problem) throw new RefusalError("invalid_name", `The name ${problem}.`);
  return name;
}

export function namedIn(db: Db, worldId: string): Promise<{ player_id: string; alias: string }[]> {
  return db
    .selectFrom("members")
    .select(["player_id", "alias"])
    .where("world_id", "=", worldId)
    .where("removed", "=", false)
    .where("alias", "<>", "")
    .orderBy("joined_at_ms")
    .execute();
}

export function pupilHandlers(school: School): Handlers<typeof PupilServiceDefinition> {
  const { library, classes, gate, goals, places, markbook } = school;
  const { db } = classes.service;

  async function classOf(worldId: string): Promise<WorldRow> {
    const world = await classes.read(worldId);
    if (!world) throw RefusalError.from(WORLD_NOT_FOUND);
    return world;
  }

  function open(key: string): Promise<Opening> | Opening {
    const digits = digitsIn(key);
    if (digits) return gate.open(digits);
    if (/^[\d\s]{0,13}$/.test(key)) throw pinNotFound();
    return { worldId: key };
  }

  /** A place may go back to the account that it left, which the world otherwise refuses. */
  async function enter({ worldId, place }: Opening, playerId: string): Promise<string> {
    const isComingBack = place && (await memberOf(db, worldId, playerId))?.moved;
    const { titleHash } = await library.find(worldId, isComingBack ? "" : playerId);
    return titleHash;
  }

  return {
    async findHunt({ key, language }, { playerId }) {
      const opening = await open(key);
      const { worldId, place } = opening;
      const title = await library.titles.get(await enter(opening, playerId));
      const world = await classOf(worldId);
      await gate.noteReached(worldId);
      const member = await memberOf(db, worldId, playerId);
      const isOwn = place ? place.playerId === playerId : world.organiser_id === playerId;
      return {
        worldId,
        name: inLanguage(title.name, language),
        description: inLanguage(title.description, language),
        assignment: await goals.assignment(world),
        hasClassList: world.class_list.length > 0,
        isIn: isOwn || (!place && playerId !== "" && (await places.find(worldId, playerId)) !== undefined),
        isPlaceCode: place !== undefined,
        placeName: place?.name ?? (member ? ownName(member) : ""),
      };
    },

    async joinHunt({ worldId, name: typed, anyway }, call) {
      const { playerId } = call;
      const name = checkedName(typed);
      await library.find(worldId, playerId);
      return classes.change(call, worldId, async (row, db) => {
        const unchanged = { response: {}, columns: {} };
        const taken = (await namedIn(db, worldId)).map(({ alias }) => alias);
        if (taken.length >= MAX_JOINED || (await memberOf(db, worldId, playerId))?.alias) return unchanged;
        const found = new ClassList(row.class_list).nameFor(name, new Set(taken));
        if (typeof found !== "string" && !anyway) throw RefusalError.from(found);
        const alias = typeof found === "string" ? found : toldApart(name, [...taken, ...row.class_list]);
        const names = { alias, typed_name: name };
        await putMember(db, { world_id: worldId, player_id: playerId, ...names, joined_at_ms: Date.now() });
        return unchanged;
      });
    },

    async takePlace({ code }, call) {
      const { playerId } = call;
      const opening = await open(digitsIn(code) ?? "");
      const { worldId, place } = opening;
      if (!place) throw pinNotFound();
      await enter(opening, playerId);
      if (place.playerId === playerId) return { worldId };
      const isRetry = (await school.journeys.read(worldId, place.playerId)).movedTo === playerId;
      // On a borrowed phone, two pupils' marks would become one for good.
      if (!isRetry && (await places.hasPlayed(worldId, playerId))) {
        throw new RefusalError("has_place", "This account has already played in this world under another name.");
      }
      return places.move(call, { worldId, from: place.playerId, to: playerId }, { worldId });
    },

    async getPlace({ worldId }, { playerId }) {
      const { organiserId, preview } = await library.find(worldId, playerId);
      if (!organiserId || preview) return GetPlaceResponse.create();
      const [world, member] = await Promise.all([classOf(worldId), memberOf(db, worldId, playerId)]);
      const assignment = await goals.assignment(world);
      const progress = assignment && (await goals.progress(world, assignment, playerId))(playerId);
      const isCounting =
        assignment?.goalKind === GoalKind.QUESTIONS && progress && progress.onTime + progress.late < assignment.goal;
      const answered = isCounting ? await markbook.answeredBy(worldId, playerId) : [];
      return { name: member ? ownName(member) : "", assignment, progress, answered };
    },
  };
}

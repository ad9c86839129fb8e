import { GoalKind } from "@orrery/protocol/territory/v1/assignment";
import type { ClassServiceDefinition } from "@orrery/protocol/territory/v1/class";
import { type Handlers, RefusalError, View } from "@orrery/runtime";
import { assignmentProblem } from "../../rules/assignment.ts";
import { allToldApart, ClassList, MAX_LISTED_NAMES } from "../../rules/class-list.ts";
import { WORLD_NOT_FOUND } from "../../rules/publishing.ts";
import type { Db } from "../studio/tables.ts";
import { putMember, revisionOf } from "./classes.ts";
import { checkedName, namedIn } from "./joining.ts";
import { newPin } from "./pins.ts";
import type { School } from "./school.ts";

type Methods = "getClass" | "setPin" | "setClassList" | "setAssignment";

/** The first to have joined has the first claim. */
async function giveListedNames(db: Db, worldId: string, names: readonly string[]): Promise<void> {
  const list = new ClassList(names);
  const members = await namedIn(db, worldId);
  const taken = new Set(members.map(({ alias }) => alias));
  for (const { player_id, alias: typed } of members.filter(({ alias }) => !names.includes(alias))) {
    const alias = list.nameFor(typed, taken);
    if (typeof alias !== "string") continue;
    taken.add(alias);
    await putMember(db, { world_id: worldId, player_id, alias });
  }
}

export function teachingHandlers(school: School): Pick<Handlers<typeof ClassServiceDefinition>, Methods> {
  const { drafts, classes, gate, goals } = school;
  return {
    async getClass({ worldId }, call) {
      await drafts.read(worldId, call);
      // A class is usually on its teacher's network.
      await gate.noteReached(worldId);
      return View.of(classes.source(worldId), async (world) => {
        if (world?.organiser_id !== call.playerId) throw RefusalError.from(WORLD_NOT_FOUND);
        const hasPin = world.pin !== null && world.pin_ends_at_ms >= Date.now();
        return {
          pin: hasPin ? (world.pin as string) : "",
          pinEndsAtMs: hasPin ? world.pin_ends_at_ms : 0,
          assignment: await goals.assignment(world),
          classList: world.class_list,
          mostQuestions: await goals.most(world, GoalKind.QUESTIONS),
          mostCells: await goals.most(world, GoalKind.CELLS),
          revision: revisionOf(world),
        };
      });
    },

    async setPin({ worldId, isOn }, call) {
      const { live } = await drafts.read(worldId, call);
      if (!live) throw new RefusalError("not_published", "Publish this world first.");
      return classes.change(call, worldId, async (row, db) => ({
        response: {},
        columns: isOn ? await newPin(db, row) : { pin: null },
      }));
    },

    async setClassList({ worldId, names: typed }, call) {
      await drafts.read(worldId, call);
      if (typed.length > MAX_LISTED_NAMES) {
        throw new RefusalError("too_many_names", `A class list holds at most ${MAX_LISTED_NAMES} names.`);
      }
      const names = allToldApart(typed.map(checkedName));
      return classes.change(call, worldId, async (_, db) => {
        if (names.length > 0) await giveListedNames(db, worldId, names);
        return { response: {}, columns: { class_list: names } };
      });
    },

    async setAssignment({ worldId, assignment }, call) {
      await drafts.read(worldId, call);
      const problem = assignment && assignmentProblem(assignment, Date.now());
      if (problem) throw new RefusalError("invalid_assignment", problem);
      return classes.change(call, worldId, (row) => {
        const hasPin = row.pin_ends_at_ms >= Date.now();
        const pin_ends_at_ms = Math.max(row.pin_ends_at_ms, hasPin ? (assignment?.dueAtMs ?? 0) : 0);
        return { response: {}, columns: { assignment: assignment ?? null, pin_ends_at_ms } };
      });
    },
  };
}

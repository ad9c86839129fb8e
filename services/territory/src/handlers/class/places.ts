import type { Call, ReadModel } from "@orrery/runtime";
import type { ClassworkTables } from "../../projections/classwork-tables.ts";
import { journeyId } from "../../rules/journey-id.ts";
import type { Journeys } from "../journeys.ts";
import { handOverTypedAnswers } from "../typed-answers.ts";
import { type Classes, memberOf, putMember } from "./classes.ts";

interface Move {
  readonly worldId: string;
  readonly from: string;
  readonly to: string;
}

/** Who is in a class, and the move of a place between two accounts, each of which keeps all else that it has. */
export class Places {
  readonly #classes: Classes;
  readonly #journeys: Journeys;
  readonly #classwork: ReadModel<ClassworkTables>;

  constructor(classes: Classes, journeys: Journeys, classwork: ReadModel<ClassworkTables>) {
    this.#classes = classes;
    this.#journeys = journeys;
    this.#classwork = classwork;
  }

  async hasPlayed(worldId: string, playerId: string): Promise<boolean> {
    const effort = await this.#classwork.read((db) =>
      db
        .selectFrom("efforts")
        .select("cell_id")
        .where("world_id", "=", worldId)
        .where("player_id", "=", playerId)
        .limit(1)
        .executeTakeFirst(),
    );
    return effort !== undefined;
  }

  /** Undefined for a stranger, and for an account whose place has moved. */
  async find(worldId: string, playerId: string): Promise<{ readonly removed: boolean } | undefined> {
    const member = await memberOf(this.#classes.service.db, worldId, playerId);
    if (member) return member.moved ? undefined : member;
    return (await this.hasPlayed(worldId, playerId)) ? { removed: false } : undefined;
  }

  /** A retry completes a move that a crash has cut short. So does the next move, which then takes the place on from there. */
  async move<Response>(call: Call<Response>, move: Move, response: Response): Promise<Response> {
    const { movedTo } = await this.#journeys.read(move.worldId, move.from);
    if (!movedTo || movedTo === move.to) return this.#complete(call, move, response);
    await this.#complete(call.step("earlier"), { ...move, to: movedTo }, undefined);
    return this.#complete(call, { ...move, from: movedTo }, response);
  }

  /** The first journey is shut before it is read, so nothing that it wins is missing from the second. */
  async #complete<Response>(call: Call<Response>, { worldId, from, to }: Move, response: Response): Promise<Response> {
    const { streams } = this.#journeys;
    await streams.execute(call.step("leave"), journeyId(worldId, from), { type: "LeavePlace", toPlayerId: to });
    const left = await this.#journeys.read(worldId, from);
    const taking = { type: "TakePlace", worldId, playerId: to, fromPlayerId: from, left } as const;
    if (left.movedTo === to) await streams.execute(call.step("take"), journeyId(worldId, to), taking);
    return this.#classes.change(call, worldId, async (row, db) => {
      const place = await memberOf(db, worldId, from);
      if (!place?.moved) {
        await handOverTypedAnswers(db, worldId, from, to);
        const [alias, joined_at_ms] = [place?.alias || undefined, place?.joined_at_ms ?? Date.now()];
        const shared = { world_id: worldId, place_code: null };
        await putMember(db, { ...shared, player_id: from, alias: "", typed_name: "", removed: true, moved: true });
        await putMember(db, { ...shared, player_id: to, alias, joined_at_ms, removed: false, moved: false });
      }
      return { response, columns: { live_revision: row.live_revision + 1 } };
    });
  }
}

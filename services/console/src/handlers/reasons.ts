import { textProblem } from "@orrery/rules";
import { type Migrations, RefusalError, type Service } from "@orrery/runtime";

/** What an operator types may name the player, so it stays out of the logs, where it could never be deleted. */
export interface Tables {
  reasons: { command_id: string; player_id: string; text: string };
}

export const migrations: Migrations = {
  "0001-reasons": `
    create table reasons (command_id text primary key, player_id text not null, text text not null);
    create index on reasons (player_id);`,
};

const MAX_REASON_CHARACTERS = 300;

export class Reasons {
  readonly #db: Service<Tables>["db"];

  constructor({ db, personalData }: Service<Tables>) {
    this.#db = db;
    personalData.add("reasons", {
      forget: (playerId) => db.deleteFrom("reasons").where("player_id", "=", playerId).execute(),
    });
  }

  /** Call it before the action, so that a crash leaves no action without its reason. */
  async keep(commandId: string, playerId: string, typed: string): Promise<void> {
    const text = typed.trim();
    const problem = textProblem(text, MAX_REASON_CHARACTERS);
    if (problem) throw new RefusalError("invalid_reason", `The reason ${problem}.`);
    await this.#db
      .insertInto("reasons")
      .values({ command_id: commandId, player_id: playerId, text })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async find(commandIds: readonly string[]): Promise<Map<string, string>> {
    if (commandIds.length === 0) return new Map();
    const rows = await this.#db.selectFrom("reasons").selectAll().where("command_id", "in", commandIds).execute();
    return new Map(rows.map(({ command_id, text }) => [command_id, text]));
  }
}

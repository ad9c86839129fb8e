import { HOME, type Workspace } from "@orrery/local/project";
import { contractOf, foldersOf } from "./games.ts";
import { Pacer } from "./match/pacer.ts";
import type { Rules } from "./match/rules.ts";
import { Session } from "./match/session.ts";
import { problemOf } from "./problem.ts";
import type { Problem } from "./snapshot.ts";

export interface Tools {
  loadRules(game: Workspace): Promise<Rules>;
  generateContracts(game: string): Promise<void>;
  /** After any change. */
  changed(): void;
}

/** The chosen game, its match, and what is wrong with its files. */
export class Bench {
  readonly games: readonly Workspace[];
  readonly pacer = new Pacer();
  game: Workspace;
  session: Session;
  framesVersion = 0;
  readonly #tools: Tools;
  readonly #sessions = new Map<string, Session>();
  /** Each stays until the same thing has been tried again. Meanwhile the last good rules play on. */
  #errors: { contract?: unknown; rules?: unknown; screen?: unknown } = {};

  constructor(games: readonly Workspace[], first: Workspace, tools: Tools) {
    this.games = games;
    this.#tools = tools;
    this.game = first;
    this.session = this.#sessionOf(first);
  }

  get problem(): Problem | undefined {
    const { contract, rules, screen } = this.#errors;
    const error = contract ?? rules ?? this.session.fault ?? screen;
    return error === undefined ? undefined : problemOf(error, HOME, this.games.flatMap(foldersOf));
  }

  async choose(game: Workspace): Promise<void> {
    this.game = game;
    this.session = this.#sessionOf(game);
    this.#errors = {};
    this.framesVersion++;
    await this.reload();
  }

  /** A frame whose screen failed cannot be patched, so it starts afresh. */
  async saved(files: readonly string[]): Promise<void> {
    for (const game of this.games) {
      if (files.some((file) => file.startsWith(`${contractOf(game)}/`))) await this.generate(game);
    }
    if (this.#errors.screen) this.framesVersion++;
    this.#errors.screen = undefined;
    await this.reload();
  }

  async generate({ name }: Workspace): Promise<void> {
    this.#errors.contract = await failureOf(this.#tools.generateContracts(name));
  }

  async reload(): Promise<void> {
    const { game, session } = this;
    const error = await failureOf(this.#tools.loadRules(game).then((rules) => session.useRules(rules)));
    if (game === this.game) this.#errors.rules = error;
    this.#tools.changed();
  }

  /** The first is the cause, and the others follow from it. */
  screenFailed(error: unknown): void {
    this.#errors.screen ??= error;
    this.#tools.changed();
  }

  #sessionOf({ name }: Workspace): Session {
    const session = this.#sessions.get(name) ?? new Session(name, this.#tools.changed);
    this.#sessions.set(name, session);
    return session;
  }
}

function failureOf(work: Promise<void>): Promise<unknown> {
  return work.then(
    () => undefined,
    (error) => error,
  );
}

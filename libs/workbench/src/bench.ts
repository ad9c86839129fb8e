import { relative } from "node:path";
import { HOME, type Workspace } from "@orrery/local/project";
import { contractOf, FRONT_END_SOURCES, foldersOf } from "./games.ts";
import { Pacer } from "./match/pacer.ts";
import type { Rules } from "./match/rules.ts";
import { Session } from "./match/session.ts";
import { problemOf } from "./problem.ts";
import type { Problem } from "./snapshot.ts";

export interface Tools {
  loadRules(game: Workspace): Promise<Rules>;
  generateContracts(game: string): Promise<void>;
  /** The frames' next load must ask which game's screens to show. */
  forgetScreens(): void;
}

/** The chosen game, its match, and what is wrong with its files. */
export class Bench {
  readonly games: readonly Workspace[];
  readonly pacer = new Pacer();
  game: Workspace;
  session: Session;
  framesVersion = 0;
  readonly #tools: Tools;
  readonly #changed: () => void;
  readonly #sessions = new Map<string, Session>();
  /** Each stays until the same thing has been tried again. Meanwhile the last good rules play on. */
  #errors: { contract?: unknown; rules?: unknown; screen?: unknown } = {};

  constructor(games: readonly Workspace[], first: Workspace, tools: Tools, changed: () => void) {
    this.#changed = changed;
    this.games = games;
    this.#tools = tools;
    this.game = first;
    this.session = this.#sessionOf(first);
  }

  /** All that a developer edits. */
  get folders(): string[] {
    return [...this.games.flatMap(foldersOf), FRONT_END_SOURCES];
  }

  get problem(): Problem | undefined {
    const { contract, rules, screen } = this.#errors;
    const error = contract ?? rules ?? this.session.fault ?? screen;
    return error === undefined ? undefined : problemOf(error, HOME, this.folders);
  }

  async choose(game: Workspace): Promise<void> {
    this.game = game;
    this.session = this.#sessionOf(game);
    this.#errors = {};
    this.#tools.forgetScreens();
    this.framesVersion++;
    await this.reload();
  }

  /** Frames that are up take a mended screen as they take any other. */
  async saved(files: readonly string[], areFramesUp: boolean): Promise<void> {
    const failed = this.#errors.screen && problemOf(this.#errors.screen, HOME, this.folders).file;
    if (areFramesUp && files.some((file) => relative(HOME, file) === failed)) this.#errors.screen = undefined;
    const redefined = this.games.filter((game) => files.some((file) => file.startsWith(`${contractOf(game)}/`)));
    for (const { name } of redefined) this.#errors.contract = await failureOf(this.#tools.generateContracts(name));
    this.#retryScreens();
    await this.reload();
    // For a moment, the frames and the rules had different contracts.
    if (redefined.length > 0) this.#retryScreens();
  }

  async reload(): Promise<void> {
    const { game, session } = this;
    const error = await failureOf(this.#tools.loadRules(game).then((rules) => session.useRules(rules)));
    if (game === this.game) this.#errors.rules = error;
    this.#changed();
  }

  /** The first is the cause, and the others follow from it. */
  screenFailed(error: unknown): void {
    this.#errors.screen ??= error;
    this.#changed();
  }

  /** Whatever made a screen fail may have gone, and only a fresh frame can tell. */
  #retryScreens(): void {
    if (this.#errors.screen === undefined) return;
    this.#errors.screen = undefined;
    this.framesVersion++;
    this.#changed();
  }

  #sessionOf({ name }: Workspace): Session {
    const session = this.#sessions.get(name) ?? new Session(name, this.#changed);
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

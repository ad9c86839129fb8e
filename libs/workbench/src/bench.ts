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
  /** By frame. Each withdraws its own, so a slow one cannot bring back an error that has been mended. */
  readonly #thrown = new Map<object, unknown>();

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
    const { contract, rules } = this.#errors;
    const error = contract ?? rules ?? this.session.fault ?? this.#screenError ?? this.#unsendable;
    return error === undefined ? undefined : problemOf(error, HOME, this.folders);
  }

  /** The wire drops a field that the contract lacks, without a word. */
  get #unsendable(): Error | undefined {
    const { rules, shown } = this.session;
    const problem = shown?.seats.map(({ view }) => rules?.viewProblem?.(view)).find(Boolean);
    return problem ? new Error(`A view cannot be sent whole: ${problem}.`) : undefined;
  }

  /** A file that does not compile makes the frames throw too. */
  get #screenError(): unknown {
    return this.#errors.screen ?? this.#thrown.values().next().value;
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
    const failed = this.#screenError && problemOf(this.#screenError, HOME, this.folders).file;
    const isPatched = areFramesUp && files.some((file) => relative(HOME, file) === failed);
    if (isPatched) this.#errors.screen = undefined;
    const redefined = this.games.filter((game) => files.some((file) => file.startsWith(`${contractOf(game)}/`)));
    for (const { name } of redefined) this.#errors.contract = await failureOf(this.#tools.generateContracts(name));
    const hadFailed = this.#screenError !== undefined;
    await this.reload();
    // With a new contract, the frames and the rules disagreed for a moment.
    if ((hadFailed && !isPatched) || redefined.length > 0) this.#retryScreens();
  }

  async reload(): Promise<void> {
    const { game, session } = this;
    const error = await failureOf(this.#tools.loadRules(game).then((rules) => session.useRules(rules)));
    if (game === this.game) this.#errors.rules = error;
    this.#changed();
  }

  /** The first is the cause, and the others follow from it. */
  compileFailed(error: unknown): void {
    this.#errors.screen ??= error;
    this.#changed();
  }

  /** With no error, the frame has started afresh, or gone. */
  frameReported(frame: object, error?: unknown): void {
    if (error === undefined) this.#thrown.delete(frame);
    else if (!this.#thrown.has(frame)) this.#thrown.set(frame, error);
    this.#changed();
  }

  /** Whatever made a screen fail may have gone, and only a fresh frame can tell. */
  #retryScreens(): void {
    if (this.#screenError === undefined) return;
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

import { Chat, Claim, type Power, type Statement, type Step } from "@orrery/protocol/deduction/v1/play";
import { Camp, type District, type Role } from "@orrery/protocol/deduction/v1/table";
import type { MatchView, RoleCard } from "@orrery/protocol/deduction/v1/view";
import type { Random } from "@orrery/rules";
import { required } from "../lists.ts";
import { Evidence } from "./evidence.ts";
import { aliveOnNight, findingsIn } from "./findings.ts";
import { leaning } from "./leaning.ts";
import { CERTAIN } from "./ledger.ts";
import type { Rulebook } from "./rulebook.ts";
import { isReport, linesIn, type Said, saidToday } from "./square.ts";

type Score = (seat: number) => number;

/** Enough to act on: about an even chance, on hearsay. */
const SUSPICIOUS = CERTAIN / 4;
const NEVER = -1000;

/** What a bot makes of its view, which is all that it is given. Each role's file says how it uses its powers. */
export class Mind {
  readonly view: MatchView;
  readonly random: Random;
  readonly me: RoleCard;
  readonly role: Role;
  readonly camp: Camp;
  readonly step: Step;
  readonly day: number;
  readonly roles: Rulebook;
  #today: Said[] | undefined;
  #findings: Statement[] | undefined;
  #evidence: Evidence | undefined;
  #friends: number[] | undefined;
  #accused: number | undefined;

  constructor(view: MatchView, random: Random, roles: Rulebook) {
    this.roles = roles;
    this.view = view;
    this.random = random;
    this.me = required(view.me);
    this.role = required(this.me.card).role;
    this.camp = required(this.me.card).camp;
    this.step = required(view.step);
    this.day = this.step.day;
  }

  get findings(): Statement[] {
    this.#findings ??= findingsIn(this.view, this.roles);
    return this.#findings;
  }

  get evidence(): Evidence {
    this.#evidence ??= new Evidence(
      this.view,
      this.roles,
      this.findings.length > 0 ? this.findings : this.#claimed(),
      this.today,
    );
    return this.#evidence;
  }

  get today(): Said[] {
    this.#today ??= saidToday(this.view);
    return this.#today;
  }

  get living(): number[] {
    return this.view.seats.filter(({ alive }) => alive).map(({ seat }) => seat);
  }

  get livingLastNight(): number[] {
    return aliveOnNight(this.view, this.day);
  }

  districtOf(seat: number | undefined): District {
    return required(this.view.seats[seat ?? this.me.seat]).district;
  }

  isFriend(seat: number): boolean {
    this.#friends ??= [this.me.seat, ...this.me.allies, ...this.me.lovers, ...this.#spared()];
    return this.#friends.includes(seat);
  }

  suspicionOf(seat: number): number {
    return this.evidence.suspicion[seat] ?? 0;
  }

  suspects(seat: number): boolean {
    return this.suspicionOf(seat) >= SUSPICIOUS;
  }

  hostilityTo(seat: number): number {
    return this.isFriend(seat) ? NEVER : this.suspicionOf(seat);
  }

  /** Highest for a player who is doubted but not proven. */
  curiosityAbout(seat: number): number {
    return this.isFriend(seat) ? NEVER : -Math.abs(this.suspicionOf(seat) - SUSPICIOUS);
  }

  timesAimedAt(seat: number, power: Power): number {
    return this.me.uses.filter(({ action }) => action?.power === power && action.targets.includes(seat)).length;
  }

  /** A tie is settled at random. */
  best(seats: readonly number[], score: Score): number | undefined {
    let leaders: number[] = [];
    let highest = Number.NEGATIVE_INFINITY;
    for (const seat of seats) {
      const value = score(seat);
      if (value > highest) leaders = [];
      if (value >= highest) leaders.push(seat);
      highest = Math.max(highest, value);
    }
    return leaders.length > 1 ? this.random.pick(leaders) : leaders[0];
  }

  bestFew(seats: readonly number[], count: number, score: Score): (number | undefined)[] {
    const picked: (number | undefined)[] = [];
    while (picked.length < count)
      picked.push(
        this.best(
          seats.filter((seat) => !picked.includes(seat)),
          score,
        ),
      );
    return picked;
  }

  anyStranger(seats: readonly number[]): number | undefined {
    return this.#bestStranger(seats, () => 0);
  }

  /** Whom to vote against. The same within one turn, so that a bot's two ballots agree. */
  accused(seats: readonly number[]): number | undefined {
    this.#accused ??= this.best(
      seats.filter((seat) => this.isFairGame(seat)),
      leaning(this.view, this.evidence, this.today, this.random),
    );
    return this.#accused;
  }

  /** Standing by a wolf whom the Guetteur has shown would only name the next one. */
  isFairGame(seat: number): boolean {
    if (!this.isFriend(seat)) return true;
    return this.camp === Camp.WOLVES && this.me.allies.includes(seat) && this.evidence.isShownEnemy(seat);
  }

  /** Whom to strike: a real suspect, or after the first day, with this chance, the best guess. */
  quarry(seats: readonly number[], boldness: number): number | undefined {
    const suspect = this.#bestStranger(seats, (seat) => this.suspicionOf(seat));
    if (suspect === undefined || this.suspects(suspect)) return suspect;
    return this.day > 1 && this.random.chance(boldness) ? suspect : undefined;
  }

  mystery(seats: readonly number[]): number | undefined {
    return this.#bestStranger(seats, (seat) => this.curiosityAbout(seat));
  }

  favourite(seats: readonly number[]): number | undefined {
    return this.best(seats, (seat) => (this.evidence.support[seat] ?? 0) - this.suspicionOf(seat));
  }

  /** Whom the pack has most reason to kill. Even odds are mixed in, or a Garde would always be waiting there. */
  exposed(seats: readonly number[]): number | undefined {
    if (this.random.chance(this.camp === Camp.WOLVES ? 0.15 : 0.4))
      return this.best(seats, (seat) => Number(!this.suspects(seat)));
    return this.best(seats, (seat) => 3 * (this.evidence.prominence[seat] ?? 0) - this.suspicionOf(seat));
  }

  threat(seats: readonly number[]): number | undefined {
    return this.exposed(seats.filter((seat) => !this.isFriend(seat)));
  }

  /** A threat that the pack is not already after. */
  secondThreat(seats: readonly number[]): number | undefined {
    const taken = this.packsChoice();
    return this.threat(seats.filter((seat) => seat !== taken));
  }

  /** A person's ballot or word outranks a bot's. */
  packsChoice(): number | undefined {
    const ballots = this.view.prompt?.allyChoices ?? [];
    const isPerson = (seat: number | undefined): boolean => seat !== undefined && !this.view.seats[seat]?.bot;
    const asked = linesIn(this.view, Chat.PACK).findLast(
      ({ day, signature, statement }) =>
        day === this.day && statement?.claim === Claim.TARGET && isPerson(signature?.seat),
    );
    const wishes = [
      ballots.find(({ seat }) => isPerson(seat))?.action?.targets[0],
      asked?.statement?.seats[0],
      ballots[0]?.action?.targets[0],
    ];
    return wishes.find((seat) => seat !== undefined && this.view.seats[seat]?.alive && !this.isFriend(seat));
  }

  #bestStranger(seats: readonly number[], score: Score): number | undefined {
    return this.best(
      seats.filter((seat) => !this.isFriend(seat)),
      score,
    );
  }

  /** A bluffer stands by its story, as one who had really found these things would. */
  #claimed(): Statement[] {
    if (this.camp === Camp.VILLAGE) return [];
    const own = linesIn(this.view, Chat.SQUARE).filter(({ signature }) => signature?.seat === this.me.seat);
    return own.flatMap(({ statement }) => (statement && isReport(statement) ? statement : []));
  }

  /** Whom the Sect's unsigned chat has asked to leave alone. */
  #spared(): number[] {
    if (this.camp !== Camp.SECT) return [];
    return linesIn(this.view, Chat.SECT).flatMap(({ statement }) =>
      statement?.claim === Claim.SPARE ? statement.seats : [],
    );
  }
}

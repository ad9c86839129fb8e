import { Chat, Claim, type Line, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { required } from "../lists.ts";
import { campOf, type Rulebook } from "./rulebook.ts";

/** The weight of knowing that a player is a wolf. Every other weight is on this scale. */
export const CERTAIN = 10;
const TRUST_IN_HEARSAY = 0.5;
const CROWD = 0.5;

interface Report {
  readonly statement: Statement;
  readonly trust: number;
  readonly speaker: number | undefined;
}

export function linesIn(view: MatchView, chat: Chat): Line[] {
  return view.chats.find((one) => one.chat === chat)?.lines ?? [];
}

/** How much each seat looks like an enemy of the Village, from one view. */
export class Evidence {
  readonly suspicion: number[];
  /** How many findings each seat has reported, which is what draws the pack. */
  readonly prominence: number[];
  readonly support: number[];
  /** Said to be wolves', and not yet tied to a name. */
  readonly unplacedPseudos: string[] = [];
  readonly #strongest: number[];
  readonly #reasons: Reason[];
  readonly #view: MatchView;
  readonly #roles: Rulebook;

  constructor(view: MatchView, roles: Rulebook, findings: readonly Statement[]) {
    this.#roles = roles;
    this.#view = view;
    this.suspicion = view.seats.map(() => 0);
    this.prominence = [...this.suspicion];
    this.support = [...this.suspicion];
    this.#strongest = [...this.suspicion];
    this.#reasons = view.seats.map(() => Reason.HUNCH);

    const reports: Report[] = findings.map((statement) => ({ statement, trust: 1, speaker: undefined }));
    for (const line of linesIn(view, Chat.SQUARE)) this.#hear(line, reports);
    for (const line of linesIn(view, Chat.TAVERN)) this.#hear(line, reports);
    this.#weighReports(reports);
    this.#weighPublicFacts();
  }

  reasonAgainst(seat: number): Reason {
    return required(this.#reasons[seat]);
  }

  isShownEnemy(seat: number): boolean {
    const { alive, card } = required(this.#view.seats[seat]);
    return (
      alive && card !== undefined && card.role !== Role.UNSPECIFIED && campOf(this.#roles, card.role) !== Camp.VILLAGE
    );
  }

  #add(seat: number, weight: number, reason: Reason): void {
    this.suspicion[seat] = (this.suspicion[seat] ?? 0) + weight;
    if (weight <= (this.#strongest[seat] ?? 0)) return;
    this.#strongest[seat] = weight;
    this.#reasons[seat] = reason;
  }

  /** Undefined while they live. */
  #diedAWolf(seat: number): boolean | undefined {
    const { alive, card } = required(this.#view.seats[seat]);
    return alive ? undefined : card?.camp === Camp.WOLVES;
  }

  #hear({ signature, statement, day }: Line, reports: Report[]): void {
    const speaker = signature?.seat;
    if (!statement || (speaker !== undefined && this.#diedAWolf(speaker))) return;
    const [named = 0] = statement.seats;
    const today = day === this.#view.step?.day;
    if (statement.claim === Claim.ACCUSE) {
      if (speaker !== undefined) this.#judgeAccuser(speaker, named);
      // People are outnumbered at a table of bots, and would never be followed otherwise.
      const voice = speaker !== undefined && !this.#view.seats[speaker]?.bot ? 2 : 1;
      if (today) this.#add(named, CROWD * voice, Reason.CROWD);
      else if (statement.reason === Reason.SHOWN) this.#add(named, CERTAIN / 3, Reason.SHOWN);
    } else if (statement.claim === Claim.TRUST) {
      if (today) this.support[named] = (this.support[named] ?? 0) + 1;
    } else if (statement.claim !== Claim.INNOCENT && speaker !== this.#view.me?.seat) {
      if (speaker !== undefined) this.prominence[speaker] = (this.prominence[speaker] ?? 0) + 1;
      reports.push({ statement, trust: TRUST_IN_HEARSAY, speaker });
    }
  }

  #judgeAccuser(accuser: number, accused: number): void {
    const wolf = this.#diedAWolf(accused);
    if (wolf !== undefined) this.#add(accuser, wolf ? -1 : 0.3, Reason.RECORD);
  }

  #weighReports(reports: readonly Report[]): void {
    // A wolf too reasons as if innocent, or the reasons that it gives would tell its camp.
    const cleared = [this.#view.me?.seat];
    for (const { statement, trust, speaker } of reports) {
      if (statement.claim !== Claim.NO_WOLF_AMONG) continue;
      if (statement.seats.some((seat) => this.#diedAWolf(seat))) this.#catchLying(speaker);
      for (const seat of statement.seats) this.#add(seat, (-trust * CERTAIN) / 2, Reason.HEARSAY);
      cleared.push(...statement.seats);
    }
    for (const report of reports) {
      const { statement, trust, speaker } = report;
      if (statement.claim === Claim.WOLF_PSEUDO) this.#place(report, reports);
      if (statement.claim !== Claim.WOLF_AMONG || statement.seats.some((seat) => this.#diedAWolf(seat))) continue;
      const living = statement.seats.filter((seat) => this.#diedAWolf(seat) === undefined && seat !== cleared[0]);
      if (living.length === 0) this.#catchLying(speaker);
      const open = living.filter((seat) => !cleared.includes(seat));
      const left = open.length > 0 ? open : living;
      for (const seat of left)
        this.#add(seat, (trust * CERTAIN) / left.length, trust === 1 ? Reason.FINDING : Reason.HEARSAY);
    }
  }

  #place({ statement: { pseudo }, trust }: Report, reports: readonly Report[]): void {
    const named = reports.find(({ statement }) => statement.claim === Claim.PSEUDO_OF && statement.pseudo === pseudo);
    if (!named) this.unplacedPseudos.push(pseudo);
    else this.#add(required(named.statement.seats[0]), trust * CERTAIN, trust === 1 ? Reason.FINDING : Reason.HEARSAY);
  }

  #catchLying(speaker: number | undefined): void {
    if (speaker !== undefined) this.#add(speaker, CERTAIN / 2, Reason.LIE);
  }

  #weighPublicFacts(): void {
    for (const { seat, alive, card, repenti } of this.#view.seats) {
      if (repenti) this.#add(seat, -CERTAIN / 3, Reason.SHOWN);
      if (!alive || !card || card.role === Role.UNSPECIFIED) continue;
      this.#add(seat, this.isShownEnemy(seat) ? 2 * CERTAIN : -CERTAIN, Reason.SHOWN);
    }
    for (const { fact, day } of this.#view.journal) {
      if (fact?.$case === "wounded" || (fact?.$case === "shown" && day !== this.#view.step?.day)) {
        for (const seat of fact.value.seats) this.#add(seat, -CERTAIN / 4, Reason.SHOWN);
      } else if (fact?.$case === "publication") {
        for (const { voter, target } of fact.value.rounds[0]?.ballots ?? []) {
          if (voter !== undefined) this.#judgeAccuser(voter, target);
        }
      }
    }
  }
}

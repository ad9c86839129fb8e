import { Chat, Claim, type Line, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { required } from "../lists.ts";
import { weighClaims } from "./claims.ts";
import { CERTAIN, Ledger } from "./ledger.ts";
import { campOf, type Rulebook, villagerOf } from "./rulebook.ts";
import { isReport, linesIn, type Said } from "./square.ts";
import { statement as phrase } from "./statement.ts";
import { diedAWolf, type Report, weighReports } from "./testimony.ts";

/** What today's words weigh. Each counts once for a seat, however many say it, so a crowd proves nothing. */
const TALK = { soundAccusation: 0.8, plea: -0.3, vouchedFor: -0.6, secrecy: 1 };
const PAST = {
  wentAfterWolf: -0.5,
  wentAfterInnocent: 0.5,
  vouchedForWolf: 1,
  accuserKilled: 1,
  wasShown: CERTAIN / 3,
};

/** How much each seat looks like an enemy of the Village, and why, from one view. */
export class Evidence extends Ledger {
  /** How many findings and powers each seat has told of, which is what draws the pack. */
  readonly prominence: number[];
  readonly support: number[];
  /** Said to be wolves', and not yet tied to a name. */
  readonly unplacedPseudos: string[];
  readonly #view: MatchView;
  readonly #roles: Rulebook;
  readonly #counted = new Set<string>();

  constructor(view: MatchView, roles: Rulebook, findings: readonly Statement[], today: readonly Said[]) {
    super(view.seats.length);
    this.#roles = roles;
    this.#view = view;
    this.prominence = [...this.suspicion];
    this.support = [...this.suspicion];

    const reports: Report[] = findings.map((statement) => ({ statement, speaker: view.me?.seat }));
    weighClaims(view, roles, this);
    for (const line of linesIn(view, Chat.SQUARE)) this.#hear(line, reports);
    for (const line of linesIn(view, Chat.TAVERN)) this.#hear(line, reports);
    this.unplacedPseudos = weighReports(view, roles, this, reports);
    this.#weighPublicFacts();
    for (const said of today) this.#weighTalk(said);
  }

  isShownEnemy(seat: number): boolean {
    const { alive, card } = required(this.#view.seats[seat]);
    return (
      alive && card !== undefined && card.role !== Role.UNSPECIFIED && campOf(this.#roles, card.role) !== Camp.VILLAGE
    );
  }

  #isFirst(what: string): boolean {
    return !this.#counted.has(what) && this.#counted.add(what).size > 0;
  }

  #hear({ signature, statement, day }: Line, reports: Report[]): void {
    const speaker = signature?.seat;
    if (!statement || (speaker !== undefined && diedAWolf(this.#view, speaker))) return;
    const { claim, reason, seats } = statement;
    const [named = 0] = seats;
    const isMine = speaker === this.#view.me?.seat;
    if (isReport(statement)) {
      if (isMine || !this.#isFirst(`${speaker} ${claim} ${seats} ${statement.pseudo}`)) return;
      if (speaker !== undefined) this.prominence[speaker] = (this.prominence[speaker] ?? 0) + 1;
      reports.push({ statement, speaker });
    }
    if (speaker === undefined) return;
    if (claim === Claim.TRUST && diedAWolf(this.#view, named)) this.shift(speaker, PAST.vouchedForWolf);
    if (claim !== Claim.ACCUSE) return;
    this.#judgeAccuser(speaker, named);
    if (diedAWolf(this.#view, speaker) === false && this.#diedInNight(speaker, day + 1)) {
      if (this.#isFirst(`motive ${named}`)) this.blame(named, PAST.accuserKilled, Reason.MOTIVE, speaker);
    }
    if (reason === Reason.SHOWN && day !== this.#view.step?.day && this.#wasShown(named, day)) {
      if (this.#isFirst(`shown ${named}`)) this.blame(named, PAST.wasShown, Reason.SHOWN);
    }
    // "I have learned something" is a report, from one who has made no other.
    if (reason === Reason.FINDING && !isMine && !reports.some((report) => report.speaker === speaker)) {
      reports.push({ statement: phrase(Claim.WOLF_AMONG, seats), speaker });
    }
  }

  #diedInNight(seat: number, night: number): boolean {
    return this.#view.journal.some(
      ({ day, fact }) => day === night && fact?.$case === "dawn" && fact.value.seats.includes(seat),
    );
  }

  #wasShown(seat: number, when: number): boolean {
    return this.#view.journal.some(
      ({ day, fact }) => day === when && fact?.$case === "shown" && fact.value.seats.includes(seat),
    );
  }

  #judgeAccuser(accuser: number, accused: number): void {
    const wolf = diedAWolf(this.#view, accused);
    if (wolf === undefined || !this.#isFirst(`record ${accuser} ${accused}`)) return;
    if (wolf) this.shift(accuser, PAST.wentAfterWolf);
    else if (this.#view.seats[accused]?.card?.camp === Camp.VILLAGE) {
      this.blame(accuser, PAST.wentAfterInnocent, Reason.RECORD, accused);
    }
  }

  #weighTalk({ claim, seats: [named = 0], reason, speaker }: Said): void {
    if (claim === Claim.TRUST && named !== speaker) {
      this.support[named] = (this.support[named] ?? 0) + 1;
      const isCredible = (this.suspicion[speaker] ?? 0) <= 0;
      if (isCredible && this.#isFirst(`trust ${named}`)) this.shift(named, TALK.vouchedFor);
    } else if (claim === Claim.ACCUSE) {
      if (this.holds(named, reason) && this.#isFirst(`accused ${named}`)) this.shift(named, TALK.soundAccusation);
    } else if (claim === Claim.INNOCENT) {
      if (this.#isFirst(`plea ${speaker}`)) this.shift(speaker, TALK.plea);
    } else if (claim === Claim.WITHHOLD && this.#view.seats[speaker]?.claimed === Family.UNSPECIFIED) {
      if (this.#isFirst(`secrecy ${speaker}`)) this.blame(speaker, TALK.secrecy, Reason.SECRECY);
    }
  }

  #weighPublicFacts(): void {
    for (const { seat, alive, card, repenti, claimed } of this.#view.seats) {
      const hasPower = claimed !== Family.UNSPECIFIED && villagerOf(this.#roles, claimed)?.powers.length;
      if (hasPower) this.prominence[seat] = (this.prominence[seat] ?? 0) + 1;
      if (repenti) this.shift(seat, -CERTAIN / 3);
      if (!alive || !card || card.role === Role.UNSPECIFIED) continue;
      this.blame(seat, this.isShownEnemy(seat) ? 2 * CERTAIN : -CERTAIN, Reason.SHOWN);
    }
    for (const { fact, day } of this.#view.journal) {
      if (fact?.$case === "wounded" || (fact?.$case === "shown" && day !== this.#view.step?.day)) {
        for (const seat of fact.value.seats) if (!this.holds(seat, Reason.SHOWN)) this.shift(seat, -CERTAIN / 4);
      } else if (fact?.$case === "publication") {
        for (const { voter, target } of fact.value.rounds[0]?.ballots ?? []) {
          if (voter !== undefined) this.#judgeAccuser(voter, target);
        }
      }
    }
  }
}

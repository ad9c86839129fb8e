import type { Channel } from "@orrery/match/rules";
import { Chat, type Signature } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { Signing } from "@orrery/protocol/deduction/v1/view";
import { type Refused, refuse } from "@orrery/rules";
import { inPack } from "./camps.ts";
import { idsOf, inPlay, isNight, isReplaced, type Match, type Seat, seatOf, seemsAlive } from "./match.ts";

export interface ChatRule {
  readonly chat: Chat;
  readonly signing: Signing;
  /** Who reads it. Without this, everyone does, spectators included. */
  member?(seat: Seat): boolean;
  writer(seat: Seat, match: Match): boolean;
}

export const CHATS: readonly ChatRule[] = [
  {
    chat: Chat.SQUARE,
    signing: Signing.NAME,
    writer: (seat, { turn: { step } }) =>
      seemsAlive(seat) && !isNight(step) && (!step.plea || step.candidates.includes(seat.id)),
  },
  { chat: Chat.TAVERN, signing: Signing.PSEUDO, writer: seemsAlive },
  { chat: Chat.PACK, signing: Signing.NAME, member: (seat) => inPlay(seat) && inPack(seat), writer: seemsAlive },
  {
    chat: Chat.SECT,
    signing: Signing.NONE,
    member: (seat) => inPlay(seat) && seat.camp === Camp.SECT,
    writer: seemsAlive,
  },
  { chat: Chat.DEAD, signing: Signing.NAME, member: (seat) => !inPlay(seat), writer: () => true },
];

/** All that is kept beside a set phrase. Readers get the signature, and never the rest. */
interface Envelope {
  readonly signature: Signature;
  /** The seats that could read a private chat at the time. Seats, so that a reissued one keeps its history. */
  readonly audience: readonly number[];
}

export type Addressed = { readonly accepted: true; readonly envelope: Envelope } | Refused;

export function canRead(match: Match, seat: Seat | undefined, rule: ChatRule): boolean {
  return !rule.member || match.end !== undefined || (seat !== undefined && rule.member(seat));
}

export function canWrite(match: Match, seat: Seat | undefined, rule: ChatRule): boolean {
  if (!seat) return false;
  return match.end ? !rule.member : canRead(match, seat, rule) && rule.writer(seat, match);
}

/** A newcomer to a private chat does not read what was said before they came. The end opens everything. */
export function wasFor(match: Match, seat: Seat | undefined, audience: readonly number[]): boolean {
  return match.end !== undefined || (seat !== undefined && audience.includes(seat.id));
}

export function addressFrom(match: Match, seat: Seat | undefined, chat: Chat, signedAs: string): Addressed {
  const rule = CHATS.find((candidate) => candidate.chat === chat);
  if (!rule) return refuse("invalid_chat", "There is no such chat");
  if (!seat || !canWrite(match, seat, rule)) return refuse("chat_closed", "You cannot write in this chat now");
  const underPseudo = rule.signing === Signing.PSEUDO;
  if (underPseudo && !match.setup.pseudos.includes(signedAs)) {
    return refuse("invalid_signature", "Sign with one of the table's pseudos");
  }
  const signature = { seat: rule.signing === Signing.NAME ? seat.id : undefined, pseudo: underPseudo ? signedAs : "" };
  const audience = rule.member ? idsOf(match.seats.filter(rule.member)) : [];
  return { accepted: true, envelope: { signature, audience } };
}

/** Members change only as a step closes, so the opening of the next one dates their arrival. */
export function admissions({ seats, admittedAtMs }: Match, atMs: number): Match["admittedAtMs"] {
  const dated = CHATS.flatMap(({ chat, member }) =>
    member ? [[chat, seats.map((seat) => (member(seat) ? (admittedAtMs[chat]?.[seat.id] ?? atMs) : undefined))]] : [],
  );
  return Object.fromEntries(dated);
}

export function channelsFor(match: Match, playerId: string): Channel[] {
  if (isReplaced(match, playerId)) return [];
  const seat = seatOf(match, playerId);
  return CHATS.filter((rule) => canRead(match, seat, rule)).map((rule) => ({
    channel: rule.chat.slice("CHAT_".length).toLowerCase(),
    canPost: canWrite(match, seat, rule),
    ...(rule.signing !== Signing.NAME && { signatures: rule.signing === Signing.PSEUDO ? match.setup.pseudos : [""] }),
    ...(rule.member && seat && !match.end && { fromMs: match.admittedAtMs[rule.chat]?.[seat.id] }),
  }));
}

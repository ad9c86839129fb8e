import { Chat, Claim, type Line, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";

export interface Said extends Statement {
  readonly speaker: number;
}

export function linesIn(view: MatchView, chat: Chat): Line[] {
  return view.chats.find((one) => one.chat === chat)?.lines ?? [];
}

/** In the square, oldest first. */
export function saidToday(view: MatchView): Said[] {
  const said: Said[] = [];
  for (const { day, signature, statement } of linesIn(view, Chat.SQUARE)) {
    if (day !== view.step?.day || !statement || signature?.seat === undefined) continue;
    const { claim, seats, pseudo, reason, family, witness } = statement;
    said.push({ claim, seats, pseudo, reason, family, witness, speaker: signature.seat });
  }
  return said;
}

/** Whom it points at, alone. */
export function chargedBy({ claim, seats }: Statement): number | undefined {
  const charges =
    claim === Claim.ACCUSE || claim === Claim.INSIST || claim === Claim.DISPUTE || claim === Claim.WOLF_AMONG;
  return charges && seats.length === 1 ? seats[0] : undefined;
}

export function isDefence({ claim }: Statement): boolean {
  return claim === Claim.ROLE || claim === Claim.INNOCENT || claim === Claim.DISPUTE;
}

export function isReport({ claim }: Statement): boolean {
  return (
    claim === Claim.WOLF_AMONG ||
    claim === Claim.NO_WOLF_AMONG ||
    claim === Claim.WOLF_PSEUDO ||
    claim === Claim.PSEUDO_OF
  );
}

export function isGroundless({ claim, reason }: Statement): boolean {
  return (
    claim === Claim.ACCUSE && (reason === Reason.UNSPECIFIED || reason === Reason.HUNCH || reason === Reason.CROWD)
  );
}

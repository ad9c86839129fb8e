import { Claim, type Line, Reason, type Statement } from "@orrery/protocol/deduction/v1/play";
import { byName } from "../enums.ts";
import type { Cast } from "../match/village.ts";
import { phrases } from "../words/phrases.ts";
import { familyName } from "../words/roles.ts";
import { pseudoName } from "../words/terms.ts";
import { t } from "./messages.ts";

const BLANK = "…";

export function signerOf({ signature, formerHolder }: Line, cast: Cast): string {
  if (signature?.seat !== undefined) return cast.author({ seat: signature.seat, formerHolder });
  return signature?.pseudo ? pseudoName(signature.pseudo) : t.someone;
}

export function reasonText(reason: Reason, witness = ""): string {
  return byName(Reason, phrases.reasons, reason)?.(witness) ?? "";
}

/** What is not filled in yet is left as dots. */
export function statementText({ claim, seats, pseudo, reason, family, witness }: Statement, cast: Cast): string {
  const what = pseudo ? pseudoName(pseudo) : familyName(family);
  const text = byName(Claim, phrases.claims, claim)?.(cast.names(seats) || BLANK, what || BLANK) ?? "";
  const grounds = reasonText(reason, witness === undefined ? "" : cast.name(witness));
  return `${text.replace(`${BLANK}.`, BLANK)} ${grounds}`.trim();
}

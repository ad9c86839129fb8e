import type { CombatView, SealDetail, Target } from "@orrery/protocol/battle/v1/combat";
import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { joined } from "../wording.ts";
import { t } from "./loss-messages.ts";

/** What a move, or the end of the turn, would take from a unit or from the Banner. */
export type Loss = Pick<Target, "healthLost" | "lethal" | "chance">;

export function sealThreat({ threat, threatLethal, threatChance }: SealDetail): Loss {
  return { healthLost: threat, lethal: threatLethal, chance: threatChance };
}

export function bannerThreat({ bannerThreat, bannerThreatLethal, bannerThreatChance }: CombatView): Loss {
  return { healthLost: bannerThreat, lethal: bannerThreatLethal, chance: bannerThreatChance };
}

export function mostLost({ healthLost, chance }: Loss): number {
  return chance?.mostLost ?? healthLost;
}

export function isFelt(loss: Loss): boolean {
  return loss.healthLost > 0 || loss.chance !== undefined;
}

/** As in "64" or "about 64 to 94". */
function amountOf(loss: Loss): string {
  const most = mostLost(loss);
  const amount = most > loss.healthLost ? t.range(loss.healthLost, most) : `${most}`;
  return loss.chance?.rough ? t.about(amount) : amount;
}

export function describeLoss(name: string, loss: Loss): string {
  const fate = loss.lethal ? t.lethal : loss.chance?.mayFall && t.maybeLethal;
  return joined([t.loses(name, amountOf(loss)), loss.chance && t.byChance, fate]);
}

export function describeThreat(loss: Loss): string {
  return describeLoss(t.atTurnEnd, loss);
}

export function bannerOutlook(loss: Loss): string {
  if (loss.lethal) return t.fatal;
  if (loss.chance?.mayFall) return t.maybeFatal;
  if (loss.chance) return t.chancyThreat(amountOf(loss));
  return loss.healthLost > 0 ? t.threat(loss.healthLost) : t.safe;
}

/** A die marks what is left to chance, and a question mark a death that is not sure. */
export function LossFigure({ loss }: { loss: Loss }): JSX.Element {
  const { healthLost, lethal, chance } = loss;
  const most = mostLost(loss);
  return (
    <>
      {(lethal || chance?.mayFall) && <Glyph icon={ICONS.lethal} />}
      {!lethal && chance?.mayFall && "? "}−{healthLost}
      {most > healthLost && `…${most}`}
      {chance && <Glyph icon={ICONS.chance} />}
    </>
  );
}

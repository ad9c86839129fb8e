import type { Target } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { joined, sayHit } from "../wording.ts";
import { unitName } from "./log-lines.ts";
import { lines } from "./log-messages.ts";
import { describeLoss, LossFigure } from "./loss.tsx";
import { t } from "./loss-messages.ts";

/** What else a move costs, on either side. */
export function OtherLosses({ run, others }: { run: RunView; others: readonly Target[] }): JSX.Element {
  return (
    <>
      {others.map((loss) => (
        <b
          key={loss.unitId}
          class="battle-other-loss"
          role="img"
          aria-label={describeLoss(unitName(run, loss.unitId), loss)}
        >
          {unitName(run, loss.unitId)} <LossFigure loss={loss} />
        </b>
      ))}
    </>
  );
}

/** How the figure on a target comes about. */
export function Aim({ run, target }: { run: RunView; target: Target }): JSX.Element | null {
  const { unitId, hit, healthLost, blocked, chance, others } = target;
  if (!hit) return null;
  const { sum, reasons } = sayHit(hit);
  const added = healthLost + blocked - hit.damage;
  const notes = [added > 0 && t.fromAbilities(added), blocked > 0 && lines.stopped(blocked), chance && t.mayChange];
  return (
    <p>
      <b>
        {unitName(run, unitId)} · {sum}
      </b>
      <br />
      {/* The strip has room for a few lines only, and the tile gives the reasons in short. */}
      {joined([...notes, ...(others.length > 1 ? [] : reasons.slice(0, 1))], " · ")}
      <OtherLosses run={run} others={others} />
    </p>
  );
}

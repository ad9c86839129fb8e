import type { JSX } from "preact";
import { formatNumber, Icon, Meter } from "#kit";
import { callSign } from "../../class/call-sign.ts";
import { standingText } from "../../class/goal-words.ts";
import type { Roll } from "../players/use-roll.ts";
import { t } from "./messages.ts";

/** A whole class, in columns of this many. */
const MAX_LANES = 36;
const LANES_PER_COLUMN = 12;

export function Race({ worldId, roll, showsNames }: { worldId: string; roll: Roll; showsNames: boolean }): JSX.Element {
  const pupils = roll.pupils.filter(({ removed }) => !removed);
  const shown = pupils.slice(0, MAX_LANES);
  const columns = Math.max(1, Math.ceil(shown.length / LANES_PER_COLUMN));
  const rows = Math.ceil(shown.length / columns);
  const finished = roll.assignment ? pupils.filter(({ standing }) => standing.done >= standing.goal).length : 0;
  const joined =
    roll.absent.length > 0 ? t.joinedOf(pupils.length, pupils.length + roll.absent.length) : t.joined(pupils.length);
  return (
    <section class="projector-race panel" aria-label={t.race}>
      <p class="row spread" role="status">
        <strong>{pupils.length > 0 ? joined : t.waitingForClass}</strong>
        {finished > 0 && <span class="good">{t.finished(finished)}</span>}
      </p>
      <ol class="projector-lanes" style={{ "--columns": columns, "--rows": rows }}>
        {shown.map(({ playerId, name, standing }, at) => (
          <li
            key={playerId}
            style={{ "--column": Math.floor(at / rows), "--row": at % rows }}
            data-done={standing.done >= standing.goal}
          >
            <bdi>{showsNames ? name : callSign(worldId, playerId)}</bdi>
            <span>
              {standing.done >= standing.goal && <Icon name="flag" />} {formatNumber(standing.done)}
            </span>
            <Meter label={standingText(standing)} value={standing.done} max={standing.goal} />
          </li>
        ))}
      </ol>
      {pupils.length > shown.length && <p class="muted">{t.others(pupils.length - shown.length)}</p>}
    </section>
  );
}

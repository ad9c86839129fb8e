import type { ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import type { Text } from "@orrery/protocol/battle/v1/cards";
import { NodeKind, type RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import type { Moment } from "#replay";
import { logLine } from "../fight/log-lines.ts";
import { names } from "../names.ts";
import { t as journey } from "../run/messages.ts";
import { type Action, lastMoveOf } from "../run/moves.ts";
import { joined, say } from "../wording.ts";
import { t } from "./messages.ts";

function chosenIn(stage: RunView["stage"], index: number): Text | undefined {
  switch (stage?.$case) {
    case "cardReward":
      return stage.value.cards[index]?.name;
    case "relicReward":
      return stage.value.relics[index]?.name;
    case "shop":
      return stage.value.wares[index]?.item?.value.name;
    case "encounter":
      return stage.value.options[index]?.label;
    default:
      return undefined;
  }
}

/** What the log does not say by itself. */
function headline(action: Action, run: RunView, before: RunView | undefined): string | false {
  switch (action.$case) {
    case "travel": {
      const kind = before?.map?.nodes.find(({ id }) => id === action.value.nodeId)?.kind ?? NodeKind.UNSPECIFIED;
      return `${names.floor(run.floor)} · ${journey.nodes[kind][0]}.`;
    }
    case "choose":
      return t.chose(say(chosenIn(before?.stage, action.value.index)));
    case "endTurn":
    case "leave":
    case "heal":
      return t.moves[action.$case];
    default:
      return false;
  }
}

export function Caption({ view: { run, move }, previous, names: [name] }: Moment<ReplayFrame>): JSX.Element {
  if (!run || !move?.action) {
    return (
      <>
        <bdi>{name}</bdi> {previous ? t.abandons : t.setsOut}
      </>
    );
  }
  const lines = lastMoveOf(run).map((entry) => logLine(entry, run));
  return (
    <>
      <b>{headline(move.action, run, previous?.run)}</b> {joined(lines, " ")}
    </>
  );
}

import { Attribute } from "@orrery/protocol/battle/v1/cards";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { useTapGuard } from "#kit";
import { coloursOf, Scenery } from "../art/picture.tsx";
import { Battlefield } from "../fight/battlefield.tsx";
import { usePlayback } from "../fight/use-playback.ts";
import { useRunSounds } from "../sounds.ts";
import { Encounter, Story } from "./encounter.tsx";
import { Travel } from "./map.tsx";
import type { Mover } from "./moves.ts";
import { Pick, Rest, Upgrading } from "./rest.tsx";
import { Result } from "./result.tsx";
import { CardReward, RelicReward } from "./rewards.tsx";
import "./run.css";
import { Shop } from "./shop.tsx";
import { StatusBar } from "./status-bar.tsx";
import { Watching } from "./watching.ts";

const LAND_OF_ACT = [Attribute.DARK, Attribute.EARTH, Attribute.WATER];

/** A run at any stage, as it is played and as it is replayed. */
export function Run({ latest, mover, speed = 1 }: { latest: RunView; mover: Mover; speed?: number }): JSX.Element {
  const playback = usePlayback(latest, speed);
  const run = playback.shown;
  const isWatched = useContext(Watching) !== undefined;
  // A move changes the screen when it is sent, when it arrives, and when its acting out reaches a new turn or stage.
  useTapGuard(isWatched || `${mover.pending?.$case} ${latest.step} ${run.combat?.turn} ${run.stage?.$case}`);
  useRunSounds(run, speed !== 1);
  const land = LAND_OF_ACT[(run.map?.act ?? 1) - 1] ?? Attribute.UNSPECIFIED;
  return (
    <>
      <div class="battle-land" style={coloursOf({ attribute: land })}>
        <Scenery seed={run.map?.name?.en ?? ""} attribute={land} />
      </div>
      <StatusBar run={run} />
      <div
        class="battle-stage"
        key={`${run.floor} ${run.stage?.$case}`}
        data-stage={run.stage?.$case}
        data-step={run.step}
      >
        {run.stage?.$case === "fight" && run.combat ? (
          <Battlefield run={run} combat={run.combat} mover={mover} playback={playback} />
        ) : (
          <Stage run={run} mover={mover} />
        )}
      </div>
    </>
  );
}

function Stage(props: { run: RunView; mover: Mover }): JSX.Element | null {
  const { stage } = props.run;
  switch (stage?.$case) {
    case "travel":
      return <Travel {...props} stage={stage.value} />;
    case "cardReward":
      return <CardReward {...props} stage={stage.value} />;
    case "relicReward":
      return <RelicReward {...props} stage={stage.value} />;
    case "rest":
      return <Rest {...props} stage={stage.value} />;
    case "upgrade":
      return <Upgrading {...props} stage={stage.value} />;
    case "pick":
      return <Pick {...props} stage={stage.value} />;
    case "shop":
      return <Shop {...props} stage={stage.value} />;
    case "encounter":
      return <Encounter {...props} stage={stage.value} />;
    case "story":
      return <Story {...props} stage={stage.value} />;
    case "result":
      return <Result {...props} stage={stage.value} />;
    default:
      return null;
  }
}

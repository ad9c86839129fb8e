import { ReplayFrame, RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import type { JSX } from "preact";
import { Loaded, type ScreenProps } from "#kit";
import { type Moment, Replay } from "#replay";
import { Arena } from "../arena/arena.tsx";
import { Roster } from "../arena/roster.tsx";
import { TurnLabel } from "../arena/turn-label.tsx";
import { TURN_MS } from "../arena/use-playback.ts";
import { runes } from "../runes.ts";
import { text } from "../titles.ts";
import { Choices, captionOf, isResolution } from "./moves.tsx";
import "./replay.css";
import { SpoilerCurtain } from "./spoiler.tsx";

const CHOICE_MS = 1100;
/** Any faster, and a turn would be over before its spells had landed. */
const MAX_ACTED_SPEED = 2;

export default function ReplayScreen({ params: { id } }: ScreenProps<"id">): JSX.Element {
  return (
    <Replay
      service={RunesServiceDefinition}
      frame={ReplayFrame}
      id={id}
      game="runes"
      title={text.title}
      pauseMs={(moment) => (isResolution(moment) ? TURN_MS : CHOICE_MS)}
      caption={captionOf}
    >
      {(moment) => <Match {...moment} />}
    </Replay>
  );
}

function Match({ view: { views }, names, nameOf, showsAll, speed }: Moment<ReplayFrame>): JSX.Element {
  const [view] = views;
  const spells = runes.useQuery("getSpellBook", view?.arena && { contentHash: view.arena.contentHash });
  return (
    <Loaded from={spells}>
      {({ book }) => {
        if (!view?.arena) return null;
        const { arena, shrink, readySeats } = view;
        const told = { arena, book: book?.spells ?? [], names, nameOf };
        return (
          <SpoilerCurtain arena={arena}>
            <Arena
              {...told}
              top={
                <>
                  <TurnLabel turn={arena.turn} shrink={shrink} />
                  <Roster arena={arena} names={names} readySeats={readySeats} isWatched />
                </>
              }
              match={{ dueAtMs: 0, shrink }}
              instead={<Choices {...told} views={views} />}
              replay={{ views, showsAll, isStill: speed > MAX_ACTED_SPEED }}
              pending={false}
              onChoose={() => {}}
            />
          </SpoilerCurtain>
        );
      }}
    </Loaded>
  );
}

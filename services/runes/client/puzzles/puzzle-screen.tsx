import type { Choice } from "@orrery/protocol/runes/v1/arena";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button, Icon, LinkButton, Notice, Screen, type ScreenProps, Sparks, useKeys, useSound, words } from "#kit";
import { nextShrink } from "../../src/shared/index.ts";
import {
  advance,
  intentsAt,
  openingOf,
  type Position,
  PUZZLE_IDS,
  PUZZLES,
  type PuzzleId,
  verdictOn,
} from "../../src/shared/puzzles/index.ts";
import { Arena } from "../arena/arena.tsx";
import { Roster } from "../arena/roster.tsx";
import { useIsPlaying } from "../arena/use-playback.ts";
import { ArenaSounds } from "../sounds.ts";
import { places } from "../text/places.ts";
import { type Hint, nextMoveAt } from "./hint.ts";
import { stories, t } from "./messages.ts";
import { viewOf } from "./position-view.ts";
import { markSolved, nextUnsolved, numberOf, pathOf } from "./progress.ts";
import "./puzzles.css";

const LIST = "/runes/puzzles";
const UNDO = "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3";

export default function PuzzleScreen({ params }: ScreenProps<"id">): JSX.Element {
  const id = PUZZLE_IDS.find((each) => each === params.id);
  return (
    <Screen title={id ? stories[id][0] : places.puzzles} hideTitle width="full" class="runes-puzzle">
      {id ? (
        <Attempt key={id} id={id} />
      ) : (
        <Notice text={t.missing}>
          <LinkButton href={LIST}>{t.all}</LinkButton>
        </Notice>
      )}
    </Screen>
  );
}

function Attempt({ id }: { id: PuzzleId }): JSX.Element {
  const [title, lesson, nudge] = stories[id];
  const [line, setLine] = useState(() => [openingOf(PUZZLES[id])]);
  const [help, setHelp] = useState<{ isNudged: boolean; move?: Hint }>({ isNudged: false });
  // Counts the times that the arena starts afresh, with no plan and no turn to act out.
  const [take, setTake] = useState(0);
  const position = line.at(-1) as Position;
  // The player may move on while a hint is being searched for.
  const shown = useRef(position);
  shown.current = position;
  const { arena, intents } = useMemo(() => ({ arena: viewOf(position), intents: intentsAt(position) }), [position]);
  const verdict = verdictOn(position);
  const isPlaying = useIsPlaying(arena);
  useSound(verdict === "solved" && !isPlaying, verdict === "solved" ? "victory" : undefined);

  function play(choice: Choice): void {
    const after = advance(position, choice, intents);
    if (verdictOn(after) === "solved") markSolved(id);
    setLine([...line, after]);
    setHelp({ isNudged: help.isNudged });
  }

  function backTo(length: number): void {
    setLine(line.slice(0, Math.max(1, length)));
    setHelp({ isNudged: help.isNudged });
    setTake(take + 1);
  }

  async function hint(): Promise<void> {
    if (verdict) return;
    const move = help.isNudged ? await nextMoveAt(position) : undefined;
    if (shown.current !== position) return;
    setHelp({ isNudged: true, move });
    setTake((count) => count + 1);
  }

  const undo = (): void => backTo(line.length - 1);
  useKeys({ u: undo, h: hint });
  const [rivals, turns] = [arena.mages.length - 1, verdict ? PUZZLES[id].turns : position.turnsLeft];
  const top = (
    <>
      <LinkButton href={LIST} icon="back" label={words.back} />
      <div class="runes-goal">
        <h2>{`${numberOf(id)} · ${title}`}</h2>
        <p>{rivals > 0 ? t.defeat(rivals, turns) : t.survive(turns)}</p>
      </div>
      <Button class="runes-undo" aria-label={t.undo} title={t.undo} disabled={line.length === 1} onClick={undo}>
        <Icon path={UNDO} />
      </Button>
      <Button
        icon={help.isNudged ? "eye" : "help"}
        label={help.isNudged ? t.showMove : t.hint}
        disabled={Boolean(verdict)}
        onClick={hint}
      />
      <Roster arena={arena} names={t.names} hidesFlowers />
    </>
  );
  const shrink = PUZZLES[id].edgeFalls && !verdict ? nextShrink(arena.turn, position.arena.size) : undefined;
  return (
    <>
      <ArenaSounds arena={arena} />
      <Arena
        key={take}
        {...{ arena, top }}
        book={position.hand}
        names={t.names}
        lesson={{ note: help.isNudged ? nudge : lesson, ...help.move }}
        puzzle={{ intents, shrink }}
        instead={verdict && <Ending id={id} verdict={isPlaying ? undefined : verdict} onRetry={() => backTo(1)} />}
        pending={false}
        onChoose={play}
      />
    </>
  );
}

/** Empty until the last turn has been acted out. */
function Ending({
  id,
  verdict,
  onRetry,
}: {
  id: PuzzleId;
  verdict: ReturnType<typeof verdictOn>;
  onRetry(): void;
}): JSX.Element {
  const next = nextUnsolved(id);
  return (
    <div class="runes-ending stack centred" role="status">
      {verdict === "solved" ? (
        <>
          <Sparks />
          <h2>{t.solved}</h2>
          <LinkButton kind="primary" href={next ? pathOf(next) : LIST}>
            {next ? t.next : t.all}
          </LinkButton>
        </>
      ) : (
        verdict && (
          <>
            <p>{t[verdict]}</p>
            <Button kind="primary" onClick={onRetry}>
              {words.retry}
            </Button>
          </>
        )
      )}
    </div>
  );
}

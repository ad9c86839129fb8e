import type { CombatView } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lookUp, toast, useBack, useKeys } from "#kit";
import { refusals } from "../battle.ts";
import { type Action, lastMoveOf, type Mover } from "../run/moves.ts";
import { Watching } from "../run/watching.ts";
import { joined } from "../wording.ts";
import { adviceFor } from "./advice.ts";
import "./battlefield.css";
import type { Board } from "./board.ts";
import { Controls, END_TURN } from "./controls.tsx";
import "./effects.css";
import { Field } from "./field.tsx";
import { Guide } from "./guide.tsx";
import { Hand } from "./hand.tsx";
import { intentionOf, type Piece } from "./intention.ts";
import { learnFrom, wantsAdvice } from "./lessons.ts";
import { Log, LogDialog } from "./log.tsx";
import { logLine } from "./log-lines.ts";
import { moveFocus } from "./move-focus.ts";
import { Inspector, StudyDialog } from "./study.tsx";
import { DragArrow, useDrag } from "./use-drag.tsx";
import type { Playback } from "./use-playback.ts";

const CARD_KEYS = [..."1234567890"];

interface BattlefieldProps {
  readonly run: RunView;
  readonly combat: CombatView;
  readonly mover: Mover;
  readonly playback: Playback;
}

export function Battlefield({ run, combat, mover, playback }: BattlefieldProps): JSX.Element {
  const isWatched = useContext(Watching) !== undefined;
  const root = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<Piece | undefined>(undefined);
  const [pointed, setPointed] = useState<Piece | undefined>(undefined);
  const [studied, setStudied] = useState<Piece | "log" | undefined>(undefined);
  const usesKeyboard = useRef(false);
  const intention = intentionOf(run, combat, picked);
  const putBack = (): void => setPicked(undefined);
  useBack(putBack, intention !== undefined);

  const drag = useDrag({
    onLift: setPicked,
    onOver: (id) => setPointed(id ? { kind: "unit", id } : undefined),
    onMiss() {
      if (intention?.refusal) toast(lookUp(refusals, intention.refusal) ?? refusals.wrong_stage, "bad");
      putBack();
    },
  });

  const board: Board = {
    run,
    combat,
    intention,
    pointed,
    advice: wantsAdvice() && !isWatched && !playback.isPlaying ? adviceFor(run, combat) : undefined,
    pending: mover.pending,
    isPlaying: playback.isPlaying,
    async act(action: Action) {
      // A seal that has turned to attack is about to be aimed.
      if (action.$case !== "switchPosition") putBack();
      setPointed(undefined);
      if (await mover.make(action)) learnFrom(action);
    },
    toggle: (piece) => setPicked(picked?.kind === piece.kind && picked.id === piece.id ? undefined : piece),
    point: setPointed,
    study: setStudied,
    startDrag: drag.start,
    ...(isWatched && { toggle: setStudied, startDrag() {} }),
  };

  useLayoutEffect(() => {
    if (!picked || !usesKeyboard.current) return;
    const drop = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    (drop(".battle-slot:not(:has([data-unit])) [data-drop]") ?? drop("[data-drop]"))?.focus();
  }, [picked]);

  // Nobody waits for an animation: any key or press on the board brings it to its end.
  useLayoutEffect(() => {
    const onInput = (event: Event): void => {
      usesKeyboard.current = event.type === "keydown";
      const { key = "", target } = event as KeyboardEvent;
      const endsTurn = key.toLowerCase() === "e" || (target as Element).closest?.(".battle-end");
      if (!endsTurn) playback.skip();
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, onInput, { signal: listening.signal });
    return () => listening.abort();
  });

  const playKeys = {
    ...Object.fromEntries(
      combat.hand.map(({ cardId }, index) => [CARD_KEYS[index], () => board.toggle({ kind: "card", id: cardId })]),
    ),
    e: () => root.current?.querySelector<HTMLElement>(".battle-end")?.click(),
    s: () => intention?.unit && board.act({ $case: "switchPosition", value: { sealId: intention.unit.id } }),
    escape: putBack,
    arrowleft: () => moveFocus(root.current, -1, 0),
    arrowright: () => moveFocus(root.current, 1, 0),
    arrowup: () => moveFocus(root.current, 0, -1),
    arrowdown: () => moveFocus(root.current, 0, 1),
  };
  useKeys({ l: () => setStudied("log"), ...(!isWatched && playKeys) });

  const news = playback.isPlaying || isWatched ? [] : lastMoveOf(run);
  return (
    <div class="battle-fight" ref={root} data-playing={playback.isPlaying}>
      <Field board={board} />
      {!isWatched && <Guide board={board} />}
      <Hand board={board} />
      <Controls board={board} isEnding={mover.isPending(END_TURN)} onLog={() => setStudied("log")} />
      <Inspector board={board} />
      <aside class="battle-side-log">
        <Log run={run} />
      </aside>
      <p class="visually-hidden" aria-live="polite">
        {joined(
          news.map((entry) => logLine(entry, run)),
          " ",
        )}
      </p>
      <div class="battle-ghosts" />
      <DragArrow line={drag.line} />
      {studied === "log" && <LogDialog run={run} onClose={() => setStudied(undefined)} />}
      {studied && studied !== "log" && <StudyDialog run={run} piece={studied} onClose={() => setStudied(undefined)} />}
    </div>
  );
}

import { forecastTurn, readField } from "@orrery/elements";
import { type Choice, Direction, type Field, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { GetMatchResponse, Shrink } from "@orrery/protocol/runes/v1/runes";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, useBack, useTapGuard } from "#kit";
import { FieldView } from "../field/field-view.tsx";
import { borderOf } from "../field/geometry.ts";
import { MageFigure } from "../field/mages.tsx";
import { TurnEffects } from "../field/turn-effects.tsx";
import { t } from "../text/arena.ts";
import "./arena.css";
import { Controls } from "./controls.tsx";
import { PICKING_ORDER } from "./element-grid.tsx";
import { Forecast } from "./forecast.tsx";
import { Insight } from "./insight.tsx";
import { DoomedRing, PlanMarks } from "./marks.tsx";
import { isFree, isSameChoice, outlookOf, type Situation, sealedIn } from "./plan.ts";
import { ProspectMarks } from "./prospect-marks.tsx";
import { Journal, Report, type ReportProps } from "./report.tsx";
import { useLastCall } from "./use-last-call.ts";
import { usePlan } from "./use-plan.ts";
import { usePlayback } from "./use-playback.ts";

interface ArenaProps extends ReportProps {
  /** Above the field, or beside it on a wide screen. */
  readonly top: ComponentChildren;
  /** Replaces the controls, for a player who has nothing to choose. */
  readonly instead?: ComponentChildren;
  /** Unset in a sandbox. */
  readonly match?: { readonly choice?: Choice; readonly dueAtMs: number; readonly shrink?: Shrink };
  readonly lesson?: { readonly elements: readonly Element[]; readonly element?: Element; readonly cell?: number };
  /** The choices of these views are drawn on the field. `isStill` shows a turn without acting it out. */
  readonly replay?: {
    readonly views: readonly GetMatchResponse[];
    readonly showsAll: boolean;
    readonly isStill: boolean;
  };
  readonly pending: boolean;
  onChoose(choice: Choice): void;
  onLay?(element: Element, cell: number): void;
}

/** The field and all that a turn is chosen with: the same in a match, a sandbox, a lesson and a replay. */
export function Arena({
  top,
  instead,
  match,
  lesson,
  replay,
  pending,
  onChoose,
  onLay,
  ...told
}: ArenaProps): JSX.Element {
  const { arena, book } = told;
  const field = arena.field as Field;
  const board = useMemo(() => readField(field), [field]);
  const situation: Situation = { arena, field, board, me: arena.mages[arena.seat] as Mage, isSandbox: !match };
  const planner = usePlan(situation, { book, canLayFreely: onLay !== undefined, sealed: match?.choice });
  const playback = usePlayback(arena, field, replay?.isStill);
  const sealed = replay?.views.flatMap((view) => sealedIn(view, situation, book) ?? []) ?? [];
  const [hovered, setHovered] = useState<number | undefined>(undefined);

  const plan = instead ? { step: Direction.UNSPECIFIED, target: planner.plan.target } : planner.plan;
  const { choice, obstacle } = outlookOf(situation, plan);
  const shown = { ...plan, target: plan.target ?? (plan.spell && hovered) };
  const outlook = outlookOf(situation, shown);
  const isSealed = !obstacle && isSameChoice(choice, match?.choice);
  const steps = choice.step !== Direction.UNSPECIFIED;
  const passes = !steps && choice.spellId === "";
  const isJustSent = useLastCall(match && !match.choice && !passes ? choice : undefined, match?.dueAtMs ?? 0, onChoose);
  // The tap that was meant for the plan just sent must not pass the turn after it.
  const isLate = isJustSent && passes && !plan.spell;
  const isDone = isSealed || isLate;
  const prospects = isFree(plan.spell)
    ? "frozen"
    : forecastTurn(arena, outlook.choice, { book: { spells: [...book] }, shrinks: match !== undefined });

  const [layings, setLayings] = useState(0);
  useTapGuard(replay ? undefined : `${arena.reportNumber} ${layings}`);
  useBack(planner.discard, !instead && planner.isDraft);

  function confirm(): void {
    if (instead || obstacle || isDone || pending) return;
    if (plan.spell && isFree(plan.spell)) {
      onLay?.(plan.spell.element, choice.target);
      planner.clear();
      setLayings(layings + 1);
    } else onChoose(choice);
  }

  const runeCells = new Set([...board.runes, ...outlook.previews].map(({ cell }) => cell));
  const idle = isSealed ? (
    t.waiting
  ) : (arena.report || replay) && !(lesson && !instead) ? (
    <Report {...told} isBrief />
  ) : (
    !instead && !lesson && t.opening
  );
  const action = isFree(plan.spell) ? t.lay : plan.spell ? (steps ? t.both : t.cast) : steps ? t.step : t.pass;
  return (
    <div class="runes-arena" data-turn={arena.turn}>
      <div class="runes-top">{top}</div>
      <div class="runes-stage">
        {!replay && <Forecast {...{ situation, prospects }} names={told.names} isIdle={Boolean(instead)} />}
        <FieldView
          scene={{
            field: playback.field,
            layings: [...outlook.layings, ...sealed.flatMap((each) => each.outlook.layings)],
          }}
          home={situation.me.cell}
          cursor={plan.target}
          onPick={planner.pickCell}
          onHover={setHovered}
          onEnter={confirm}
        >
          {match?.shrink && <DoomedRing shrink={match.shrink} turn={arena.turn} size={board.size} />}
          {!instead && <PlanMarks situation={situation} plan={plan} outlook={outlook} />}
          {sealed.map((each) => (
            <PlanMarks key={each.situation.me.seat} {...each} />
          ))}
          {!instead && lesson?.cell !== undefined && plan.target !== lesson.cell && (
            <path class="runes-beacon" d={borderOf([lesson.cell], board.size)} />
          )}
          <Fragment key={arena.reportNumber}>
            {arena.mages.map((mage) => (
              <MageFigure
                key={mage.seat}
                mage={mage}
                size={board.size}
                isMine={mage.seat === arena.seat && !replay?.showsAll}
                isOnRune={runeCells.has(mage.cell)}
                report={playback.report}
              />
            ))}
            {playback.report && <TurnEffects report={playback.report} mages={arena.mages} size={board.size} />}
          </Fragment>
          {!instead &&
            (planner.isDraft || !playback.report) &&
            typeof prospects !== "string" &&
            prospects.map((each) => <ProspectMarks key={each.before.seat} {...each} size={board.size} />)}
        </FieldView>
      </div>
      <div class="runes-desk">
        <div class="runes-insight" role="status">
          <p>
            {shown.spell || shown.target !== undefined ? (
              <Insight situation={situation} plan={shown} outlook={outlook} />
            ) : (
              idle
            )}
          </p>
        </div>
        {instead || (
          <Controls
            situation={situation}
            planner={planner}
            book={book}
            elements={lesson?.elements ?? PICKING_ORDER}
            suggested={lesson?.element}
            onConfirm={confirm}
          >
            <Button
              class="runes-confirm"
              kind={isDone ? "plain" : "primary"}
              icon={isDone ? "check" : undefined}
              disabled={obstacle !== undefined}
              aria-disabled={isDone}
              pending={pending}
              onClick={confirm}
            >
              {isSealed ? t.ready : isLate ? t.sent : action}
            </Button>
          </Controls>
        )}
      </div>
      {!lesson && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section class="runes-log stack" aria-label={t.report} tabIndex={0}>
          <h2 class="eyebrow">{t.report}</h2>
          <Report {...told} />
          <Journal {...told} />
        </section>
      )}
    </div>
  );
}

import { type Choice, Direction, type Field, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { GetMatchResponse, Shrink } from "@orrery/protocol/runes/v1/runes";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, useBack, useTapGuard } from "#kit";
import { forecastTurn, readField } from "../../src/shared/index.ts";
import { FieldView } from "../field/field-view.tsx";
import { borderOf } from "../field/geometry.ts";
import { MageFigure } from "../field/mages.tsx";
import { TurnEffects } from "../field/turn-effects.tsx";
import { t } from "../text/arena.ts";
import "./arena.css";
import { Controls } from "./controls.tsx";
import { PICKING_ORDER } from "./element-grid.tsx";
import { Forecast, SealedWarning } from "./forecast.tsx";
import { Insight } from "./insight.tsx";
import { DoomedRing, PlanMarks, StepArrow } from "./marks.tsx";
import { isFree, isSameChoice, outlookOf, runeShownOn, type Situation, sealedIn } from "./plan.ts";
import { ProspectMarks } from "./prospect-marks.tsx";
import { Journal, Report, type ReportProps } from "./report.tsx";
import { mergesIn, Summary } from "./summary.tsx";
import { type Sending, useConfirmation } from "./use-confirmation.ts";
import { usePlan } from "./use-plan.ts";
import { usePlayback } from "./use-playback.ts";

interface ArenaProps extends ReportProps, Sending {
  /** Above the field, or beside it on a wide screen. */
  readonly top: ComponentChildren;
  /** Replaces the controls, for a player who has nothing to choose. */
  readonly instead?: ComponentChildren;
  /** Unset in a sandbox. */
  readonly match?: Sending["match"] & { readonly shrink?: Shrink };
  /** What to offer, what to point out and what to say. */
  readonly lesson?: {
    readonly elements?: readonly Element[];
    readonly element?: Element;
    readonly spellId?: string;
    readonly cell?: number;
    readonly note?: string;
  };
  /** The book is a hand, and the rivals' steps are known. */
  readonly puzzle?: { readonly intents: readonly (Choice | undefined)[]; readonly shrink?: Shrink };
  /** The choices of these views are drawn on the field. `isStill` shows a turn without acting it out. */
  readonly replay?: {
    readonly views: readonly GetMatchResponse[];
    readonly showsAll: boolean;
    readonly isStill: boolean;
  };
}

/** The field and all that a turn is chosen with: the same in a match, a sandbox, a lesson, a puzzle and a replay. */
export function Arena({
  top,
  instead,
  match,
  lesson,
  puzzle,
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
  const intended = outlookOf(situation, plan);
  const shown = { ...plan, target: plan.target ?? (plan.spell && hovered) };
  const outlook = outlookOf(situation, shown);
  const { label, isSealed, isDone, layings, confirm } = useConfirmation(planner, intended, {
    match,
    pending,
    onChoose,
    onLay,
  });
  const shrink = match?.shrink ?? puzzle?.shrink;
  const forecast = (choice: Choice) =>
    forecastTurn(arena, choice, {
      book: { spells: [...book] },
      shrinks: shrink !== undefined,
      intents: puzzle?.intents,
    });
  const prospects = isFree(plan.spell) ? "frozen" : forecast(outlook.choice);
  const standing = instead || isSameChoice(outlook.choice, match?.choice) ? undefined : match?.choice;

  useTapGuard(replay ? undefined : `${arena.reportNumber} ${layings}`);
  useBack(planner.discard, !instead && planner.isDraft);

  const idle = isSealed ? (
    <p>{t.waiting}</p>
  ) : (arena.report || replay) && (!lesson || instead || playback.report) ? (
    <Summary {...told} isPlaying={playback.report !== undefined} />
  ) : (
    <p>{!instead && (lesson ? lesson.note : t.opening)}</p>
  );
  return (
    <div class="runes-arena" data-turn={arena.turn}>
      <div class="runes-top">{top}</div>
      <div class="runes-stage">
        <FieldView
          scene={{
            field: playback.field,
            layings: [...outlook.layings, ...sealed.flatMap((each) => each.outlook.layings)],
          }}
          home={situation.me.cell}
          cursor={plan.target}
          onPick={planner.pickCell}
          onHover={setHovered}
          onEnter={() => instead || confirm()}
        >
          {shrink && <DoomedRing shrink={shrink} turn={arena.turn} size={board.size} />}
          {!instead && <PlanMarks situation={situation} plan={plan} outlook={outlook} />}
          {sealed.map((each) => (
            <PlanMarks key={each.situation.me.seat} {...each} />
          ))}
          {!instead && lesson?.cell !== undefined && plan.target !== lesson.cell && (
            <path class="runes-beacon" d={borderOf([lesson.cell], board.size)} />
          )}
          {!instead &&
            !playback.report &&
            arena.mages.map(({ seat, cell }) => (
              <StepArrow key={seat} step={puzzle?.intents[seat]?.step} from={cell} size={board.size} isRivals />
            ))}
          <Fragment key={arena.reportNumber}>
            {arena.mages.map((mage) => (
              <MageFigure
                key={mage.seat}
                mage={mage}
                size={board.size}
                isMine={mage.seat === arena.seat && !replay?.showsAll}
                underfoot={runeShownOn(mage.cell, board, outlook)}
                report={playback.report}
              />
            ))}
            {playback.report && (
              <TurnEffects report={playback.report} merges={mergesIn(arena)} mages={arena.mages} size={board.size} />
            )}
          </Fragment>
          {!instead &&
            (planner.isDraft || !playback.report) &&
            typeof prospects !== "string" &&
            prospects.map((each) => <ProspectMarks key={each.before.seat} {...each} size={board.size} />)}
        </FieldView>
        {!replay && (
          <Forecast
            {...{ situation, prospects }}
            names={told.names}
            isIdle={Boolean(instead)}
            isRevised={standing !== undefined}
          />
        )}
        {standing && <SealedWarning seat={arena.seat} prospects={forecast(standing)} />}
      </div>
      <div class="runes-desk">
        <div class="runes-insight" role="status">
          {shown.spell || shown.target !== undefined ? (
            <p>
              <Insight situation={situation} plan={shown} outlook={outlook} />
            </p>
          ) : (
            idle
          )}
        </div>
        {instead || (
          <Controls
            situation={situation}
            planner={planner}
            book={book}
            elements={puzzle ? undefined : (lesson?.elements ?? PICKING_ORDER)}
            suggested={lesson?.element}
            suggestedSpell={lesson?.spellId}
            onConfirm={confirm}
          >
            <Button
              class="runes-confirm"
              kind={isDone ? "plain" : "primary"}
              icon={isDone ? "check" : undefined}
              disabled={intended.obstacle !== undefined}
              aria-disabled={isDone}
              pending={pending}
              onClick={confirm}
            >
              {label}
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

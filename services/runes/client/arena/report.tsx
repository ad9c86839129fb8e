import { Fate } from "@orrery/protocol/runes/v1/arena";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import type { ComponentChildren, JSX } from "preact";
import { distance, groupBy } from "../../src/shared/index.ts";
import { Formula, Glyph, Named, NamedList, Picture } from "../art/picture.tsx";
import { mageDrawing } from "../field/mages.tsx";
import { t } from "../text/arena.ts";
import { signed } from "../text/signed.ts";
import { spellName } from "./spell-card.tsx";

const MAX_EARLIER_TURNS = 12;

export interface ReportProps {
  readonly arena: ArenaView;
  readonly book: readonly Spell[];
  /** By seat. */
  readonly names: readonly string[];
  /** For those who gave up a seat. */
  nameOf?(playerId: string): string;
}

/** By seat, who played a turn. */
export function namesIn(turn: number, { arena, names, nameOf }: ReportProps): string[] {
  return names.map((name, seat) => {
    const former = arena.formerHolders.find((each) => each.seat === seat && each.lastTurn >= turn);
    return (former && nameOf?.(former.playerId)) ?? name;
  });
}

export function Who({ seat, names }: { seat: number; names: readonly string[] }): JSX.Element {
  return (
    <span class="runes-named">
      <Picture drawing={mageDrawing(seat)} />
      <bdi>{names[seat]}</bdi>
    </span>
  );
}

export function Health({ change }: { change: number }): JSX.Element | null {
  if (change === 0) return null;
  return <strong class={change > 0 ? "good" : "bad"}>{signed(change)} ♥</strong>;
}

export function SpellName({ book, spellId }: { book: readonly Spell[]; spellId: string }): ComponentChildren {
  const spell = book.find((each) => each.spellId === spellId);
  return spell ? (
    <span class="runes-named">
      <Glyph element={spell.element} />
      {spellName(spell)}
    </span>
  ) : (
    t.noSpell
  );
}

/** What happened, one line for each thing, with what matters most first. */
function linesOf(report: TurnReport, { arena, book, names }: ReportProps): JSX.Element[] {
  const line = (seat: number, what: ComponentChildren): JSX.Element => (
    <>
      <Who seat={seat} names={names} /> {what}
    </>
  );
  // The same merge is reported once for each set of mages who had a hand in it.
  const combinations = new Map(report.merges.map(({ combination }) => [JSON.stringify(combination), combination]));
  return [
    ...report.eliminations.map(({ seat, fate }) => line(seat, <strong class="bad">{t.fates[fate]}</strong>)),
    ...report.hits.map(({ seat, elements, damage, healed, absorbed }) =>
      line(
        seat,
        <>
          <Health change={healed - damage} /> {elements.length > 0 ? <NamedList elements={elements} /> : t.fromGround}
          {absorbed > 0 && `, ${t.absorbed(absorbed)}`}
        </>,
      ),
    ),
    ...[...combinations].flatMap(([key, combination]) => (combination ? [<Formula key={key} {...combination} />] : [])),
    ...report.pushes.map(({ seat, from, to, damage, swapped }) =>
      line(
        seat,
        <>
          {swapped ? t.swapped : t.pushed(distance(from, to, arena.field?.size ?? 1))} <Health change={-damage} />
        </>,
      ),
    ),
    ...report.recharges
      .filter(({ flowers }) => flowers > 0)
      .map(({ seat, element, flowers }) =>
        line(
          seat,
          <>
            <Named element={element} /> {t.recharged(flowers)}
          </>,
        ),
      ),
    ...report.steps.filter(({ blocked }) => blocked).map(({ seat }) => line(seat, t.blocked)),
    ...(report.washed.length > 0 ? [<span key="washed">{t.washed(report.washed.length)}</span>] : []),
    ...(report.shrank ? [<span key="shrank">{t.shrank}</span>] : []),
    ...report.casts.map(({ seat, spellId, element }) =>
      line(seat, spellId ? <SpellName book={book} spellId={spellId} /> : <Named element={element} />),
    ),
    ...(report.firings.length > 0
      ? [
          <span key="fired">
            {t.fired} <NamedList elements={report.firings.map(({ element }) => element)} />
          </span>,
        ]
      : []),
  ];
}

/** The last turn, in full. */
export function Report(props: ReportProps): ComponentChildren {
  const { report } = props.arena;
  const lines = report ? linesOf(report, { ...props, names: namesIn(report.turn, props) }) : [];
  if (lines.length === 0) return <span class="muted">{report ? t.quiet : t.nothingYet}</span>;
  return (
    <ul class="runes-report">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export function Journal(props: ReportProps): JSX.Element | null {
  const { arena, book } = props;
  const earlier = arena.journal.filter(({ turn }) => turn !== arena.report?.turn);
  const turns = [...groupBy(earlier, ({ turn }) => turn)].toReversed().slice(0, MAX_EARLIER_TURNS);
  if (turns.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">{t.earlier}</h3>
      <ul class="runes-report">
        {turns.map(([turn, entries]) => (
          <li key={turn}>
            <span class="muted">{t.turn(turn)}</span>
            {entries.map(({ seat, spellId, healthChange, fate }) => (
              <div key={seat}>
                <Who seat={seat} names={namesIn(turn, props)} />{" "}
                {fate !== Fate.RESIGNED && <SpellName book={book} spellId={spellId} />} <Health change={healthChange} />{" "}
                {fate !== Fate.UNSPECIFIED && t.fates[fate]}
              </div>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}

import type { Entry, Publication, Tally, Told } from "@orrery/protocol/deduction/v1/journal";
import type { JSX } from "preact";
import { formatList } from "#kit";
import { familyGlyph, Glyph } from "../art/glyph.tsx";
import type { Cast } from "../match/village.ts";
import { t } from "../words/journal.ts";
import { entryText } from "./entry-text.ts";
import { t as story } from "./messages.ts";
import "./story.css";

const GLYPHS: Partial<Record<NonNullable<Entry["fact"]>["$case"], string>> = {
  dawn: "sunrise",
  returned: "sunrise",
  wounded: "arm-bandage",
  repented: "kneeling",
  shown: "spyglass",
  tally: "vote",
  publication: "crown",
  motion: "public-speaker",
  givenToBot: "vintage-robot",
  reissued: "key",
  ending: "scales",
  lovers: "lovers",
  attack: "wolf-head",
  peril: "arm-bandage",
  killed: "tombstone",
  blocked: "blacksmith",
};

export function EntryLine({
  entry,
  cast,
  note,
}: {
  entry: Entry;
  cast: Cast;
  note?: string | false;
}): JSX.Element | null {
  const { fact } = entry;
  if (!fact) return null;
  const card = fact.$case === "death" ? fact.value.card : undefined;
  return (
    <div class="lyc-entry" data-camp={card?.camp}>
      <Glyph name={card ? familyGlyph(card.family) : (GLYPHS[fact.$case] ?? "domino-mask")} />
      <div>
        <p>
          {entryText(entry, cast)} {note && <i class="muted">({note})</i>}
        </p>
        {fact.$case === "tally" && <Totals tally={fact.value} cast={cast} />}
        {fact.$case === "publication" && <Ballots publication={fact.value} cast={cast} />}
      </div>
    </div>
  );
}

/** Entries, each secret with those who were told it. */
export function ToldLines({ told, cast }: { told: readonly Told[]; cast: Cast }): JSX.Element {
  return (
    <>
      {told.map(
        ({ entry, audience }, index) =>
          entry && (
            <EntryLine
              key={index}
              entry={entry}
              cast={cast}
              note={audience.length > 0 && story.toldTo(cast.names(audience))}
            />
          ),
      )}
    </>
  );
}

function Totals({ tally: { totals }, cast }: { tally: Tally; cast: Cast }): JSX.Element {
  const most = totals[0]?.ballots ?? 1;
  return (
    <ul class="lyc-totals">
      {totals.map(({ seat, ballots }) => (
        <li key={seat} style={{ "--share": `${(100 * ballots) / most}%` }}>
          <span>{cast.name(seat)}</span> <b>{t.ballots(ballots)}</b>
        </li>
      ))}
    </ul>
  );
}

function Ballots({ publication: { rounds }, cast }: { publication: Publication; cast: Cast }): JSX.Element {
  return (
    <ul class="muted">
      {rounds.flatMap(({ ballots }, round) =>
        [...new Set(ballots.map(({ target }) => target))].map((target) => {
          const voters = ballots
            .filter((ballot) => ballot.target === target)
            .map(({ voter }) => (voter === undefined ? t.anonymous : cast.name(voter)));
          return (
            <li key={`${round}/${target}`}>
              {rounds.length > 1 && `${t.round(round + 1)} · `}
              {formatList(voters)} → <b>{cast.name(target)}</b>
            </li>
          );
        }),
      )}
    </ul>
  );
}

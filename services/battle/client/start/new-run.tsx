import type { GetHomeResponse, Starter } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Field, Form, Icon, stored } from "#kit";
import { AttributeMark } from "../art/marks.tsx";
import { coloursOf, Picture } from "../art/picture.tsx";
import { PileDialog } from "../cards/card-grid.tsx";
import { names } from "../names.ts";
import { say, sayAttribute } from "../wording.ts";
import { t } from "./messages.ts";
import { RelicChoice } from "./relic-choice.tsx";
import { useStart } from "./use-start.ts";

const pair = stored<Attribute[]>("battle.attributes", [Attribute.FIRE, Attribute.EARTH]);

/** A third choice takes the place of the oldest. */
function toggle(attribute: Attribute): void {
  const others = pair.value.filter((other) => other !== attribute);
  pair.value = others.length < pair.value.length ? others : [...others, attribute].slice(-2);
}

export function NewRun({ home }: { home: GetHomeResponse }): JSX.Element {
  const { begin, pending } = useStart();
  const [level, setLevel] = useState(home.difficulties.findLast(({ unlocked }) => unlocked)?.level ?? 1);
  const [relic, setRelic] = useState(home.startingRelics.at(-1)?.key ?? "");
  const [showsDeck, setShowsDeck] = useState(false);
  const difficulty = home.difficulties.find((other) => other.level === level);
  const chosen = home.starters.filter(({ attribute }) => pair.value.includes(attribute));

  const submit = (field: (name: string) => string): Promise<void> =>
    begin({
      attributes: chosen.map(({ attribute }) => attribute),
      difficulty: level,
      seed: field("seed").trim(),
      setId: field("set"),
      startingRelic: relic,
    });

  return (
    <Form class="panel stack battle-new-run" onSubmit={submit}>
      <h2>{t.newRun}</h2>
      <p class="small muted">{t.pickTwo}</p>
      <div class="battle-starters">
        {home.starters.map((starter) => (
          <StarterTile key={starter.attribute} starter={starter} />
        ))}
      </div>
      <ul class="battle-notes">
        {chosen.map(({ attribute, text }) => (
          <li key={attribute} class="battle-note">
            <AttributeMark attribute={attribute} /> {say(text)}
          </li>
        ))}
      </ul>
      <Button size="small" icon="eye" class="battle-peek" onClick={() => setShowsDeck(true)}>
        {t.startingDeck}
      </Button>
      <div>
        <Choice<number>
          label={t.difficulty}
          value={level}
          onChange={setLevel}
          options={home.difficulties.map(({ level, unlocked }) => ({
            value: level,
            label: (
              <span>
                {!unlocked && <Icon name="lock" />} {level}
              </span>
            ),
          }))}
        />
        <p class="battle-caption small muted" aria-live="polite">
          <b>{say(difficulty?.name)}</b> {say(difficulty?.text)} {!difficulty?.unlocked && t.locked}
        </p>
      </div>
      {home.startingRelics.length > 0 && (
        <RelicChoice relics={home.startingRelics} chosen={relic} onChange={setRelic} />
      )}
      <Button
        type="submit"
        kind="primary"
        size="large"
        pending={pending}
        disabled={chosen.length < 2 || !difficulty?.unlocked}
      >
        {chosen.length < 2 ? t.pickMore : t.begin}
      </Button>
      <MoreOptions home={home} />
      {showsDeck && (
        <PileDialog
          title={t.startingDeck}
          about={t.startingDeckAbout}
          cards={chosen.flatMap(({ cards }) => cards)}
          onClose={() => setShowsDeck(false)}
        />
      )}
    </Form>
  );
}

function StarterTile({ starter: { attribute, cards, golden } }: { starter: Starter }): JSX.Element {
  const isChosen = pair.value.includes(attribute);
  return (
    <button type="button" aria-pressed={isChosen} style={coloursOf({ attribute })} onClick={() => toggle(attribute)}>
      {cards[0] && <Picture of={cards[0]} />}
      <b>
        {sayAttribute(attribute)}
        {golden && <span title={names.golden}> ✦</span>}
      </b>
      {isChosen && <Icon name="check" />}
    </button>
  );
}

function MoreOptions({ home: { sets, startingRelics } }: { home: GetHomeResponse }): JSX.Element {
  return (
    <details class="battle-more">
      <summary>{t.moreOptions}</summary>
      <div class="stack">
        <Field label={t.seed} hint={t.seedHint} name="seed" autocomplete="off" autocapitalize="none" />
        <label class="field">
          <span class="field-label">{t.set}</span>
          <select class="input" name="set">
            <option value="">{t.ownSet}</option>
            {sets.map(({ setId, name, cards }) => (
              <option key={setId} value={setId}>
                {name} ({names.cards(cards)})
              </option>
            ))}
          </select>
          <span class="small muted">{t.setHint}</span>
        </label>
        {startingRelics.length === 0 && <p class="small muted">{t.earnRelics}</p>}
      </div>
    </details>
  );
}

import type { GetCatalogueResponse } from "@orrery/protocol/deduction/v1/deduction";
import { HouseRules, type Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Choice, Icon, Loaded, labelled, type RoomSettingsProps, Select } from "#kit";
import { deduction } from "../deduction.ts";
import { anyDeckWith } from "../roles.ts";
import { Deck } from "./deck.tsx";
import { DeckBuilder, MAX_SEATS } from "./deck-builder.tsx";
import { HouseRulesEditor } from "./house-rules.tsx";
import { t } from "./messages.ts";
import { PaceEditor } from "./pace.tsx";
import { Problems } from "./problems.tsx";
import { DECKS, deckKind, decode, MIN_SEATS, useCheck } from "./table-settings.ts";

const SIZES = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);

type EditorProps = RoomSettingsProps & { onChange(settings: Uint8Array): void };

export function Editor(props: EditorProps): ComponentChildren {
  const catalogue = deduction.useQuery("getCatalogue", {});
  return <Loaded from={catalogue}>{(loaded) => <TableEditor {...props} catalogue={loaded} />}</Loaded>;
}

function TableEditor({
  settings: bytes,
  players,
  onChange,
  catalogue,
}: EditorProps & { catalogue: GetCatalogueResponse }): JSX.Element {
  // A later host has only the summary of a deck, which cannot be edited.
  const settings = { ...decode(bytes), deckSummary: undefined };
  const [previewed, setPreviewed] = useState<number | undefined>(undefined);
  const seats = previewed ?? Math.max(players, MIN_SEATS);
  const check = useCheck(settings, seats);
  const kind = deckKind(settings);
  const preset = catalogue.presets.find(
    (each) => each.name === (settings.preset || "standard") && each.seats === seats,
  );
  const change = (fields: Partial<TableSettings>): void =>
    onChange(TableSettings.encode({ ...settings, ...fields }).finish());
  // A look at a preset must not cost the host the deck that they built.
  const built = useRef(settings.deck);
  const ownDeck = (): Role[] =>
    built.current.length === 0 && preset?.summary ? anyDeckWith(preset.summary) : built.current;
  function build(deck: Role[]): void {
    built.current = deck;
    change({ deck });
  }
  return (
    <>
      <PaceEditor paces={catalogue.paces} chosen={settings.timers} onChange={(timers) => change({ timers })} />
      <Choice
        label={t.deck}
        value={kind}
        options={DECKS.map((value) => ({ value, label: t.decks[value] }))}
        onChange={(value) => change(value === "custom" ? { deck: ownDeck() } : { preset: value, deck: [] })}
      />
      <p class="small muted">{t.deckAbout[kind]}</p>
      <Select label={t.preview} value={seats} options={labelled(SIZES, t.players)} onChange={setPreviewed} />
      {kind === "custom" ? (
        <div class="stack">
          <DeckBuilder roles={catalogue.roles} deck={settings.deck} onChange={build} />
          <div class="lyc-check small" role="status">
            <b>{t.cards(settings.deck.length, seats)}</b>
            {check?.problems.length === 0 && (
              <p class="good">
                <Icon name="check" /> {t.valid}
              </p>
            )}
            {check && <Problems problems={check.problems} />}
          </div>
        </div>
      ) : (
        check?.deck && <Deck deck={check.deck} />
      )}
      <HouseRulesEditor
        rules={HouseRules.create(settings.houseRules ?? preset?.houseRules)}
        onChange={(houseRules) => change({ houseRules })}
      />
    </>
  );
}

import type { CheckTableResponse, GetCatalogueResponse } from "@orrery/protocol/deduction/v1/deduction";
import { HouseRules, Problem, ProblemKind, type Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Choice, Icon, Loaded, labelled, type RoomSettings, type RoomSettingsProps, Select } from "#kit";
import { deduction, refusals } from "../deduction.ts";
import { anyDeckWith } from "../roles.ts";
import { Deck } from "./deck.tsx";
import { DeckBuilder, MAX_SEATS } from "./deck-builder.tsx";
import { HouseRulesEditor } from "./house-rules.tsx";
import { t } from "./messages.ts";
import { PaceEditor, paceOf } from "./pace.tsx";
import { Problems } from "./problems.tsx";

const MIN_SEATS = 6;
const SIZES = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);
const DECKS = ["first-game", "standard", "custom"] as const;

type EditorProps = RoomSettingsProps & { onChange(settings: Uint8Array): void };

/** The lobby passes on a host's bytes unchecked. */
function decode(bytes: Uint8Array): TableSettings {
  try {
    return TableSettings.decode(bytes);
  } catch {
    return TableSettings.create();
  }
}

function deckKind({ deck, deckSummary, preset }: TableSettings): (typeof DECKS)[number] {
  if (deck.length > 0 || deckSummary) return "custom";
  return preset === "first-game" ? preset : "standard";
}

/** Keeps the last answer while the next is on its way, so that nothing jumps under the host's finger. */
function useCheck(settings: TableSettings, seats: number): CheckTableResponse | undefined {
  const last = useRef<CheckTableResponse | undefined>(undefined);
  last.current = deduction.useQuery("checkTable", { seats, settings }).value ?? last.current;
  return last.current;
}

function Summary({ settings: bytes, players }: RoomSettingsProps): JSX.Element {
  const settings = decode(bytes);
  const seats = Math.max(players, MIN_SEATS);
  const paces = deduction.useQuery("getCatalogue", {}).value?.paces;
  const check = useCheck(settings, seats);
  const { deckSummary } = settings;
  const deck = deckSummary ?? check?.deck;
  const cards = deckSummary ? deckSummary.village + deckSummary.wolves + deckSummary.sect : settings.deck.length;
  const wrongSize = Problem.create({ kind: ProblemKind.WRONG_DECK_SIZE, found: cards, limit: seats });
  const problems = [...(deckSummary && cards !== seats ? [wrongSize] : []), ...(check?.problems ?? [])];
  return (
    <>
      <div class="row">
        <span class="chip">
          {t.decks[deckKind(settings)]} · {t.players(cards || seats)}
        </span>
        {paces && (
          <span class="chip">
            <Icon name="clock" /> {t.paces[paceOf(paces, settings.timers).name]}
          </span>
        )}
      </div>
      {deck && <Deck deck={deck} />}
      <Problems problems={problems} />
      {cards > 0 && <p class="small muted">{t.ownDeck}</p>}
      <p class="small muted">{t.tableScreen}</p>
    </>
  );
}

function Editor(props: EditorProps): ComponentChildren {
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

const roomSettings: RoomSettings = { Summary, Editor, refusals };
export default roomSettings;

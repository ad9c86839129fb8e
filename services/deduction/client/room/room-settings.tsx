import { Problem, ProblemKind } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { Icon, type RoomSettings, type RoomSettingsProps } from "#kit";
import { deduction, refusals } from "../deduction.ts";
import { Deck } from "./deck.tsx";
import { t } from "./messages.ts";
import { paceOf } from "./pace.tsx";
import { Problems } from "./problems.tsx";
import { Editor } from "./table-editor.tsx";
import { deckKind, decode, MIN_SEATS, useCheck } from "./table-settings.ts";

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

const roomSettings: RoomSettings = { Summary, Editor, refusals };
export default roomSettings;

import { GeocoderServiceDefinition, type Town } from "@orrery/protocol/territory/v1/geocoder";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, connect, defineMessages, Field, Form, language, Problem, useTapGuard } from "#kit";
import { type Spot, spotIn } from "../map/spot.ts";
import { t } from "./messages.ts";
import "./town-search.css";

const geocoder = connect(
  GeocoderServiceDefinition,
  defineMessages({
    en: {
      geocoder_off: "The operator has turned the search for places off.",
      geocoder_busy: "The search for places is busy. Try again in a minute.",
      geocoder_failed: "The search for places did not answer. Try again later, or move the map by hand.",
      invalid_name: "Type a place’s name, in at most 200 characters.",
    },
    fr: {
      geocoder_off: "La recherche de lieux est désactivée sur ce serveur.",
      geocoder_busy: "La recherche de lieux est occupée. Réessayez dans une minute.",
      geocoder_failed: "La recherche de lieux n’a pas répondu. Réessayez plus tard, ou déplacez la carte à la main.",
      invalid_name: "Tapez le nom d’un lieu, en 200 caractères au plus.",
    },
  }),
);

interface Props {
  readonly worldId: string;
  /** It is left out where names cannot be searched for. */
  readonly isOptional?: boolean;
  /** Two opposite corners, or one spot. */
  onShow(spots: Spot[]): void;
  onUse(outline: File): void;
}

/** A name is sent to the geocoder only when the form is, and a link or a pair of numbers never is. */
export function TownSearch({ worldId, isOptional, onShow, onUse }: Props): JSX.Element | null {
  const source = geocoder.useQuery("getGeocoder", {}).value;
  const find = geocoder.useCommand("findTowns", { inline: true });
  const [towns, setTowns] = useState<Town[] | undefined>(undefined);
  const [isLost, setLost] = useState(false);
  const host = source?.host;
  useTapGuard(towns?.length ?? 0);

  async function submit(typed: string): Promise<void> {
    const spot = spotIn(typed);
    const isName = !spot && Boolean(host) && !/^\s*https?:/i.test(typed);
    setTowns(undefined);
    setLost(!spot && !isName);
    if (spot) onShow([spot]);
    else if (isName) setTowns((await find.run({ worldId, name: typed, language: language.value }))?.towns);
  }
  function show({ bounds }: Town): void {
    setTowns(undefined);
    if (bounds)
      onShow([
        [bounds.south, bounds.west],
        [bounds.north, bounds.east],
      ]);
  }

  if (isOptional && !host) return null;
  return (
    <>
      <Form onSubmit={(text) => submit(text("place"))}>
        <Field
          label={host ? t.find : t.goTo}
          hint={host ? t.findHint(host) : t.goToHint}
          name="place"
          autocomplete="off"
        >
          <Button type="submit" pending={find.pending}>
            {host ? t.search : t.go}
          </Button>
        </Field>
      </Form>
      <Problem>{isLost ? t.noSpot : towns?.length === 0 ? t.noTown : !towns && find.problem}</Problem>
      {source && towns && towns.length > 0 && (
        <div class="studio-towns">
          <ul>
            {towns.map((town, at) => (
              <li key={at}>
                <bdi class="small">{town.name}</bdi>
                <div class="studio-pair">
                  <Button size="small" onClick={() => show(town)}>
                    {t.drawThere}
                  </Button>
                  {town.outline && (
                    <Button size="small" onClick={() => onUse(new File([town.outline], town.name.split(",")[0] ?? ""))}>
                      {t.useBorder}
                    </Button>
                  )}
                </div>
              </li>
            ))}
          </ul>
          <a class="small" href={source.creditUrl} target="_blank" rel="noopener">
            {source.credit}
          </a>
        </div>
      )}
    </>
  );
}

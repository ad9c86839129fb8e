import { MapKind, type Settings, Terrain } from "@orrery/protocol/runes/v1/arena";
import type { JSX } from "preact";
import { Choice } from "#kit";
import { UNKNOWN } from "./art/glyphs.ts";
import { TERRAINS } from "./art/ground.ts";
import { Picture } from "./art/picture.tsx";
import "./settings-fields.css";
import { mapNames } from "./text/elements.ts";
import { places } from "./text/places.ts";

const EMBLEMS = {
  [MapKind.UNSPECIFIED]: UNKNOWN,
  [MapKind.GLADE]: TERRAINS[Terrain.FOREST],
  [MapKind.LAKES]: TERRAINS[Terrain.WATER],
  [MapKind.RUINS]: TERRAINS[Terrain.ROCK],
  [MapKind.GLACIER]: TERRAINS[Terrain.ICE],
  [MapKind.RIFT]: TERRAINS[Terrain.CRACKED],
  [MapKind.PLAIN]: TERRAINS[Terrain.GROUND],
};
const SIZES = [0, 9, 11, 13, 17, 24, 32];

export function GroundFields({
  settings,
  onChange,
}: {
  settings: Settings;
  onChange(settings: Settings): void;
}): JSX.Element {
  return (
    <>
      <div class="runes-maps">
        <Choice
          label={places.map}
          value={settings.map}
          options={Object.values(MapKind).map((value) => ({
            value,
            label: (
              <>
                <Picture drawing={EMBLEMS[value]} />
                {mapNames[value]}
              </>
            ),
          }))}
          onChange={(map) => onChange({ ...settings, map })}
        />
      </div>
      <Choice
        label={places.size}
        value={settings.size}
        options={SIZES.map((value) => ({ value, label: value || places.usualSize }))}
        onChange={(size) => onChange({ ...settings, size })}
      />
    </>
  );
}

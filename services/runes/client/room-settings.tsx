import { BotLevel, MapKind, Settings } from "@orrery/protocol/runes/v1/arena";
import { Choice, type RoomSettings } from "#kit";
import { type Level, LevelChoice, levelWords } from "./bot-level.tsx";
import { refusals } from "./runes.ts";
import { GroundFields } from "./settings-fields.tsx";
import { mapNames } from "./text/elements.ts";
import { places } from "./text/places.ts";

const TURN_SECONDS = [10, 20, 30, 45, 60, 120];
const USUAL = { turnSeconds: 30, duelSize: 11, crowdSize: 13 };

const levelIn = ({ botLevel }: Settings): Level => (botLevel === BotLevel.UNSPECIFIED ? BotLevel.ADEPT : botLevel);

const roomSettings: RoomSettings = {
  refusals,

  Summary({ settings: bytes, players }) {
    const settings = Settings.decode(bytes);
    const size = settings.size || (players > 2 ? USUAL.crowdSize : USUAL.duelSize);
    return (
      <div class="row">
        <span class="chip">{settings.map === MapKind.UNSPECIFIED ? places.anyMap : mapNames[settings.map]}</span>
        <span class="chip">{`${size} × ${size}`}</span>
        <span class="chip">{places.seconds(settings.turnSeconds || USUAL.turnSeconds)}</span>
        <span class="chip">{levelWords.chip(levelWords[levelIn(settings)])}</span>
      </div>
    );
  },

  Editor({ settings: bytes, onChange }) {
    const settings = Settings.decode(bytes);
    const save = (changed: Settings): void => onChange(Settings.encode(changed).finish());
    return (
      <>
        <GroundFields settings={settings} onChange={save} />
        <Choice
          label={places.turnLength}
          value={settings.turnSeconds || USUAL.turnSeconds}
          options={TURN_SECONDS.map((value) => ({ value, label: value }))}
          onChange={(turnSeconds) => save({ ...settings, turnSeconds })}
        />
        <LevelChoice value={levelIn(settings)} onChange={(botLevel) => save({ ...settings, botLevel })} />
      </>
    );
  },
};

export default roomSettings;

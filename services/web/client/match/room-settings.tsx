import { MatchSettings } from "@orrery/protocol/platform/v1/match";
import { Choice, type RoomSettings } from "#kit";
import { refusals, t } from "./messages.ts";

const TURN_SECONDS = [10, 20, 30, 60, 120];

export const roomSettings: RoomSettings = {
  refusals,

  Summary({ settings }) {
    const { turnSeconds } = MatchSettings.decode(settings);
    return <div class="row">{turnSeconds > 0 && <span class="chip">{t.seconds(turnSeconds)}</span>}</div>;
  },

  Editor({ settings, onChange }) {
    const { turnSeconds } = MatchSettings.decode(settings);
    const lengths = [...new Set([...TURN_SECONDS, turnSeconds])].filter(Boolean).sort((one, other) => one - other);
    return (
      <Choice
        label={t.turnLength}
        value={turnSeconds}
        options={lengths.map((value) => ({ value, label: value }))}
        onChange={(chosen) => onChange(MatchSettings.encode({ turnSeconds: chosen }).finish())}
      />
    );
  },
};

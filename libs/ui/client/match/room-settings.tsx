import { SettingField, type SettingsForm } from "@orrery/protocol/platform/v1/rooms";
import type { JSX } from "preact";
import { Choice, formatNumber, lookUp, type RoomSettings, Select } from "#kit";
import type { MatchGame } from "./board.ts";
import { refusals, t } from "./messages.ts";
import { valuesIn, withValue } from "./setting-values.ts";

const TURN_SECONDS = [10, 20, 30, 60, 120];
/** For a game with no settings of its own. */
const TURN_FORM: SettingsForm = {
  fields: [SettingField.create({ name: "turnSeconds", number: 1, min: 2, max: 86_400 })],
};
/** More are offered as a list. */
const MAX_BUTTONS = 6;
/** A wider range is offered in round steps. */
const MAX_NUMBERS = 100;

function numbersOf({ name, min, max, usual }: SettingField, value: number): number[] {
  const step = 10 ** Math.max(0, Math.ceil(Math.log10((max - min) / MAX_NUMBERS)));
  const steps = Array.from({ length: (max - min) / step + 1 }, (_, at) => (Math.ceil(min / step) + at) * step);
  const offered = name === "turnSeconds" ? TURN_SECONDS : [min, ...steps, max];
  const numbers = [...new Set([...offered, usual, value])].filter((number) => number >= min && number <= max);
  return numbers.sort((one, other) => one - other);
}

/** The host's settings, drawn from the form that the game made of its contract. */
export function roomSettingsOf({ text }: MatchGame): RoomSettings {
  const labelOf = ({ name }: SettingField): string =>
    lookUp(text, `setting.${name}`) ?? (name === "turnSeconds" ? t.turnLength : name);

  function wordsFor({ isSwitch, options }: SettingField, value: number): string {
    if (isSwitch) return value ? t.yes : t.no;
    const name = options.find(({ number }) => number === value)?.name;
    return name ? (lookUp(text, name) ?? name) : formatNumber(value);
  }

  function choicesOf(field: SettingField, value: number): { value: number; label: string }[] {
    const listed = field.isSwitch ? [1, 0] : field.options.map(({ number }) => number);
    const values = listed.length > 0 ? listed : numbersOf(field, value);
    return values.map((each) => ({ value: each, label: wordsFor(field, each) }));
  }

  const fieldsIn = (settings: Uint8Array, form = TURN_FORM): [SettingField, number][] =>
    form.fields.map((field) => [field, valuesIn(settings).get(field.number) ?? field.usual]);

  return {
    get refusals() {
      return { ...refusals, ...text };
    },

    Summary: ({ settings, form }): JSX.Element => (
      <div class="row">
        {fieldsIn(settings, form)
          .filter(
            ([{ min, options, isSecret }, value]) => !isSecret && (value > 0 || (min === 0 && options.length === 0)),
          )
          .map(([field, value]) => (
            <span key={field.name} class="chip">
              {field.name === "turnSeconds" ? t.seconds(value) : t.setting(labelOf(field), wordsFor(field, value))}
            </span>
          ))}
      </div>
    ),

    Editor: ({ settings, form, onChange }): JSX.Element => (
      <>
        {fieldsIn(settings, form).map(([field, value]) => {
          const options = choicesOf(field, value);
          const Control = options.length > MAX_BUTTONS ? Select<number> : Choice<number>;
          return (
            <Control
              key={field.name}
              {...{ value, options }}
              label={labelOf(field)}
              onChange={(chosen: number) => onChange(withValue(settings, field.number, chosen))}
            />
          );
        })}
      </>
    ),
  };
}

import type { Relic } from "@orrery/protocol/battle/v1/cards";
import type { JSX } from "preact";
import { Choice } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { say } from "../wording.ts";
import { t } from "./messages.ts";

interface RelicChoiceProps {
  readonly relics: readonly Relic[];
  readonly chosen: string;
  onChange(key: string): void;
}

export function RelicChoice({ relics, chosen, onChange }: RelicChoiceProps): JSX.Element {
  const relic = relics.find(({ key }) => key === chosen);
  const options = relics.map(({ key, icon, name }) => ({
    value: key,
    label: (
      <span class="battle-relic-choice">
        <Glyph icon={icon} />
        <span class="visually-hidden">{say(name)}</span>
      </span>
    ),
  }));
  return (
    <div>
      <Choice<string>
        label={t.relic}
        value={chosen}
        options={[...options, { value: "", label: t.noRelic }]}
        onChange={onChange}
      />
      <p class="battle-caption small muted" aria-live="polite">
        <b>{say(relic?.name)}</b> {say(relic?.text)}
      </p>
    </div>
  );
}

import { type DeckSummary, Family, type HouseRules, type Limit } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { labelled, Select } from "#kit";
import { t } from "./messages.ts";

const LIMITED = { reveal: Family.GUETTEUR, corrupt: Family.VAUDOU, shoot: Family.CHASSEUR, sacrifice: Family.MENEUR };
const SWITCHED = { sacrificeReplacesTokens: Family.MENEUR, falseRepenti: Family.CHASSEUR };
const LIMITS = Object.keys(LIMITED) as (keyof typeof LIMITED)[];
const SWITCHES = Object.keys(SWITCHED) as (keyof typeof SWITCHED)[];
const USES = [0, 1, 2, 3, 4, 5];

/** A limit as one number, for a list: its uses, doubled, plus one if only on even days. */
const codeOf = (limit: Limit | undefined): number => (limit?.uses ?? 0) * 2 + Number(limit?.evenOnly ?? false);
const limitOf = (code: number): Limit => ({ uses: Math.floor(code / 2), evenOnly: code % 2 === 1 });

function limitText(code: number): string {
  const { uses, evenOnly } = limitOf(code);
  return t.limit(uses, evenOnly);
}

/** Those that could matter with this deck. */
export function houseRulesText(rules: HouseRules | undefined, deck: DeckSummary | undefined): string[] {
  const has = (family: Family): boolean => deck?.families.some((each) => each.family === family) ?? false;
  return [
    ...LIMITS.filter((name) => has(LIMITED[name])).map(
      (name) => `${t.limitNames[name]} · ${limitText(codeOf(rules?.[name]))}`,
    ),
    ...SWITCHES.filter((name) => rules?.[name] && has(SWITCHED[name])).map((name) => t[name]),
  ];
}

export function HouseRulesEditor({
  rules,
  onChange,
}: {
  rules: HouseRules;
  onChange(rules: HouseRules): void;
}): JSX.Element {
  const codes = [false, true].flatMap((evenOnly) => USES.map((uses) => codeOf({ uses, evenOnly })));
  return (
    <details class="lyc-more">
      <summary>{t.limits}</summary>
      <div>
        {LIMITS.map((name) => (
          <Select
            key={name}
            label={t.limitNames[name]}
            value={codeOf(rules[name])}
            options={labelled([...new Set([...codes, codeOf(rules[name])])], limitText)}
            onChange={(code) => onChange({ ...rules, [name]: limitOf(code) })}
          />
        ))}
        {SWITCHES.map((name) => (
          <label key={name} class="lyc-switch small">
            <input
              type="checkbox"
              checked={rules[name]}
              onChange={() => onChange({ ...rules, [name]: !rules[name] })}
            />
            {t[name]}
          </label>
        ))}
      </div>
    </details>
  );
}

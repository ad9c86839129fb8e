import type { SettingField } from "@orrery/protocol/platform/v1/rooms";
import type { JSX } from "preact";
import { Select } from "#kit";
import type { Snapshot, Table } from "../../src/snapshot.ts";
import { act } from "./link.ts";

export function TableForm({ bench: { table, rules } }: { bench: Snapshot }): JSX.Element | null {
  if (!rules) return null;
  const { min, max } = rules.seats;
  const restart = (change: Partial<Table>): void => act({ type: "restart", ...change });
  const sizes = Array.from({ length: max - min + 1 }, (_, extra) => ({ value: min + extra, label: `${min + extra}` }));
  return (
    <>
      <p class="small muted">A change starts the match again.</p>
      <div class="table-form">
        <Select label="Seats" value={table.seats} options={sizes} onChange={(seats) => restart({ seats })} />
        <WholeNumber label="Seed" value={table.seed} onChange={(seed) => restart({ seed })} />
        {rules.form.map((field) => (
          <Setting
            key={field.name}
            field={field}
            chosen={table.settings[field.name]}
            onChange={(value) => restart({ settings: { ...table.settings, [field.name]: value } })}
          />
        ))}
      </div>
    </>
  );
}

function Setting(props: { field: SettingField; chosen: unknown; onChange(value: unknown): void }): JSX.Element {
  const { field, chosen, onChange } = props;
  const { name: label, usual, isSwitch, min, max } = field;
  if (isSwitch) {
    const options = ["no", "yes"].map((word, value) => ({ value, label: word }));
    return <Select {...{ label, options }} value={Number(chosen ?? usual)} onChange={(value) => onChange(value > 0)} />;
  }
  if (field.options.length === 0) {
    return <WholeNumber {...{ label, min, max, onChange }} value={Number(chosen ?? usual)} />;
  }
  const byDefault = field.options.find(({ number }) => number === usual)?.name;
  const names = [...(byDefault ? [] : ["UNSPECIFIED"]), ...field.options.map(({ name }) => name)];
  const options = names.map((value) => ({ value, label: value }));
  return <Select {...{ label, options, onChange }} value={String(chosen ?? byDefault ?? names[0])} />;
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  onChange(value: number): void;
}

function WholeNumber({ label, value, min = 0, max, onChange }: NumberProps): JSX.Element {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        key={value}
        class="input"
        type="number"
        required
        {...{ min, max }}
        defaultValue={value}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

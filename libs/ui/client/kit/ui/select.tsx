import type { JSX } from "preact";
import "./form.css";

interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

interface SelectProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  onChange(value: NoInfer<Value>): void;
}

export function labelled<Value>(values: readonly Value[], labelOf: (value: Value) => string): Option<Value>[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

/** One of more options than a `Choice` has room for. */
export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, hideLabel, value, options, onChange } = props;
  return (
    <label class="field">
      <span class={hideLabel ? "visually-hidden" : "field-label"}>{label}</span>
      <select
        class="input"
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={option.value} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

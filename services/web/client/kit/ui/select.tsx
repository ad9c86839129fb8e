import type { JSX } from "preact";
import "./form.css";

interface SelectProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  onChange(value: Value): void;
}

/** One of more options than a `Choice` has room for. */
export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const { label, hideLabel, value, options, onChange } = props;
  return (
    <label class="field">
      <span class={hideLabel ? "visually-hidden" : "field-label"}>{label}</span>
      <select class="input" value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

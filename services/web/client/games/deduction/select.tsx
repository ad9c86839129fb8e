import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  text(option: NoInfer<Value>): string;
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string | number>({
  label,
  value,
  options,
  text,
  onChange,
}: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={String(option)}>
            {text(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

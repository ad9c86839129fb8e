import { AnswerNotation, ColumnRole, type SheetLayout, type SheetSample } from "@orrery/protocol/territory/v1/sheet";
import type { JSX } from "preact";
import { Menu, Switch } from "../controls.tsx";
import { t } from "./column-messages.ts";

const VALUES_SHOWN = 3;
const REPEATABLE: readonly ColumnRole[] = [
  ColumnRole.UNSPECIFIED,
  ColumnRole.ANSWER,
  ColumnRole.CHOICE,
  ColumnRole.WRONG,
];

interface Props {
  readonly layout: SheetLayout;
  onChange(layout: SheetLayout): void;
}

const optionsOf = <Value extends string>(names: Readonly<Record<Value, string>>): [Value, string][] =>
  Object.entries(names) as [Value, string][];

/** Each column of a sheet with its first cells, under a menu of what it may hold. */
export function ColumnChooser({ sheet, layout, onChange }: Props & { readonly sheet: SheetSample }): JSX.Element {
  const { columns, headerRows } = layout.columns.length > 0 ? layout : (sheet.layout ?? layout);
  const change = (changes: Partial<SheetLayout>): void => onChange({ ...layout, columns, headerRows, ...changes });

  function choose(column: number, role: ColumnRole): void {
    const isTaken = (other: ColumnRole): boolean => other === role && !REPEATABLE.includes(role);
    change({
      columns: columns.map((other, at) => (at === column ? role : isTaken(other) ? ColumnRole.UNSPECIFIED : other)),
    });
  }
  const starts = sheet.rows.map(
    ({ cells }, at) => [at, `${at + 1}. ${cells.filter(Boolean).join(" · ").slice(0, 60)}`] as const,
  );

  return (
    <>
      <ul class="studio-columns">
        {columns.map((role, column) => (
          <li key={column} data-role={role}>
            <Menu<ColumnRole>
              label={t.column(column + 1)}
              value={role}
              options={optionsOf(t.roles)}
              onChange={(chosen) => choose(column, chosen)}
            />
            {headerRows > 0 && <bdi class="small muted">{sheet.rows[headerRows - 1]?.cells[column] || "—"}</bdi>}
            {sheet.rows.slice(headerRows, headerRows + VALUES_SHOWN).map(({ cells }, at) => (
              <bdi key={at} class="small">
                {cells[column] || "—"}
              </bdi>
            ))}
          </li>
        ))}
      </ul>
      <Menu<number>
        label={t.firstQuestion}
        value={headerRows}
        options={starts}
        onChange={(at) => change({ headerRows: at })}
      />
      <Switch
        label={t.selectAll}
        value={layout.selectAll}
        onChange={(selectAll) => onChange({ ...layout, selectAll })}
      />
    </>
  );
}

export function NotationMenu({ layout, onChange }: Props): JSX.Element {
  return (
    <Menu<AnswerNotation>
      label={t.notation}
      hint={layout.notation === AnswerNotation.UNSPECIFIED ? t.notationHint : undefined}
      value={layout.notation}
      options={optionsOf(t.notations)}
      onChange={(notation) => onChange({ ...layout, notation })}
    />
  );
}

import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "#kit";
import { KINDS, kindName } from "../kinds.ts";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { t } from "./messages.ts";

interface Filter {
  readonly request: { readonly kind?: ChallengeKind; readonly cellId?: string };
  readonly control: JSX.Element;
}

/** Narrows a list to one kind of challenge, or to the cell that the link named. */
export function useFilter(chart: Chart): Filter {
  const cellId = new URLSearchParams(location.search).get("cell");
  const [choice, setChoice] = useState(cellId ?? ChallengeKind.UNSPECIFIED);
  const options = [
    { value: ChallengeKind.UNSPECIFIED, label: t.everything },
    ...KINDS.map((kind) => ({ value: kind, label: kindName(kind) })),
    ...(cellId ? [{ value: cellId, label: cellNameIn(chart, cellId) }] : []),
  ];
  return {
    request: choice === cellId ? { cellId } : { kind: choice as ChallengeKind },
    control: <Select<string> label={t.challenge} hideLabel value={choice} options={options} onChange={setChoice} />,
  };
}

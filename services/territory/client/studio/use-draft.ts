import { type Chart as StoredChart, Title } from "@orrery/protocol/territory/v1/content";
import { WorldMap } from "@orrery/protocol/territory/v1/map";
import { CellPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import {
  type CheckDraftResponse,
  type GetDraftResponse,
  OwnWorld,
  Visibility,
} from "@orrery/protocol/territory/v1/studio";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Remote } from "#kit";
import { type Chart, drawUpChart } from "../map/chart.ts";
import { type Edit, type Outbox, outboxOf } from "./outbox.ts";
import { studio, wordsOf } from "./studio.ts";

export interface DraftMap {
  readonly stored: StoredChart;
  readonly chart: Chart;
}

/** A draft as its organiser has left it, edits on their way included. */
export interface Draft {
  readonly worldId: string;
  readonly world: OwnWorld;
  readonly title: Title;
  readonly plan: Plan;
  readonly revision: number;
  readonly publicUrl: string;
  readonly isPublished: boolean;
  readonly isSaving: boolean;
  /** Why an edit that is shown could not be saved. */
  readonly refusal: string | undefined;
  readonly map: DraftMap | undefined;
  readonly check: CheckDraftResponse | undefined;
  edit(edit: Edit): void;
  /** False while an edit is refused. */
  saved(): Promise<boolean>;
  dropRefused(): void;
}

export interface StepProps {
  readonly draft: Draft;
}

export function cellPlan({ plan }: Draft, cellId: string): CellPlan {
  return plan.cells.find((cell) => cell.cellId === cellId) ?? CellPlan.create({ cellId });
}

/** Asks again after a change, but not before the last answer is in: checking a large map takes longer than typing. */
export function useReloadOn(change: unknown, remote: Remote<unknown>): void {
  const answer = remote.problem ?? remote.value;
  const asked = useRef<{ change: unknown; over?: unknown }>({ change });
  useEffect(() => {
    if (asked.current.change === change || answer === undefined || answer === asked.current.over) return;
    asked.current = { change, over: remote.value };
    remote.reload();
  }, [change, answer]);
}

function layOut(stored: StoredChart): DraftMap {
  const places = stored.places.map((place) => ({ ...place, name: wordsOf(place.name) }));
  return { stored, chart: drawUpChart({ ...WorldMap.create(), ...stored, places, regions: [] }) };
}

function withEdit(plan: Plan, { plan: fields, cell }: Edit): Plan {
  const cells = cell ? [...plan.cells.filter(({ cellId }) => cellId !== cell.cellId), cell] : plan.cells;
  return { ...plan, ...fields, cells };
}

function useOutbox(worldId: string): Outbox {
  const outbox = outboxOf(worldId);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const warn = (event: Event): void => {
      void outbox.flush();
      if (outbox.unsaved) event.preventDefault();
    };
    addEventListener("beforeunload", warn, { signal });
    document.addEventListener("visibilitychange", () => outbox.flush(), { signal });
    return () => listening.abort();
  }, [outbox]);
  return outbox;
}

export function useDraft(view: GetDraftResponse): Draft {
  const { world = OwnWorld.create(), revision, publicUrl } = view;
  const { worldId, mapHash } = world;
  const outbox = useOutbox(worldId);
  const stored = studio.useQuery("getDraftMap", mapHash ? { worldId } : undefined);
  const check = studio.useQuery("checkDraft", mapHash ? { worldId } : undefined);
  useReloadOn(mapHash, stored);
  useReloadOn(revision, check);
  const map = useMemo(() => stored.value?.chart && layOut(stored.value.chart), [stored.value]);
  const entries = outbox.entries.value;
  const ahead = entries.filter((entry) => (entry.revision ?? Number.POSITIVE_INFINITY) > revision);
  const plan = useMemo(() => ahead.reduce(withEdit, view.plan ?? Plan.create()), [view, entries]);
  return {
    worldId,
    world: { ...world, hasChanges: world.hasChanges || ahead.length > 0 },
    title: ahead.findLast(({ title }) => title)?.title ?? world.title ?? Title.create(),
    plan,
    revision,
    publicUrl,
    isPublished: world.visibility !== Visibility.UNSPECIFIED,
    isSaving: outbox.unsaved !== undefined,
    refusal: outbox.refusal,
    map,
    check: check.value,
    edit: (edit) => outbox.add(edit),
    saved: () => outbox.flush(),
    dropRefused: () => outbox.dropRefused(),
  };
}

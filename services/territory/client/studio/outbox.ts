import type { Title } from "@orrery/protocol/territory/v1/content";
import type { CellPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { isRefusal } from "@orrery/sdk";
import { signal, untracked } from "@preact/signals";
import { language, orrery, profile } from "#kit";
import { inWords } from "./studio.ts";
import { type Unfinished, unfinished } from "./unfinished.tsx";

export interface Edit {
  readonly title?: Title;
  readonly plan?: Partial<Omit<Plan, "cells">>;
  readonly cell?: CellPlan;
}

/** `revision` is set once the server has kept it, and `refusal` if it will not. */
type Entry = Edit & { readonly revision?: number; readonly refusal?: string };

/** Keystrokes this close together are saved as one. */
const PAUSE_MS = 400;

const subjectOf = ({ title, plan = {}, cell }: Edit): string => `${!!title} ${Object.keys(plan)} ${cell?.cellId}`;

/**
 * A draft's edits, saved in order. The screen shows them at once, until the server's view has caught up. One that is
 * refused stays, to be mended or dropped, and the device keeps all that is not saved.
 */
export class Outbox {
  readonly entries = signal<readonly Entry[]>([]);
  readonly #worldId: string;
  readonly #kept: Unfinished<readonly Edit[]>;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> = Promise.resolve();

  constructor(worldId: string) {
    this.#worldId = worldId;
    this.#kept = unfinished(`${worldId} edits`);
    for (const edit of untracked(this.#kept.get) ?? []) this.add(edit);
  }

  get unsaved(): Entry | undefined {
    return this.entries.value.find(({ revision, refusal }) => revision === undefined && refusal === undefined);
  }

  get refusal(): string | undefined {
    return this.entries.value.find(({ refusal }) => refusal !== undefined)?.refusal;
  }

  add(edit: Edit): void {
    this.#set([...this.entries.value.filter((entry) => subjectOf(entry) !== subjectOf(edit)), edit]);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.flush(), PAUSE_MS);
  }

  dropRefused(): void {
    this.#set(this.entries.value.filter(({ refusal }) => refusal === undefined));
  }

  /** Resolves once every edit so far has been kept or refused. False while one is refused. */
  async flush(): Promise<boolean> {
    this.#saving = this.#saving.then(async () => {
      for (let entry = this.unsaved; entry; entry = this.unsaved) await this.#save(entry);
    });
    await this.#saving;
    return this.refusal === undefined;
  }

  #set(entries: readonly Entry[]): void {
    this.entries.value = entries;
    const edits = entries.filter(({ revision }) => revision === undefined).map(({ refusal: _, ...edit }) => edit);
    if (profile.peek()) this.#kept.set(edits.length > 0 ? edits : undefined);
  }

  async #save(entry: Entry): Promise<void> {
    const request = {
      ...entry,
      worldId: this.#worldId,
      planFields: Object.keys(entry.plan ?? {}),
      language: language.value,
    };
    const settle = (outcome: Entry): void =>
      this.#set(this.entries.value.map((each) => (each === entry ? { ...entry, ...outcome } : each)));
    try {
      settle(await orrery.call(StudioServiceDefinition, "editDraft", request));
    } catch (error) {
      // An edit says what a thing now is, so sending it again does no harm.
      if (!isRefusal(error, "unavailable") || !profile.value) settle({ refusal: inWords(error) });
    }
  }
}

const outboxes = new Map<string, Outbox>();

/** One for each world, so that an edit still on its way is not sent twice when the editor is opened again. */
export function outboxOf(worldId: string): Outbox {
  const key = `${profile.peek()?.playerId} ${worldId}`;
  const outbox = outboxes.get(key) ?? new Outbox(worldId);
  outboxes.set(key, outbox);
  return outbox;
}

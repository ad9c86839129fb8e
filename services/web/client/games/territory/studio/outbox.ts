import type { Title } from "@orrery/protocol/territory/v1/content";
import type { CellPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { isRefusal } from "@orrery/sdk";
import { signal } from "@preact/signals";
import { orrery, profile, toast } from "#kit";
import { inWords } from "./studio.ts";

export interface Edit {
  readonly title?: Title;
  readonly plan?: Partial<Omit<Plan, "cells">>;
  readonly cell?: CellPlan;
}

/** `revision` is set once the server has kept it. */
type Entry = Edit & { readonly revision?: number };

/** Keystrokes this close together are saved as one. */
const PAUSE_MS = 400;

const subjectOf = ({ title, plan = {}, cell }: Edit): string => `${!!title} ${Object.keys(plan)} ${cell?.cellId}`;

/** A draft's edits, saved in order. The screen shows them at once, until the server's view has caught up. */
export class Outbox {
  readonly entries = signal<readonly Entry[]>([]);
  readonly #worldId: string;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> = Promise.resolve();

  constructor(worldId: string) {
    this.#worldId = worldId;
  }

  get unsaved(): Entry | undefined {
    return this.entries.value.find(({ revision }) => revision === undefined);
  }

  add(edit: Edit): void {
    this.entries.value = [...this.entries.value.filter((entry) => subjectOf(entry) !== subjectOf(edit)), edit];
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** Resolves once every edit so far has been kept or refused. */
  flush(): Promise<void> {
    this.#saving = this.#saving.then(async () => {
      for (let entry = this.unsaved; entry; entry = this.unsaved) await this.#save(entry);
    });
    return this.#saving;
  }

  async #save(entry: Entry): Promise<void> {
    const request = { ...entry, worldId: this.#worldId, planFields: Object.keys(entry.plan ?? {}) };
    try {
      const { revision } = await orrery.call(StudioServiceDefinition, "editDraft", request);
      this.entries.value = this.entries.value.map((each) => (each === entry ? { ...entry, revision } : each));
    } catch (error) {
      // An edit says what a thing now is, so sending it again does no harm.
      if (isRefusal(error, "unavailable") && profile.value) return;
      this.entries.value = this.entries.value.filter((each) => each !== entry);
      toast(inWords(error), "bad");
    }
  }
}

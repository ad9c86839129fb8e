import { QuestionSource } from "@orrery/protocol/territory/v1/atlas";
import {
  type BankRef,
  QuestionsAssigned,
  QuestionsShelved,
  WorldPublished,
  WorldReleased,
} from "@orrery/protocol/territory/v1/events";
import type { Bounds } from "@orrery/protocol/territory/v1/map";
import type { MessageOf } from "@orrery/rules";

export const atlasEvents = { WorldPublished, QuestionsAssigned, QuestionsShelved, WorldReleased };
export type AtlasEvent = MessageOf<typeof atlasEvents>;

export interface AtlasEntry {
  readonly edition: WorldPublished;
  readonly bank?: BankRef | undefined;
  readonly source: QuestionSource;
}

export interface Atlas {
  /** The latest import first, and the built-in world last. */
  readonly worlds: readonly AtlasEntry[];
  readonly shelf?: QuestionsShelved;
  readonly releasedIds: readonly string[];
  /** The world imported last has been released, so questions that name no world must not go to the one before it. */
  readonly hasLostLatest: boolean;
}

export function findWorld(atlas: Atlas, worldId: string): AtlasEntry | undefined {
  return atlas.worlds.find(({ edition }) => edition.worldId === worldId);
}

export function latestImported(atlas: Atlas): AtlasEntry | undefined {
  return atlas.worlds.find(({ edition }) => !edition.builtIn);
}

/** The questions that a world plays: its own, borrowed ones, or else the built-in world's. */
export function bankOf(atlas: Atlas, entry: Pick<AtlasEntry, "bank">): BankRef {
  const bank = entry.bank ?? atlas.worlds.find(({ edition }) => edition.builtIn)?.bank;
  if (!bank) throw new Error("The built-in world has not been published");
  return bank;
}

export function overlap(one: Bounds | undefined, other: Bounds | undefined): boolean {
  if (!one || !other || one.south > other.north || other.south > one.north) return false;
  return [-360, 0, 360].some((turn) => one.west + turn <= other.east && other.west <= one.east + turn);
}

function published(atlas: Atlas, edition: WorldPublished): Atlas {
  const entry = { source: QuestionSource.BUILT_IN, ...findWorld(atlas, edition.worldId), edition };
  const others = atlas.worlds.filter((other) => other.edition.worldId !== edition.worldId);
  if (edition.builtIn) return { ...atlas, worlds: [...others, entry] };
  return { ...atlas, worlds: [entry, ...others], hasLostLatest: false };
}

export function evolveAtlas(atlas: Atlas, event: AtlasEvent): Atlas {
  switch (event.type) {
    case "WorldPublished":
      return published(atlas, event);
    case "QuestionsAssigned": {
      const { worldId, bank, source, planHash } = event;
      const worlds = atlas.worlds.map((entry) =>
        entry.edition.worldId === worldId
          ? { edition: { ...entry.edition, planHash: planHash ?? entry.edition.planHash }, bank, source }
          : entry,
      );
      return { ...atlas, worlds };
    }
    case "QuestionsShelved":
      return { ...atlas, shelf: event };
    case "WorldReleased":
      return {
        ...atlas,
        worlds: atlas.worlds.filter(({ edition }) => edition.worldId !== event.worldId),
        releasedIds: [...atlas.releasedIds, event.worldId],
        hasLostLatest: atlas.hasLostLatest || latestImported(atlas)?.edition.worldId === event.worldId,
      };
  }
}

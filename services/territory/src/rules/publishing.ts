import { QuestionSource } from "@orrery/protocol/territory/v1/atlas";
import type { BankRef, WorldPublished } from "@orrery/protocol/territory/v1/events";
import { accept, type Decider, type Decision, type Refused, refuse } from "@orrery/rules";
import {
  type Atlas,
  type AtlasEntry,
  type AtlasEvent,
  evolveAtlas,
  findWorld,
  latestImported,
  overlap,
} from "./atlas.ts";
import { MAX_WORLDS } from "./limits.ts";

export type Edition = Omit<WorldPublished, "worldId" | "builtIn">;

export type AtlasCommand =
  | { readonly type: "PublishBuiltIn"; worldId: string; edition: Edition; bank: BankRef }
  | { readonly type: "ReleaseWorld"; worldId: string }
  /** Without a `worldId`, it updates the world of the same name, place and resolution, or makes one. */
  | { readonly type: "ImportWorld"; worldId: string; name: string; edition: Edition }
  /** `merged` is the file's questions, `imported`, added to the bank whose hash is `basedOn`. */
  | {
      readonly type: "ImportQuestions";
      worldId: string;
      imported: BankRef;
      merged: BankRef;
      basedOn: string | undefined;
      /** The plan that deals `merged`, and the chart that it was made for. */
      deal?: Pick<Edition, "planHash" | "chartHash"> | undefined;
    };

const MAX_SLUG_LENGTH = 40;

export const WORLD_NOT_FOUND = refuse("world_not_found", "There is no such world.");

/** A preview's id is this, its world's id, a hyphen and a mark of its own. */
export const PREVIEW_PREFIX = "preview-";

/** The world that a preview is of. Any other id is its own. */
export function originalOf(worldId: string): string {
  return worldId.startsWith(PREVIEW_PREFIX) ? worldId.slice(PREVIEW_PREFIX.length, worldId.lastIndexOf("-")) : worldId;
}

export function otherResolution({ resolution }: { resolution: number }): Refused {
  const message = `This world has resolution ${resolution}. At another, no player's progress would carry over.`;
  return refuse("resolution_differs", message);
}

export function freeId(atlas: Atlas, name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .slice(0, MAX_SLUG_LENGTH)
    .match(/[a-z0-9]+/g);
  const plain = words?.join("-") ?? "world";
  const slug = `${plain}-`.startsWith(PREVIEW_PREFIX) ? `world-${plain}` : plain;
  let worldId = slug;
  for (let copy = 2; findWorld(atlas, worldId) || atlas.releasedIds.includes(worldId); copy++)
    worldId = `${slug}-${copy}`;
  return worldId;
}

export function editable(atlas: Atlas, worldId: string): AtlasEntry | Refused {
  const entry = findWorld(atlas, worldId);
  if (!entry)
    return refuse(
      "world_not_found",
      "There is no such world, or it is an organiser's. `orrery worlds` lists their ids.",
    );
  if (entry.edition.builtIn)
    return refuse("world_built_in", "This world comes with Orrery: edit seeds/territory instead.");
  return entry;
}

/** Another resolution is another world, since no cell, and so no progress, would carry over. */
export function worldToUpdate(atlas: Atlas, worldId: string, edition: Edition): AtlasEntry | Refused | undefined {
  if (worldId === "") {
    return atlas.worlds.find(
      ({ edition: known }) =>
        !known.builtIn &&
        known.titleHash === edition.titleHash &&
        known.resolution === edition.resolution &&
        overlap(known.bounds, edition.bounds),
    );
  }
  const entry = editable(atlas, worldId);
  if ("code" in entry || entry.edition.resolution === edition.resolution) return entry;
  return otherResolution(entry.edition);
}

/** Where imported questions go, and the bank that they join. Without a world, they wait on the shelf. */
export function destination(
  atlas: Atlas,
  worldId: string,
): { entry?: AtlasEntry; bank?: BankRef | undefined } | Refused {
  if (worldId === "" && atlas.hasLostLatest) {
    const advice = "Name another with --world, or import an outline first.";
    return refuse("world_released", `The world imported last has been handed over or removed. ${advice}`);
  }
  const entry = worldId === "" ? latestImported(atlas) : editable(atlas, worldId);
  if (!entry) return { bank: atlas.shelf?.bank };
  return "code" in entry ? entry : { entry, bank: entry.source === QuestionSource.OWN ? entry.bank : undefined };
}

export function isSameEdition(entry: AtlasEntry | undefined, { titleHash, chartHash, planHash }: Edition): boolean {
  const known = entry?.edition;
  return known?.titleHash === titleHash && known.chartHash === chartHash && known.planHash === planHash;
}

function importWorld(atlas: Atlas, command: AtlasCommand & { type: "ImportWorld" }): Decision<AtlasEvent> {
  const known = worldToUpdate(atlas, command.worldId, command.edition);
  if (known && "code" in known) return known;
  // Even an unchanged world is published again, to make it the latest: the one that the next questions go to.
  if (known === latestImported(atlas) && !atlas.hasLostLatest && isSameEdition(known, command.edition)) return accept();
  if (!known && atlas.worlds.length >= MAX_WORLDS)
    return refuse("too_many_worlds", `The limit is ${MAX_WORLDS} imported worlds. Hand some over, or remove some.`);
  const worldId = known?.edition.worldId ?? freeId(atlas, command.name);
  const events: AtlasEvent[] = [{ type: "WorldPublished", ...command.edition, worldId, builtIn: false }];
  if (!known && atlas.shelf) {
    const { bank, waiting } = atlas.shelf;
    const source = waiting ? QuestionSource.OWN : QuestionSource.EARLIER_IMPORT;
    events.push({ type: "QuestionsAssigned", worldId, bank, source });
    if (waiting) events.push({ type: "QuestionsShelved", bank, waiting: false });
  }
  return accept(...events);
}

function importQuestions(atlas: Atlas, command: AtlasCommand & { type: "ImportQuestions" }): Decision<AtlasEvent> {
  const target = destination(atlas, command.worldId);
  if ("code" in target) return target;
  const { entry, bank } = target;
  const isRedrawn = command.deal && command.deal.chartHash !== entry?.edition.chartHash;
  if (isRedrawn || bank?.hash !== command.basedOn || (entry?.edition.worldId ?? "") !== command.worldId) {
    return refuse("import_overtaken", "Another import got there first. Try again.");
  }
  const shelved = entry ? command.imported : command.merged;
  const events: AtlasEvent[] = [];
  if (entry && bank?.hash !== command.merged.hash) {
    events.push({
      type: "QuestionsAssigned",
      worldId: entry.edition.worldId,
      bank: command.merged,
      planHash: command.deal?.planHash,
      source: QuestionSource.OWN,
    });
  }
  if (atlas.shelf?.bank?.hash !== shelved.hash)
    events.push({ type: "QuestionsShelved", bank: shelved, waiting: !entry });
  return accept(...events);
}

function publishBuiltIn(atlas: Atlas, command: AtlasCommand & { type: "PublishBuiltIn" }): Decision<AtlasEvent> {
  const { worldId, edition, bank } = command;
  const known = findWorld(atlas, worldId);
  if (known?.edition.builtIn === false) return refuse("world_id_taken", `An imported world has the id "${worldId}".`);
  if (isSameEdition(known, edition) && known?.bank?.hash === bank.hash) return accept();
  return accept<AtlasEvent>(
    { type: "WorldPublished", ...edition, worldId, builtIn: true },
    { type: "QuestionsAssigned", worldId, bank, source: QuestionSource.OWN },
  );
}

export const atlasRules: Decider<Atlas, AtlasCommand, AtlasEvent> = {
  initial: { worlds: [], releasedIds: [], hasLostLatest: false },
  decide(atlas, command) {
    switch (command.type) {
      case "PublishBuiltIn":
        return publishBuiltIn(atlas, command);
      case "ImportWorld":
        return importWorld(atlas, command);
      case "ImportQuestions":
        return importQuestions(atlas, command);
      case "ReleaseWorld": {
        const entry = editable(atlas, command.worldId);
        return "code" in entry ? entry : accept({ type: "WorldReleased", worldId: command.worldId });
      }
    }
  },
  evolve: evolveAtlas,
};

import type { CardSet, ImportSetRequest, ImportSetResponse } from "@orrery/protocol/battle/v1/battle";
import type { DayOpened } from "@orrery/protocol/battle/v1/events";
import { type Call, type Contents, RefusalError, type Service, type Streams } from "@orrery/runtime";
import { setProblem, withSet } from "../rules/card-set.ts";
import type { Content } from "../rules/content.ts";
import { type DayCommand, type DayEvent, dayRules } from "../rules/daily.ts";
import { type Shelf, type ShelfCommand, type ShelfEvent, shelfRules } from "../rules/shelf.ts";

const SHELF_ID = "sets";

/** The content that runs can start with: this release's own, each day's, and the imported sets. */
export class Library {
  readonly base: Content;
  readonly #contents: Contents<Content>;
  readonly #service: Service;
  readonly #sets: Contents<ImportSetRequest>;
  readonly #shelves: Streams<Shelf, ShelfCommand, ShelfEvent>;
  readonly #days: Streams<DayOpened, DayCommand, DayEvent>;
  /** The hash under which the base content, or a set joined to it, has been stored. */
  readonly #hashes = new WeakMap<object, string>();

  constructor(service: Service, base: Content) {
    this.base = base;
    this.#service = service;
    this.#contents = service.contents();
    this.#sets = service.contents();
    this.#shelves = service.streams({ kind: "shelf", rules: shelfRules });
    this.#days = service.streams({ kind: "day", rules: dayRules });
  }

  /** The base content for no hash. */
  async content(hash: string): Promise<Content> {
    return hash ? this.#contents.get(hash) : this.base;
  }

  /** Of the base content when no set is named. */
  async hashFor(setId: string): Promise<string> {
    const entry = setId ? (await this.#shelves.read(SHELF_ID)).find((set) => set.setId === setId) : undefined;
    if (setId && !entry) throw new RefusalError("set_not_found", "There is no such set of cards.");
    const set = entry && (await this.#sets.get(entry.hash));
    const hash =
      this.#hashes.get(set ?? this.base) ?? (await this.#contents.put(set ? withSet(this.base, set.seals) : this.base));
    this.#hashes.set(set ?? this.base, hash);
    return hash;
  }

  /** Undefined until somebody has started that day's run. */
  async day(day: number): Promise<DayOpened | undefined> {
    const opened = await this.#days.read(String(day));
    return opened.seed ? opened : undefined;
  }

  async openDay(day: number, rulesHash: string): Promise<DayOpened> {
    const known = await this.day(day);
    if (known) return known;
    const command = { type: "OpenDay", contentHash: await this.hashFor(""), rulesHash } as const;
    await this.#days.execute(this.#service.ownCall(), String(day), command);
    return this.#days.read(String(day));
  }

  async sets(): Promise<CardSet[]> {
    return Promise.all(
      (await this.#shelves.read(SHELF_ID)).map(async ({ setId, hash }) => {
        const { name, seals } = await this.#sets.get(hash);
        return { setId, name, cards: seals.length };
      }),
    );
  }

  async importSet(request: ImportSetRequest, call: Call<ImportSetResponse>): Promise<ImportSetResponse> {
    const name = request.name.trim().normalize("NFC");
    const problem = setProblem(name, request.seals);
    if (problem) throw new RefusalError("invalid_set", problem);
    const setId = this.#service.keyedHash("set", name.toLowerCase()).toString("hex", 0, 8);
    const hash = await this.#sets.put({ name, seals: request.seals });
    return this.#shelves.execute(call, SHELF_ID, { type: "ImportSet", setId, hash }, () => ({ setId }));
  }
}

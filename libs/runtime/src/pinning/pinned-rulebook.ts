import { readLatest, type Store } from "@orrery/event-store";
import { RulesPinned } from "@orrery/protocol/platform/v1/pinning";
import type { EventCodec, EventTable } from "../streams/event-codec.ts";
import type { Rulebook, Ruleset } from "../streams/rulebook.ts";
import { bundleOf, loadBundle } from "./bundle.ts";
import type { BundleStore } from "./bundle-store.ts";
import type { ModuleGraph } from "./module-graph.ts";

export interface Pinned<Sources, Rules> {
  readonly kind: string;
  /** Exports of `src/rules/`. Each stream keeps them as they were when it began, under these names. */
  readonly sources: Sources;
  /** Makes the rules from today's sources or a stream's own. Their `events` read and write that stream's log. */
  rules(sources: Sources): Rules & { readonly events: EventTable };
}

interface Tools {
  readonly db: Store;
  readonly codec: EventCodec;
  readonly bundles: BundleStore;
  readonly graph: ModuleGraph;
}

/** Stores today's rules, and finds those that each stream began with. */
export async function pinnedRulebook<Sources extends Record<string, unknown>, Rules>(
  { kind, sources, rules: rulesOf }: Pinned<Sources, Rules>,
  { db, codec, bundles, graph }: Tools,
): Promise<Rulebook<Rules>> {
  const { entryUrl } = graph;
  const latest = { hash: await bundles.put(kind, await bundleOf(sources, graph)), rules: rulesOf(sources), codec };
  const oldestHash = await bundles.oldest(kind);
  const known = new Map<string, Promise<Ruleset<Rules>>>([[latest.hash, Promise.resolve(latest)]]);

  async function load(hash: string): Promise<Ruleset<Rules>> {
    try {
      const rules = rulesOf((await loadBundle(hash, await bundles.get(hash), entryUrl)) as Sources);
      return { hash, rules, codec: codec.with(rules.events) };
    } catch (error) {
      known.delete(hash);
      throw error;
    }
  }

  function byHash(named: string): Promise<Ruleset<Rules>> {
    const hash = named || oldestHash;
    if (!known.has(hash)) known.set(hash, load(hash));
    return known.get(hash) as Promise<Ruleset<Rules>>;
  }

  return {
    latest,
    isPinned: true,
    byHash,
    async of(stream, version) {
      if (version === 0) return latest;
      const pin = await readLatest(db, stream, "RulesPinned", version);
      return byHash(pin ? RulesPinned.decode(pin.data).hash : "");
    },
  };
}

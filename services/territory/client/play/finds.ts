import { Artifact, type Fragment } from "@orrery/protocol/territory/v1/artifacts";
import type { Attempt, Result } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import { artifactWords } from "../names.ts";
import { t } from "./messages.ts";

const FRAGMENTS = 3;

/** The greatest thing that a result turned up. */
export interface Find {
  readonly artifact: Artifact;
  /** The new fragment. Unset when the artifact itself was won. */
  readonly number?: number;
  /** The fragments that the player had before it. */
  readonly earlier: readonly number[];
  /** To a fragment that is still missing. */
  readonly clue?: string;
  /** Set by the third fragment, while its treasure waits. */
  readonly siteId?: string;
}

export function findIn({ artifact, fragments: [fragment] }: Result, journey: GetJourneyResponse): Find | undefined {
  if (artifact !== Artifact.UNSPECIFIED) return { artifact, earlier: [] };
  if (!fragment) return undefined;
  // The journey may not have heard of this result yet.
  const progress = journey.artifacts.find((each) => each.artifact === fragment.artifact);
  const others = progress?.fragments.filter(({ number }) => number !== fragment.number) ?? [];
  const earlier = others.filter(({ found }) => found).map(({ number }) => number);
  const leads = earlier.length === FRAGMENTS - 1 && !progress?.assembled;
  const clue = others.find(({ found }) => !found)?.clue;
  return { ...fragment, earlier, clue, siteId: leads ? progress?.siteCellId : undefined };
}

/** The fragment that a cell's first pass was in search of, when the cell lies in its patch and held nothing. */
export function missIn(
  { cellId, result }: Attempt,
  journey: GetJourneyResponse,
): { artifact: Artifact; clue: string } | undefined {
  if (!result || result.previousBest > 0 || findIn(result, journey)) return undefined;
  for (const { artifact, fragments } of journey.artifacts) {
    const near = fragments.find((each) => !each.cellId && each.hintCellIds.includes(cellId));
    if (near?.clue) return { artifact, clue: near.clue };
  }
  return undefined;
}

/** The fragments that `findIn` leaves out, on a cell that held several things. */
export function lesserFinds({ artifact, fragments }: Result): Fragment[] {
  return fragments.slice(artifact === Artifact.UNSPECIFIED ? 1 : 0);
}

/** The fragments and the artifact of a result, in words. */
export function findsOf({ fragments, artifact }: Result): string[] {
  const found = fragments.map((fragment) => t.fragment(artifactWords[fragment.artifact].name));
  return artifact === Artifact.UNSPECIFIED ? found : [...found, t.assembled(artifactWords[artifact].name)];
}

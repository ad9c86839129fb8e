import type { ArtifactProgress } from "@orrery/protocol/territory/v1/artifacts";
import type { JSX } from "preact";
import { Relic } from "../art/emblems.tsx";
import { artifactWords } from "../names.ts";
import { foundOf } from "../records/artifact-card.tsx";

/** The fragments found so far, where there is room beside the map. */
export function Pouch({ artifacts }: { artifacts: readonly ArtifactProgress[] }): JSX.Element {
  return (
    <ul class="territory-pouch">
      {artifacts.map((progress) => {
        const { artifact, assembled, fragments } = progress;
        const found = foundOf(progress);
        return (
          <li key={artifact}>
            <Relic artifact={artifact} found={assembled ? undefined : found} />
            {artifactWords[artifact].name} <span>{`${found.length} / ${fragments.length}`}</span>
          </li>
        );
      })}
    </ul>
  );
}

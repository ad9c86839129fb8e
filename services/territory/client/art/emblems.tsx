import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import "./art.css";
import { pictureOf } from "./looks.ts";

export const ARTIFACTS = [Artifact.CODEX, Artifact.EYE, Artifact.COMPASS] as const;
export const ARTIFACT_IDS = {
  [Artifact.UNSPECIFIED]: "codex",
  [Artifact.CODEX]: "codex",
  [Artifact.EYE]: "eye",
  [Artifact.COMPASS]: "compass",
} as const;

const KIND_IDS = {
  [ChallengeKind.UNSPECIFIED]: "quiz",
  [ChallengeKind.QUIZ]: "quiz",
  [ChallengeKind.SPIRIT_MAZE]: "maze",
  [ChallengeKind.SENTINEL_GAZE]: "sentinel",
  [ChallengeKind.COSMIC_COLLECTOR]: "collector",
};

/** What the map says of a cell besides its state. */
export const MARKS = ["hint", "fragment", "treasure", "held", "fresh", "waiting", "check-in"] as const;
export type Mark = (typeof MARKS)[number];

export const markPicture = (mark: Mark): string => pictureOf(`marks/${mark}`);
export const kindPicture = (kind: ChallengeKind): string => pictureOf(`kinds/${KIND_IDS[kind]}`);

export function MarkBadge({ mark }: { mark: Mark }): JSX.Element {
  return <img class="territory-badge" src={markPicture(mark)} alt="" />;
}

export function KindBadge({ kind }: { kind: ChallengeKind }): JSX.Element {
  return <img class="territory-badge" src={kindPicture(kind)} alt="" />;
}

/** An artifact, whole, or with only its `found` thirds in colour. `--size` sets its width. */
export function Relic({ artifact, found }: { artifact: Artifact; found?: readonly number[] }): JSX.Element {
  const src = pictureOf(`artifacts/${ARTIFACT_IDS[artifact]}`);
  return (
    <span class="territory-relic" data-whole={!found}>
      <img src={src} alt="" />
      {found?.map((number) => (
        <img key={number} src={src} alt="" data-third={number} />
      ))}
    </span>
  );
}

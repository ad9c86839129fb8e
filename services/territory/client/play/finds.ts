import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Result } from "@orrery/protocol/territory/v1/play";
import { artifactWords } from "../names.ts";
import { t } from "./messages.ts";

/** The fragments and the artifact of a result, in words. */
export function findsOf({ fragments, artifact }: Result): string[] {
  const found = fragments.map((fragment) => t.fragment(artifactWords[fragment.artifact].name));
  return artifact === Artifact.UNSPECIFIED ? found : [...found, t.assembled(artifactWords[artifact].name)];
}

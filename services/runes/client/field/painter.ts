import type { Field } from "@orrery/protocol/runes/v1/arena";
import type { Laying } from "../../src/shared/index.ts";

export interface Scene {
  readonly field: Field;
  /** What the player is aiming, to be shown merged with the field. */
  readonly layings: readonly Laying[];
}

/** The north-west corner of the field and the side of a cell, in pixels. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
}

export type Painter = (scene: Scene, placement: Placement) => void;

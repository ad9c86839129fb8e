import type { Hit } from "@orrery/protocol/battle/v1/log";
import type { Ability } from "../content.ts";
import type { Unit } from "../state.ts";

/** Who and what an ability is about. */
export interface Scope {
  /** The unit that has the ability. A mystic or a relic has none. */
  self?: Unit | undefined;
  /** The unit whose deed set it off. */
  that?: Unit | undefined;
  /** The unit that was chosen or attacked. */
  target?: Unit | undefined;
  /** The latest blow. */
  hit?: Hit | undefined;
}

export interface Pending {
  readonly ability: Ability;
  readonly scope: Scope;
  readonly relicKey: string;
  /** Its place among its owner's abilities. */
  readonly index: number;
}

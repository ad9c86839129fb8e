/** The words that content may use. The table of each kind, in this folder, must have exactly these. */

export type ConditionName =
  | "upper-hand"
  | "defending"
  | "attacking"
  | "front"
  | "back"
  | "burning"
  | "poisoned"
  | "slain"
  | "crowded"
  | "mourning"
  | "woven"
  | "desperate";

export type CounterName = "shrine" | "fallen" | "cast" | "ally" | "defender" | "star" | "enemy" | "hand";

export type TargetName =
  | "self"
  | "that"
  | "attacker"
  | "target"
  | "enemy"
  | "seal"
  | "enemies"
  | "random-enemy"
  | "weakest-enemy"
  | "leader"
  | "minions"
  | "facing"
  | "seals"
  | "other-seals"
  | "defenders"
  | "front-seals"
  | "back-seals"
  | "random-seal"
  | "weakest-seal"
  | "strongest-seal"
  | "lane-mate"
  | "struck";

export type TriggerName =
  | "played"
  | "held"
  | "summoned"
  | "attacks"
  | "kills"
  | "attacked"
  | "switches"
  | "destroyed"
  | "turn-start"
  | "turn-end"
  | "seal-summoned"
  | "seal-attacks"
  | "seal-switches"
  | "seal-destroyed"
  | "enemy-destroyed"
  | "mystic-played"
  | "combat-start"
  | "combat-won"
  | "rested"
  | "obtained";

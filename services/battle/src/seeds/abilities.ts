import { z } from "zod";
import { CONDITIONS, isCondition } from "../rules/abilities/conditions.ts";
import type { Scope } from "../rules/abilities/scope.ts";
import { isChosen, TARGETS } from "../rules/abilities/targets.ts";
import { type Owner, PEACEFUL_TRIGGERS, TRIGGERS } from "../rules/abilities/triggers.ts";
import type { Ability, Effect } from "../rules/content.ts";
import type { Field } from "../rules/effects/effect.ts";
import { effectNamed } from "../rules/effects/index.ts";
import { abilityLine, effect } from "./fields.ts";

type Line = z.infer<typeof abilityLine>;

/** Where an effect happens, and what it can refer to there. */
interface Setting {
  readonly owner: Owner | "encounter";
  readonly peaceful: boolean;
  readonly scope: Set<keyof Scope>;
}

const SIGNED_EFFECTS = ["gold", "fortify"];

function fieldProblem(step: Effect): string | undefined {
  const { needs, takes = [] } = effectNamed(step.do);
  const missing = needs.find((field) => step[field] === undefined);
  if (missing) return `"${step.do}" needs "${missing}"`;
  const extra = Object.keys(step).find((field) => field !== "do" && ![...needs, ...takes].includes(field as Field));
  if (extra) return `"${step.do}" takes no "${extra}"`;
  if (takes.includes("attack") && !step.attack && !step.health) return `"${step.do}" needs "attack" or "health"`;
  const negative = (step.amount ?? 1) < 1 || (step.do === "train" && Math.min(step.attack ?? 0, step.health ?? 0) < 0);
  return negative && !SIGNED_EFFECTS.includes(step.do) ? `The numbers of "${step.do}" must be above 0` : undefined;
}

function targetProblem({ do: name, to, only }: Effect, { owner, scope }: Setting): string | undefined {
  if (!to) return undefined;
  const { needs, side, text } = TARGETS[to];
  if (isChosen(to) && owner !== "mystic") return `Only a mystic lets the player choose "${to}"`;
  if (isChosen(to) && scope.has("target")) return `A mystic has one choice. Write "to: target" for the same unit again`;
  if (needs && !scope.has(needs)) return `There is no "${to}" at this moment`;
  if (only && !text.en.includes("#")) return `"only" cannot narrow "${to}"`;
  const wanted = effectNamed(name).side;
  const actual = to === "self" ? owner : side;
  return wanted && actual !== "either" && actual !== wanted
    ? `"${name}" works only on ${wanted === "seal" ? "a seal" : "an enemy"}`
    : undefined;
}

function effectProblem(step: Effect, setting: Setting): string | undefined {
  const { place } = effectNamed(step.do);
  if (setting.peaceful && (!place || step.per)) return `"${step.per ? "per" : step.do}" works only in a combat`;
  if (!setting.peaceful && place === "journey") return `"${step.do}" works only outside a combat`;
  const problem = fieldProblem(step) ?? targetProblem(step, setting);
  if (isChosen(step.to)) setting.scope.add("target");
  if (step.do === "strike") setting.scope.add("hit");
  return problem;
}

function lineProblem(
  { when, of, if: condition, limit, ...step }: Line,
  owner: Owner,
  scope: Setting["scope"],
): string | undefined {
  const { owners, text } = TRIGGERS[when];
  const peaceful = PEACEFUL_TRIGGERS.has(when);
  if (!owners.includes(owner)) {
    const allowed = Object.entries(TRIGGERS).filter(([, trigger]) => trigger.owners.includes(owner));
    return `The "when" of this ${owner} must be one of: ${allowed.map(([name]) => name).join(", ")}`;
  }
  if (of && !text.en.includes("#")) return `"of" cannot narrow "${when}"`;
  if (peaceful && (limit || (condition && condition !== "desperate")))
    return `"${limit ? "limit" : condition}" works only in a combat`;
  if (limit && owner === "mystic") return `A mystic is played once, and takes no "limit"`;
  if (when === "held" && isChosen(step.to)) return "Nobody chooses a target for a card that is only held";
  const needs = condition && isCondition(condition) ? CONDITIONS[condition].needs : undefined;
  if (needs && !scope.has(needs)) return `"${condition}" cannot be asked at this moment`;
  return effectProblem(step, { owner, peaceful, scope });
}

export function checkAbilities(lines: readonly Line[], owner: Owner, context: z.RefinementCtx): void {
  const scopes = new Map<string, Setting["scope"]>();
  for (const [index, line] of lines.entries()) {
    const self = owner === "seal" || owner === "enemy" ? (["self"] as const) : [];
    const scope = scopes.get(line.when) ?? new Set([...self, ...TRIGGERS[line.when].gives]);
    scopes.set(line.when, scope);
    const message = lineProblem(line, owner, scope);
    if (message) context.addIssue({ code: "custom", path: ["abilities", index], message });
  }
}

export const abilityLines = z.array(abilityLine).default([]);

/** Every effect has every field, in one order. Objects of one shape are much quicker to read. */
const BLANK_EFFECT = Object.fromEntries(Object.keys(effect.shape).map((field) => [field, undefined]));

function uniform(step: Effect): Effect {
  return Object.assign({ ...BLANK_EFFECT }, step);
}

/** Neighbouring lines that agree on when, of, if and limit are one ability, whose condition is asked once. */
export function grouped(lines: readonly Line[]): Ability[] {
  const abilities: (Ability & { effects: Effect[] })[] = [];
  for (const { when, of, if: condition, limit, ...step } of lines) {
    const last = abilities.at(-1);
    if (last && last.when === when && last.of === of && last.if === condition && last.limit === limit)
      last.effects.push(uniform(step));
    else abilities.push({ when, of, if: condition, limit, effects: [uniform(step)] });
  }
  return abilities;
}

export function effectList(owner: "enemy" | "encounter"): z.ZodType<Effect[]> {
  return z
    .array(effect)
    .default([])
    .superRefine((steps, context) => {
      const setting: Setting = {
        owner,
        peaceful: owner === "encounter",
        scope: new Set(owner === "enemy" ? ["self"] : []),
      };
      for (const [index, step] of steps.entries()) {
        const message = effectProblem(step, setting);
        if (message) context.addIssue({ code: "custom", path: [index], message });
      }
    })
    .transform((steps) => steps.map(uniform));
}

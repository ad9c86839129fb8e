import type { ComponentChildren, JSX } from "preact";
import { Icon } from "#kit";
import type { Board } from "../../src/shared/index.ts";
import { biomeAt, isStanding, type Prospect, TERRAIN_RULES, terrainAt } from "../../src/shared/index.ts";
import { t as arenaWords } from "../text/arena.ts";
import { elementNames, terrainNames } from "../text/elements.ts";
import { t } from "../text/forecast.ts";
import "./forecast.css";
import type { Situation } from "./plan.ts";
import { Health, Who } from "./report.tsx";

interface ForecastProps {
  readonly situation: Situation;
  readonly names: readonly string[];
  /** "frozen" while an element is laid freely, which plays no turn. */
  readonly prospects: readonly Prospect[] | "unknown" | "frozen";
  /** The player has nothing to plan. */
  readonly isIdle: boolean;
  /** The plan is not the choice that the player sealed, which is the one that plays. */
  readonly isRevised: boolean;
}

/** Under the field: what the plan costs each mage this turn. */
export function Forecast({
  situation: { board, me, isSandbox },
  names,
  prospects,
  isIdle,
  isRevised,
}: ForecastProps): JSX.Element {
  if (isIdle) return <div class="runes-forecast" />;
  if (typeof prospects === "string") return <Strip isAlarming={prospects === "unknown"}>{t[prospects]}</Strip>;
  const own = prospects.filter(({ before }) => before.seat === me.seat);
  const told = [...own, ...prospects.filter((each) => !own.includes(each) && isEventful(each))];
  const isAlarming = own.some(({ before, after }) => after.health < before.health || !isStanding(after));
  return (
    <Strip isAlarming={isAlarming}>
      <span class="muted">
        {isSandbox ? t.thisTurn : isRevised ? t.ifConfirmed : told.length > 1 ? t.likely : t.ifUndisturbed}
      </span>{" "}
      {told.map((prospect) => {
        const { before, after } = prospect;
        // With several to tell of, a rival's hat and loss are enough: the strip has two lines.
        const isBrief = before.seat !== me.seat && told.length > 2;
        const notes = isBrief ? [] : notesOn(prospect, board);
        return (
          <span key={before.seat} class="runes-prospect" data-brief={isBrief}>
            <Who seat={before.seat} names={names} /> <Health change={after.health - before.health} />{" "}
            {!isStanding(after) && <strong class="bad">{arenaWords.fates[after.fate]} </strong>}
            {isStanding(after) && after.health === before.health && `${arenaWords.unhurt} `}
            {notes.length > 0 && `(${notes.join(", ")})`}
          </span>
        );
      })}
    </Strip>
  );
}

/** Over the field: what the sealed choice costs, while the player looks at another. */
export function SealedWarning({
  seat,
  prospects,
}: {
  seat: number;
  prospects: readonly Prospect[] | "unknown";
}): JSX.Element {
  const own = prospects === "unknown" ? undefined : prospects.find(({ before }) => before.seat === seat);
  return (
    <p class="runes-warning" role="status">
      {t.sealedStands} {own && <Health change={own.after.health - own.before.health} />}{" "}
      {own && !isStanding(own.after) && <strong>{arenaWords.fates[own.after.fate]}</strong>}
    </p>
  );
}

function Strip({ isAlarming, children }: { isAlarming: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class="runes-forecast" role="status">
      <p data-alarming={isAlarming}>
        {isAlarming && <Icon name="warning" />} {children}
      </p>
    </div>
  );
}

function isEventful({ hit, push, after }: Prospect): boolean {
  return hit !== undefined || push !== undefined || !isStanding(after);
}

/** What strikes a mage, and what else befalls them. */
function notesOn({ before, after, step, hit, push }: Prospect, board: Board): string[] {
  const cell = step?.to ?? before.cell;
  const [terrain, biome] = [terrainAt(board, cell), biomeAt(board, cell)];
  const notes = [
    step?.blocked && arenaWords.blocked,
    ...(hit?.elements.map((element) => elementNames[element]) ?? []),
    TERRAIN_RULES[terrain]?.standing?.damage && terrainNames[terrain],
    hit && (biome?.standing?.damage || biome?.standing?.healing) && elementNames[biome.element],
    (after.poison > 0 || (before.poison > 0 && hit?.damage)) && t.poison,
    push && (push.swapped ? arenaWords.swapped : push.damage > 0 ? t.slammed : push.to !== push.from && t.pushed),
    after.rooted && arenaWords.rooted,
    after.corroded && !before.corroded && arenaWords.corroded,
    after.ward !== before.ward && arenaWords.ward(after.ward),
  ];
  return [...new Set(notes.filter((note) => typeof note === "string"))];
}

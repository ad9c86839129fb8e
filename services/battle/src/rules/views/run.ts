import type { Card } from "@orrery/protocol/battle/v1/cards";
import type { MapView, RunView } from "@orrery/protocol/battle/v1/run";
import { frozen } from "@orrery/rules";
import { catalogOf } from "../catalog.ts";
import { atDifficulty } from "../combat/arrivals.ts";
import type { Content } from "../content.ts";
import { scoreLines, totalOf } from "../journey/score.ts";
import { withoutSecrets } from "../rehearsal.ts";
import { isFighting, type Run } from "../state.ts";
import { Reading } from "../table.ts";
import { combatView } from "./combat.ts";
import { cardFace, enemyFace, relicFaces, remembered } from "./faces.ts";
import { addForecast } from "./forecast.ts";
import { addPreviews } from "./previews.ts";
import { stageView } from "./stage.ts";

const cardFaces = remembered((cards: Run["cards"], catalog) => {
  const faces: Record<number, Card> = {};
  for (const copy of Object.values(cards)) faces[copy.id] = cardFace(copy, catalog);
  return faces;
});

const latestMaps = new WeakMap<Run["nodes"], MapView>();

/** The same frozen message for a whole floor, so that it is encoded once. */
function mapView({ run, catalog, difficulty }: Reading): MapView {
  const { act, nodes, path } = run;
  const { acts } = catalog.content;
  const { leader } = catalog.formation(run.bossFormation);
  const boss = leader ? enemyFace(atDifficulty(difficulty)(catalog.enemy(leader)), catalog) : undefined;
  const latest = latestMaps.get(nodes);
  if (latest?.path === path && latest.act === act && latest.boss === boss) return latest;
  const map = frozen({ act, acts: acts.length, name: acts[act - 1]?.name, nodes, path: path as number[], boss });
  latestMaps.set(nodes, map);
  return map;
}

/** A view with no previews, built field by field. The seeds and the deck's order are not among them. */
export function plainView(reading: Reading): RunView {
  const { run, catalog } = reading;
  const { runId, mode, difficulty, attributes, contender } = run.setup;
  return {
    runId,
    mode,
    difficulty,
    attributes,
    contender,
    step: run.step,
    health: run.health,
    maxHealth: run.maxHealth,
    gold: run.gold,
    relics: relicFaces(run.relics, catalog),
    deck: run.deck as number[],
    cards: cardFaces(run.cards, catalog),
    map: mapView(reading),
    combat: run.combat && combatView(reading),
    log: run.log,
    score: totalOf(scoreLines(reading)),
    floor: run.floor,
    stage: stageView(reading),
  };
}

export function runView(run: Run, content: Content): RunView {
  const reading = new Reading(run, catalogOf(content));
  const view = plainView(reading);
  // The entries before the last frozen one were frozen with it.
  view.log.slice(view.log.findLastIndex((entry) => !Object.isExtensible(entry)) + 1).forEach(frozen);
  if (view.combat && isFighting(run)) {
    const known = withoutSecrets(reading);
    addPreviews(view.combat, known);
    addForecast(view.combat, known);
  }
  return view;
}

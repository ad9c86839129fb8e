import type { Card } from "@orrery/protocol/battle/v1/cards";
import type { MapView, RunView } from "@orrery/protocol/battle/v1/run";
import { catalogOf } from "../catalog.ts";
import type { Content } from "../content.ts";
import { scoreLines, totalOf } from "../journey/score.ts";
import type { Run } from "../state.ts";
import { Reading } from "../table.ts";
import { combatView } from "./combat.ts";
import { cardFace, enemyFace, relicFaces, remembered } from "./faces.ts";
import { stageView } from "./stage.ts";

const cardFaces = remembered((cards: Run["cards"], catalog) => {
  const faces: Record<number, Card> = {};
  for (const copy of Object.values(cards)) faces[copy.id] = cardFace(copy, catalog);
  return faces;
});

function mapView({ run, catalog }: Reading): MapView {
  const { acts } = catalog.content;
  const { leader } = catalog.formation(run.bossFormation);
  return {
    act: run.act,
    acts: acts.length,
    name: acts[run.act - 1]?.name,
    nodes: run.nodes,
    path: run.path as number[],
    boss: leader ? enemyFace(catalog.enemy(leader), catalog) : undefined,
  };
}

/** Built field by field. The seed and the deck's order are not among them. */
export function runView(run: Run, content: Content): RunView {
  const catalog = catalogOf(content);
  const reading = new Reading(run, catalog);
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

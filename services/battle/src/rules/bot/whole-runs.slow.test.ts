import { RunSetup } from "@orrery/protocol/battle/v1/events";

import { RunView } from "@orrery/protocol/battle/v1/run";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { CONTENT, PLAYER } from "../../../test/arena.ts";
import { catalogOf } from "../catalog.ts";
import { PAIRS } from "../daily.ts";
import { RULES_VERSION } from "../limits.ts";
import { RUN_EVENTS, runRules } from "../run.ts";
import { Reading } from "../table.ts";
import { plainView } from "../views/run.ts";
import { botMove } from "./bot.ts";
import { playRun, simulate } from "./simulate.ts";

const setupOf = (game) =>
  RunSetup.create({ playerId: PLAYER, seed: `whole/${game}`, difficulty: 1, attributes: PAIRS[game % PAIRS.length] });

/** As the service does it: every event goes through its bytes. */
function playThroughEvents(setup, content, styleOf, onStep) {
  const random = new Random(setup.seed).fork("bot");
  let run = runRules.initial;
  let command = { type: "StartRun", setup };
  for (;;) {
    const decision = runRules.decide(run, command, { content, nowMs: 0, random });
    if (!decision.accepted)
      throw new Error(`${setup.seed}: ${JSON.stringify(command)} was offered, and refused with ${decision.code}`);
    for (const event of decision.events) {
      const codec = RUN_EVENTS[event.type];
      run = runRules.evolve(run, { type: event.type, ...codec.decode(codec.encode(event).finish()) });
    }
    const view = plainView(new Reading(run, catalogOf(content)));
    onStep?.(view, run);
    if (run.ended) return run;
    command = {
      type: "MakeMove",
      playerId: PLAYER,
      step: run.step,
      move: botMove(styleOf(run), view, content, random),
    };
  }
}

test("a run replayed from its stored events and content is the run that the simulation plays", () => {
  const stored = JSON.parse(JSON.stringify(CONTENT));
  for (const game of [0, 14]) {
    const replayed = playThroughEvents(setupOf(game), stored, () => "competent");
    expect({ ...replayed, ended: undefined }).toEqual(playRun(setupOf(game), CONTENT, "competent").run);
  }
});

test("with every card and relic in play, each offered move is accepted and no card is ever lost", () => {
  const random = new Random("mixed");
  const broken = [];
  const sturdy = { ...CONTENT.tuning, health: 5000, gold: 900, mana: 7 };
  for (let game = 0; game < 6; game++) {
    const cards = CONTENT.cards.filter((_, index) => index % 6 === game).map(({ key }) => key);
    const setup = setupOf(game);
    const content = { ...CONTENT, tuning: sturdy, starters: [{ attribute: setup.attributes[0], cards }] };
    playThroughEvents(
      setup,
      content,
      () => (random.chance(0.25) ? "random" : "competent"),
      (view, run) => {
        if (run.step % 25 === 0) RunView.encode(view);
        if (view.stage.$case !== "fight") return;
        const { deck, hand, discard, shrine, seals, enemies } = view.combat;
        const places = [
          ...deck,
          ...hand.map(({ cardId }) => cardId),
          ...discard,
          ...shrine,
          ...seals.map(({ side }) => side.value.cardId),
        ];
        const sound = [...seals, ...enemies].every(({ health, maxHealth }) => health > 0 && health <= maxHealth);
        const shown = enemies.every(({ side }) => side.value.intent);
        if (!sound || !shown || places.sort((a, b) => a - b).join() !== Object.keys(view.cards).join()) {
          broken.push(`${setup.seed} at step ${run.step}`);
        }
      },
    );
  }

  expect(broken).toEqual([]);
});

test("the competent bot wins a fair share of runs, and random play none", () => {
  const play = (style) => simulate(CONTENT, { games: 15, seed: "test", style, difficulty: 1 });
  const competent = play("competent");
  expect(competent.finished).toBe(15);
  expect(competent.wins.player).toBeGreaterThan(2);
  expect(competent.wins.player).toBeLessThan(13);
  expect(play("random")).toMatchObject({ finished: 15, wins: { player: 0 } });
});

test("a run of newer rules is left to a newer replica", () => {
  expect(
    [0, 1].map((ahead) => runRules.understands({ ...runRules.initial, rulesVersion: RULES_VERSION + ahead })),
  ).toEqual([true, false]);
});

import { RunSetup } from "@orrery/protocol/battle/v1/events";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { CONTENT, PLAYER } from "../../../test/arena.ts";
import { Audit } from "../../../test/promises.ts";
import { botMove } from "../bot/bot.ts";
import { catalogOf } from "../catalog.ts";
import { PAIRS } from "../daily.ts";
import { runRules } from "../run.ts";
import { runView } from "./run.ts";

const GAMES = 6;

/** Every second run starts with a share of all the cards, and with relics that roll dice or draw. */
function gameOf(number) {
  const attributes = PAIRS[number % PAIRS.length];
  const setup = RunSetup.create({ playerId: PLAYER, seed: `qa${number}`, difficulty: 1 + (number % 3), attributes });
  if (number % 2 === 0) return { setup, content: CONTENT };
  const cards = CONTENT.cards.filter((_, index) => index % 3 === number % 3).map(({ key }) => key);
  const tuning = { ...CONTENT.tuning, health: 2000, gold: 400, mana: 7 };
  const content = { ...CONTENT, tuning, starters: [{ attribute: attributes[0], cards }] };
  return { setup: { ...setup, startingRelic: number % 4 === 1 ? "mourning-bell" : "sextant" }, content };
}

/** Plays a whole run, and returns its last events. */
function play({ setup, content }, viewOf) {
  const random = new Random(setup.seed);
  let run = runRules.initial;
  for (let command = { type: "StartRun", setup }; ; ) {
    const { events } = runRules.decide(run, command, { content, nowMs: 0, random });
    run = events.reduce(runRules.evolve, run);
    const view = viewOf(run);
    if (run.ended) return { events, view };
    const move = botMove(random.chance(0.05) ? "random" : "competent", view, content, random);
    command = { type: "MakeMove", playerId: PLAYER, step: run.step, move };
  }
}

test("over whole runs, every figure in a view is what then happens, or holds it within its marked bounds", () => {
  const audit = new Audit();
  for (let number = 0; number < GAMES; number++) {
    const game = gameOf(number);
    const { content } = game;
    const { events, view } = play(game, (run) => audit.audit(run, catalogOf(content), (any) => runView(any, content)));
    audit.same("coins", view.stage.value.coins, events.find(({ reason }) => reason === "battle.run")?.coins ?? 0);
  }
  expect(audit.broken.slice(0, 10)).toEqual([]);

  const { checked } = audit;
  const moves = ["attack", "spell", "forecast"].flatMap((kind) => [kind, `${kind} that kills`, `${kind} by chance`]);
  const others = ["intent", "forestalled intent", "lane", "rest", "upgrade", "price", "encounter", "story", "boss"];
  expect(Object.keys(checked)).toEqual(expect.arrayContaining([...moves, ...others]));
  // Marking everything as a chance would keep every promise too.
  expect(checked["forecast by chance"] + (checked.rough ?? 0)).toBeLessThan(checked.forecast / 10);
});

test("a twin run with other dice and another order of its deck is shown the same, at every step", () => {
  const random = new Random("twin");
  const differing = [];
  for (const number of [0, 1]) {
    const game = gameOf(number);
    play(game, (run) => {
      const view = runView(run, game.content);
      const combat = run.combat && { ...run.combat, deck: random.shuffled(run.combat.deck) };
      const setup = { ...run.setup, seed: random.token(), combatSeed: random.token() };
      const shown = ({ combat, stage }) => JSON.stringify([combat, stage]);
      if (!run.ended && shown(runView({ ...run, combat, setup }, game.content)) !== shown(view))
        differing.push(`${run.setup.seed}, step ${run.step}`);
      return view;
    });
  }
  expect(differing).toEqual([]);
});

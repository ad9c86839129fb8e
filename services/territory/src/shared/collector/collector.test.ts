import { expect, test } from "vitest";
import { AT_REST } from "../inputs.ts";
import { hold, RIGHT, setupOf } from "../setups.fixtures.ts";
import { collector } from "./collector.ts";
import { FULL_CHARGE } from "./state.ts";

const NOVA = { ...AT_REST, special: true };
const start = () => collector.start(setupOf("collector"));
const onShip = ({ ship }) => ({ ...ship, vx: 0, vy: 0 });

test("the gun aims where the ship leans", () => {
  const run = start();
  hold(collector, run, AT_REST, 12);
  hold(collector, run, RIGHT, 12);
  expect(run.bolts.map(({ vx }) => Math.sign(vx))).toEqual([0, 1]);
});

test("a nova clears the field, each foe leaves a star, and eight stars bring the next nova", () => {
  const run = start();
  hold(collector, run, AT_REST);
  for (const foe of run.foes) foe.y = 500;
  hold(collector, run, NOVA);
  expect([run.foes.length, run.stars.length, run.charge]).toEqual([0, 6, 0]);

  const novaAfter = (stars) => {
    run.stars.push(...Array.from({ length: stars }, () => onShip(run)));
    hold(collector, run, AT_REST);
    hold(collector, run, NOVA);
    return run.happenings.some(({ kind }) => kind === "power");
  };
  expect([novaAfter(FULL_CHARGE - 1), novaAfter(1)]).toEqual([false, true]);
});

test("a shot costs one shield, and no other can for two seconds", () => {
  const run = start();
  run.shots.push(onShip(run));
  hold(collector, run, AT_REST, 120);
  expect(run.mistakes).toBe(1);
  hold(collector, run, AT_REST, 2);
  expect(run.mistakes).toBe(2);
});

test.each([
  [17, "short_of_goal"],
  [18, "passed"],
])("outliving the leviathan with %i stars ends as %s", (done, ending) => {
  const run = Object.assign(start(), { wave: 5, done });
  hold(collector, run, AT_REST);
  expect(run.ending).toBe(ending);
});

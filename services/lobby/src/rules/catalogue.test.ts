import { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { catalogue } from "./catalogue.ts";

const game = (fields = {}) => GameRegistered.create({ game: "toy", minSeats: 2, maxSeats: 4, ...fields });

test("a game's latest registration replaces its last", () => {
  expect(scenario(catalogue).after(game(), game({ maxSeats: 6 })).state).toEqual([game({ maxSeats: 6 })]);
});

test.for([{ game: "../toy" }, { minSeats: 0 }, { minSeats: 5 }, { maxSeats: 101 }, { seatsAgainstBots: 1 }])(
  "a game with %j is refused",
  (fields) => {
    scenario(catalogue).when(game(fields)).thenRefused("invalid_game");
  },
);

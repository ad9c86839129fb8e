import type { Game } from "../../src/shared/index.ts";
import beaconLit from "./art/beacon-lit.svg";
import collector from "./art/collector-cover.svg";
import gaze from "./art/gaze.svg";
import hunter from "./art/hunter.svg";
import lantern from "./art/lantern.svg";
import leviathan from "./art/leviathan.svg";
import maze from "./art/maze-cover.svg";
import orb from "./art/orb.svg";
import runner from "./art/runner.svg";
import sentinel from "./art/sentinel-cover.svg";
import ship from "./art/ship.svg";
import star from "./art/star.svg";

const COVERS = { maze, sentinel, collector };

/** An 8:5 picture. */
export const gamePicture = (game: Game): string => COVERS[game];

/** One for each of a game's lessons. */
export const LESSON_PICTURES: Readonly<Record<Game, readonly string[]>> = {
  maze: [orb, hunter, lantern],
  sentinel: [runner, gaze, beaconLit],
  collector: [ship, star, leviathan],
};

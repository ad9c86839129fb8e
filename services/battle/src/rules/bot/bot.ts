import type { Move, RunView } from "@orrery/protocol/battle/v1/run";
import type { Random } from "@orrery/rules";
import { catalogOf } from "../catalog.ts";
import type { Content } from "../content.ts";
import { Drafter } from "./drafting.ts";
import { fightingMove } from "./fighting.ts";
import { journeyMove } from "./journeying.ts";
import { LEAVE, legalMoves } from "./moves.ts";
import { Sight } from "./sight.ts";
import type { BotStyle } from "./styles.ts";

/** A bot knows its view, and the content that the compendium shows to any player. */
export function botMove(style: BotStyle, view: RunView, content: Content, random: Random): Move {
  const catalog = catalogOf(content);
  const seesStars = style !== "star-blind";
  if (style === "random") {
    // The kind of move is drawn first, or the twelve ways to place each seal would drown out all the rest.
    return random.pick(random.pick([...Map.groupBy(legalMoves(view), (move) => move.action?.$case).values()]));
  }
  if (view.stage?.$case === "fight") return fightingMove(new Sight(view, catalog, seesStars));
  if (style === "random-draft" && view.stage?.$case === "cardReward") {
    const picks = legalMoves(view).filter((move) => move !== LEAVE);
    return picks.length > 0 ? random.pick(picks) : LEAVE;
  }
  return journeyMove(view, catalog, new Drafter(view, catalog, seesStars));
}

// What a viewer receives besides the view. It may tell them nothing that their view does not.
import { literal } from "../../rules/trial/literal.ts";
import { isSame } from "../leaves.ts";
import { isMeant, type Leak, type Moment, nameOf, type Onlooker } from "./sight.ts";
import { candidates, refusalOf } from "./twins.ts";

const MOVES_TRIED = 6;

export function chatLeak({ subject, match, twin }: Moment, who: Onlooker): Leak | undefined {
  if (!subject.game.chat || isMeant(subject, "$chat")) return undefined;
  const [was, is] = [match.chat(who), twin.chat(who)];
  if (isSame(was, is)) return undefined;
  const effect = `${nameOf(who)} has the channels ${literal(is)} in place of ${literal(was)}`;
  return { effect, reading: `chat(${literal(who)})` };
}

export function refusalLeak({ subject, original, change, match, twin }: Moment, who: Onlooker): Leak | undefined {
  if (who === "spectator" || isMeant(subject, "$refusal")) return undefined;
  const { waiting, canRevise } = match.seen(who).match;
  const mayMove = canRevise || waiting.includes(who);
  const { isOutOfTurn } = subject.game;
  if (!mayMove && !isOutOfTurn) return undefined;
  const moves = candidates(original, match, who).filter((move) => mayMove || isOutOfTurn?.(move));
  const stride = Math.ceil(moves.length / MOVES_TRIED);
  for (const move of moves.filter((_, nth) => (nth + change.step) % stride === 0)) {
    const [was = "ok", is = "ok"] = [match, twin].map((trial) => refusalOf(trial, who, move));
    if (was === is) continue;
    const effect = `seat ${who}'s move ${literal(move)} gets ${is} in place of ${was}`;
    return { effect, reading: `refusal(${who}, ${literal(move)})` };
  }
  return undefined;
}

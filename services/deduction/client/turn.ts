import { deduction } from "./deduction.ts";

/** Every step asks something of everyone who seems alive, so the answer gives no role away. */
export default function useTurn(matchId: string): boolean {
  return deduction.useView("getMatch", { matchId }).value?.view?.prompt?.ready === false;
}

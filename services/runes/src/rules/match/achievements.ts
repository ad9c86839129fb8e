import type { Achievements } from "@orrery/match/rules";
import type { SeatResult } from "@orrery/protocol/platform/v1/match";
import { MAX_HEALTH } from "../../shared/index.ts";
import { SHORTEST_CONTEST_TURNS } from "../rewards.ts";
import { SEATS } from "../settings.ts";
import type { Bout } from "./state.ts";

const wasFought = ({ table }: Bout): boolean => table.turn >= SHORTEST_CONTEST_TURNS;

export const achievements: Achievements<[Bout, number, SeatResult]> = {
  victory: { coins: 50, isEarned: (_bout, _seat, { won }) => won },
  rival: {
    coins: 100,
    isEarned: (bout, _seat, { won }) => won && wasFought(bout) && bout.table.arena.mages.every(({ bot }) => !bot),
  },
  melee: { coins: 100, isEarned: ({ table }, _seat, { won }) => won && table.arena.mages.length === SEATS.max },
  unscathed: {
    coins: 150,
    isEarned: (bout, seat, { won }) =>
      won && wasFought(bout) && (bout.table.arena.mages[seat]?.health ?? 0) >= MAX_HEALTH,
  },
};

import { PartStatus } from "@orrery/protocol/territory/v1/team";
import { language, profile } from "#kit";
import { teams } from "./team.ts";

export default function useTurn(matchId: string): boolean {
  const team = teams.useView("getTeam", { matchId, language: language.value }).value;
  const status = team?.members.find(({ playerId }) => playerId === profile.value?.playerId)?.status;
  return status === PartStatus.WAITING || status === PartStatus.PLAYING;
}

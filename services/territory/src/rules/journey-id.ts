export const journeyId = (worldId: string, playerId: string): string => `${worldId}:${playerId}`;

export function splitJourneyId(id: string): { worldId: string; playerId: string } {
  const [worldId = "", playerId = ""] = id.split(":");
  return { worldId, playerId };
}

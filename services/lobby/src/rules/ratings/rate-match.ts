import { rate } from "openskill";
import { LAST_PLACE, type Outcome, type Side } from "./outcome.ts";
import {
  type Belief,
  isProvisional,
  MAX_MEETINGS_KEPT,
  MAX_MU_FROM_PROVISIONAL,
  NEWCOMER,
  REPEAT_WINDOW_MS,
  type Skill,
  WEIGHT_PER_REPEAT,
} from "./skill.ts";

type Skills = ReadonlyMap<string, Skill>;

const NO_EDGE: Skill = { ...NEWCOMER, mu: 0, sigma: NEWCOMER.sigma / 2 };
/** The doubt that each match adds, so that a rating can follow a player who improves. */
const DRIFT = NEWCOMER.sigma / 100;

/** The last digits of `Math.exp` may differ between machines, and a rebuild must give the same rows. */
const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** The skills that a match changes, by the id of a player or of a team's edge. */
export function rateMatch({ sides, quitterIds, counts }: Outcome, before: Skills, atMs: number): Map<string, Skill> {
  const after = new Map<string, Skill>();
  const keep = (rated: Skills, ids: readonly string[]): void => {
    for (const id of ids) after.set(id, rated.get(id) as Skill);
  };
  const stayerIds = sides.flatMap(({ playerIds }) => playerIds);
  const beat = (winnerIds: readonly string[], loserIds: readonly string[], quitterId?: string): Skills => {
    const winners = { playerIds: winnerIds, place: 1 };
    return rateSides([winners, { playerIds: loserIds, place: LAST_PLACE }], before, atMs, quitterId);
  };

  if (counts && sides.length > 1) {
    const rated = rateSides(sides, before, atMs);
    keep(rated, [...rated.keys()]);
  } else if (counts && sides.length === 1 && quitterIds.length > 0) keep(beat(stayerIds, quitterIds), stayerIds);

  // Whatever a bot then did with the seat, a quitter lost to all who were still there.
  quitterIds.forEach((quitterId, at) => {
    const remainingIds = [...stayerIds, ...quitterIds.slice(at + 1)];
    if (remainingIds.length === 0) return;
    const asTeammate = defeatsOfTeams(sides, quitterId).map((defeat) => rateSides(defeat, before, atMs, quitterId));
    const losses = [beat(remainingIds, [quitterId], quitterId), ...asTeammate].map(
      (rated) => rated.get(quitterId) as Skill,
    );
    after.set(
      quitterId,
      losses.reduce((worst, loss) => (loss.mu < worst.mu ? loss : worst)),
    );
  });
  return after;
}

/** A favoured team's defeat costs most, and leaving must not be the cheaper way. No result says which team was theirs. */
function defeatsOfTeams(sides: readonly Side[], quitterId: string): Side[][] {
  if (sides.length < 2) return [];
  return sides
    .filter(({ edgeId }) => edgeId)
    .map((team) => [
      ...sides.filter((side) => side !== team).map((side) => ({ ...side, place: 1 })),
      { ...team, playerIds: [...team.playerIds, quitterId], place: LAST_PLACE },
    ]);
}

/** OpenSkill adds up a side, so two would never be expected to beat six. Each is scaled to the size of the smallest. */
function rateSides(sides: readonly Side[], before: Skills, atMs: number, quitterId?: string): Skills {
  const smallest = Math.min(...sides.map(({ playerIds }) => playerIds.length));
  const teams = sides.map(({ playerIds, edgeId }) => {
    const opponentIds = sides.flatMap((other) => (other.playerIds === playerIds ? [] : other.playerIds));
    const share = smallest / playerIds.length;
    const players = playerIds.map((id) => ({ id, share, opponentIds, skill: before.get(id) ?? NEWCOMER }));
    const edge = edgeId && { id: edgeId, share: 1, opponentIds: [], skill: before.get(edgeId) ?? NO_EDGE };
    return edge ? [...players, edge] : players;
  });
  const rated = rate(
    teams.map((team) =>
      team.map(({ skill, share }) => ({ mu: skill.mu * share, sigma: Math.hypot(skill.sigma, DRIFT) * share })),
    ),
    { rank: sides.map(({ place }) => place), tau: 0 },
  );
  return new Map(
    teams.flatMap((team, side) =>
      team.map(({ id, skill, share, opponentIds }, at) => {
        const { mu, sigma } = (rated[side] as Belief[])[at] as Belief;
        const toward = { mu: mu / share, sigma: sigma / share };
        const ifProvisional = id === quitterId ? 1 : shareBelowCeiling(skill, toward);
        const weightOf = (opponentId: string): number =>
          isProvisional(before.get(opponentId) ?? NEWCOMER) ? ifProvisional : 1;
        return [id, moved(skill, toward, opponentIds, weightOf, atMs)] as const;
      }),
    ),
  );
}

/** Defeats are cut like wins, or the best would sink by meeting newcomers. */
function shareBelowCeiling({ mu: from }: Belief, { mu: to }: Belief): number {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  if (high <= MAX_MU_FROM_PROVISIONAL) return 1;
  return low >= MAX_MU_FROM_PROVISIONAL ? 0 : (MAX_MU_FROM_PROVISIONAL - low) / (high - low);
}

/** It goes less of the way for each recent match against the same opponents. */
function moved(
  skill: Skill,
  toward: Belief,
  opponentIds: readonly string[],
  weightOf: (opponentId: string) => number,
  atMs: number,
): Skill {
  const recent = skill.meetings.filter(([, metAtMs]) => metAtMs > atMs - REPEAT_WINDOW_MS);
  const weights = opponentIds.map(
    (id) => weightOf(id) * WEIGHT_PER_REPEAT ** recent.filter(([metId]) => metId === id).length,
  );
  const weight = weights.length > 0 ? weights.reduce((sum, each) => sum + each) / weights.length : 1;
  return {
    mu: rounded(skill.mu + weight * (toward.mu - skill.mu)),
    sigma: rounded(skill.sigma + weight * (toward.sigma - skill.sigma)),
    matches: skill.matches + 1,
    evidence: rounded(skill.evidence + weight),
    meetings: [...recent, ...opponentIds.map((id) => [id, atMs] as const)].slice(-MAX_MEETINGS_KEPT),
  };
}

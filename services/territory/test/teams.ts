import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { scenario } from "@orrery/testkit";
import { teamRules } from "../src/rules/team.ts";
import { Trip } from "./trip.ts";

export const trips = (count, setting = {}) =>
  Array.from({ length: count }, (_, seed) => new Trip("a b c d", setting, `${seed}`));

export function teamOf(members, letter = "a", { removedIds = [], matchId = "match", closure } = {}) {
  const [{ world }] = members;
  const team = scenario(teamRules, { content: closure }).when({
    type: "StartTeam",
    matchId,
    roomId: "room",
    world,
    members: members.map(({ state }, at) => ({ playerId: `p${at}`, journey: state })),
    removedIds,
    challengeRulesHash: "",
    cellId: letter && members[0].cell(letter),
    difficulty: Difficulty.NORMAL,
  });
  const relay = (at) =>
    team.after({ ...members[at].history.findLast(({ type }) => type === "TeamPartEnded"), type: "EndPart" });
  const begin = (at) => {
    team.after({ type: "BeginPart", playerId: `p${at}` });
    return members[at].when({
      type: "StartPart",
      playerId: `p${at}`,
      world,
      teamWorld: world,
      team: team.state.pinned,
    });
  };
  const settle = () => {
    const finished = team.history.find(({ type }) => type === "TeamFinished");
    for (const playerId of finished.result.passed ? finished.memberIds : [])
      members[playerId.slice(1)].after({ type: "ShareVictory", playerId, world, team: finished });
    return members;
  };
  return Object.assign(team, {
    begin,
    relay,
    help(at, friendAt) {
      team.when({ type: "HelpMember", playerId: `p${at}`, friendId: `p${friendAt}` });
      const given = team.history.findLast(({ type }) => type === "HelpGiven");
      if (given) members[given.playerId.slice(1)].after({ ...given, type: "ReceiveHelp" });
      return team;
    },
    play(...answers) {
      for (const at of answers.keys()) begin(at);
      for (const [at, letters] of answers.entries()) {
        members[at].answer(letters);
        relay(at);
      }
    },
    /** What the team and the journeys have paid. */
    paid() {
      const events = [...team.history, ...(team.state.result ? settle() : []).flatMap(({ history }) => history)];
      const rewards = events.filter(({ cause }) => cause === `territory:team:${matchId}`);
      return Object.fromEntries(rewards.map(({ playerId, coins }) => [playerId, coins]));
    },
    share: () => settle().map(({ picture }) => picture),
  });
}

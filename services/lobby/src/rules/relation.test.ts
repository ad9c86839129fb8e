import { InvitationEnd } from "@orrery/protocol/lobby/v1/relations";
import { fold } from "@orrery/rules";
import { expect, test } from "vitest";
import { INVITATION_MS, MAX_INVITATIONS_PER_FRIEND } from "./friend-limits.ts";
import { relationRules as rules } from "./relation.ts";

/** Gives the events of each command, or its refusal's code. */
function pair(...steps: string[]) {
  const played = { state: rules.initial, nowMs: 0, sent: 0, act };
  function act(step: string) {
    const [playerId, type, roomId] = step.split(" ");
    const otherId = playerId === "ada" ? "ben" : "ada";
    const command = { type, playerId, otherId, roomId, invitationId: `invitation ${++played.sent}` };
    const decision = rules.decide(played.state, command, { nowMs: played.nowMs });
    if (!decision.accepted) return decision.code;
    played.state = fold(rules, played.state, decision.events);
    return decision.events;
  }
  for (const step of steps) act(step);
  return played;
}
const friends = (...steps: string[]) => pair("ada Add", "ben Add", ...steps);

test("a friendship takes both, and asking twice changes nothing", () => {
  const asked = pair("ada Add");
  expect(asked.act("ada Add")).toEqual([]);
  expect(asked.state.areFriends).toBe(false);
  expect(asked.act("ben Add")).toMatchObject([{ playerIds: ["ada", "ben"], areFriends: true, askerIds: [] }]);
});

test("whatever the blocked player does, the block holds and they are no friend", () => {
  for (const before of [[], ["ada Add"], ["ben Add"], ["ada Add", "ben Add"]]) {
    const blocked = pair(...before, "ada Block", "ben Add", "ben Block", "ben Unblock", "ben Remove", "ben Add");
    expect(blocked.state).toMatchObject({ areFriends: false, blockerIds: ["ada"] });
    expect([blocked.act("ben Invite den"), blocked.act("ada Add")]).toEqual(["not_friends", "player_blocked"]);
  }
});

test.each(["ben Remove", "ben Block", "ada Forget", "ada Invite attic"])("%s withdraws an invitation", (step) => {
  const ended = { type: "InvitationEnded", invitationId: "invitation 3", toPlayerId: "ben" };
  expect(friends("ada Invite den").act(step)).toContainEqual(
    expect.objectContaining({ ...ended, end: InvitationEnd.WITHDRAWN }),
  );
});

test("an invitation is sent once, and expires", () => {
  const invited = friends("ada Invite den");
  expect(invited.act("ada Invite den")).toEqual([]);
  const [{ step, dueAtMs }] = rules.clock.deadlines(invited.state);
  const events = rules.clock.expire(invited.state, step);
  expect([dueAtMs, events]).toMatchObject([INVITATION_MS, [{ end: InvitationEnd.EXPIRED }]]);
  expect(rules.clock.deadlines(fold(rules, invited.state, events))).toEqual([]);
});

test("invitations are rationed, each way", () => {
  const pestered = friends(...Array.from({ length: MAX_INVITATIONS_PER_FRIEND }, (_, at) => `ada Invite ${at}`));
  expect(pestered.act("ada Invite den")).toBe("invited_too_often");
  expect(pestered.act("ben Invite den")).toHaveLength(1);
  pestered.nowMs = INVITATION_MS;
  expect(pestered.act("ada Invite den").at(-1)).toMatchObject({ type: "InvitationSent" });
});

import { containing, found, playOneMatch } from "@orrery/e2e/crowd/one-match.ts";
import { Chat, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import { describe, expect, test } from "vitest";
import { deductionLeaks } from "./leaks.ts";
import { deductionSurveyLeaks } from "./survey-leaks.ts";

const { players: villagers, onlooker } = await playOneMatch("deduction");

describe("the soak's checks catch", () => {
  test.each([
    ["role card", (view, wolf) => Object.assign(view.me, { card: wolf.card })],
    ["the card of seat", (view, wolf) => Object.assign(view.seats[wolf.seat], { card: wolf.card })],
    ["allies", (view, wolf) => view.me.allies.push(wolf.seat)],
    ["chat", (view) => view.chats.push({ chat: Chat.PACK })],
    ["choice", (view, { seat }) => view.prompt.allyChoices.push({ seat, action: { power: Power.ATTACK } })],
    ["ready", (view, wolf) => view.ready.push(wolf.seat)],
    ["meant for others", (view, _, told) => view.journal.push(told.find(({ entry }) => entry.secret).entry)],
  ])("a villager who is sent a secret: %s", (words, leak) => {
    const inCamp = (camp) => villagers.find(({ lastMatch }) => lastMatch.views[0].me.card.camp === camp);
    const leaks = found(deductionLeaks, inCamp(Camp.VILLAGE), ({ views: [view], account }) => {
      const told = account.chapters.flatMap(({ entries }) => entries).filter(({ audience }) => audience.length === 0);
      leak(view, inCamp(Camp.WOLVES).lastMatch.views[0].me, told);
    });
    expect(leaks).toEqual(containing(words));
  });

  const typed = (channel, lines = []) => ({ heard: [{ step: 1, channels: [{ channel, latest: { lines } }] }] });
  test.each([
    ["lines of the dead", typed("dead")],
    ["another camp's typed lines", typed("pack")],
    ["who typed", typed("tavern", [{ authorId: "someone" }])],
    ["the room's", { spokeInRoom: true }],
  ])("a villager's typed chats that give away %s", (words, fields) => {
    const villager = villagers.find(({ lastMatch }) => lastMatch.views[0].me.card.camp === Camp.VILLAGE);
    expect(found(deductionLeaks, villager, (match) => Object.assign(match, fields))).toEqual(containing(words));
  });

  test("a bot's words that name the Meneur, or their speaker", () => {
    const leaks = found(deductionLeaks, villagers[0], ({ views: [view], account }) => {
      const seats = [account.dealt.push(Role.MENEUR) - 1];
      view.chats.push({ chat: Chat.SECT, lines: [{ signature: { seat: 0 }, statement: { seats } }] });
    });
    expect(leaks).toEqual(expect.arrayContaining(containing("the Meneur's name", "who said")));
  });

  /** The same for all that a viewer read from every service. */
  function surveyed({ lastSighting }, leak) {
    const sighting = structuredClone(lastSighting);
    leak(sighting.during, sighting);
    return deductionSurveyLeaks(sighting);
  }

  test("a survey that reaches nothing", () => {
    expect(villagers[5].lastSighting.during).toMatchObject({
      "lobby GetRoom": { room: { settingsSeen: "SETTINGS_SEEN_PART" } },
      "lobby ListRooms": { mine: [{}] },
      "deduction GetChatHistory tavern": { page: {} },
      "deduction GetReplay": { code: "replay_not_found" },
      export: { services: { deduction: {} } },
    });
  });

  const settings = Buffer.from(TableSettings.encode(TableSettings.create({ deck: [Role.CHASSEUR_LG] })).finish());
  test.each([
    [
      "the card ROLE_CHASSEUR_LG",
      (seen) => Object.assign(seen["lobby GetRoom"].room, { settings: settings.toString("base64") }),
    ],
    ["the hidden wolf", (seen) => Object.assign(seen["deduction GetCatalogue"].presets[0], { deck: [Role.GARDE_LG] })],
    ["a replay", (seen) => Object.assign(seen["deduction GetReplay"], { page: {} })],
    ["its result", (seen, { matchId }) => Object.assign(seen["lobby ListMatches"], { matches: [{ matchId }] })],
  ])("a spectator who is given %s", (words, leak) => {
    expect(surveyed(onlooker, leak)).toContainEqual(expect.stringContaining(words));
  });
});

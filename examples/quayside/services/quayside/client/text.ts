import { defineMessages } from "#kit";

/** What the shell and the kit show: the tile, the settings, the windows, the rewards and the refusals. */
export const text = defineMessages({
  en: {
    title: "Quayside",
    tagline: "Four thieves, four piles of fish, and nobody is what they say.",
    players: "2–6 players · Bluffing",
    rules:
      "Lay a card face down on a pile of fish, and claim to be the animal that can reach it. You need not tell the truth. The most fish after the last round win.",
    "setting.turnSeconds": "Seconds to raid",
    "setting.answerSeconds": "Seconds to answer",
    "setting.rounds": "Rounds",
    "setting.teams": "Two teams",
    "window.raid": "Raid",
    "window.answer": "True or fishy?",
    "channel.team0": "Team 1’s whispers",
    "channel.team1": "Team 2’s whispers",
    "quayside.win": "Victory at Quayside",
    "quayside.achievement.straightFace": "Straight face",
    "quayside.achievement.keenNose": "Keen nose",
    "quayside.achievement.cleanPaws": "Clean paws",
    invalid_move: "You cannot make that move now.",
    uneven_teams: "Teams need four or six players.",
  },
});

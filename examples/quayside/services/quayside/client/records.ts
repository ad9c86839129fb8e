import { defineMessages, type GameRecords } from "#kit";

const achievements = defineMessages({
  en: {
    "quayside.achievement.straightFace": "Win a match in which three of your bluffs got by.",
    "quayside.achievement.keenNose": "Catch three bluffs in one match.",
    "quayside.achievement.cleanPaws": "Win a match without a single bluff.",
  },
});

export default { achievements } satisfies GameRecords;

import { defineMessages, type GameRecords } from "#kit";

const records: GameRecords = {
  achievements: defineMessages({
    en: {
      "runes.achievement.victory": "Win a match.",
      "runes.achievement.rival": "Win a match of five turns or more, with no bot.",
      "runes.achievement.melee": "Win a match of four mages.",
      "runes.achievement.unscathed": "Win a match of five turns or more at full health.",
      "runes.void": "Find what opens the Void.",
    },
    fr: {
      "runes.achievement.victory": "Gagnez une partie.",
      "runes.achievement.rival": "Gagnez une partie d’au moins cinq tours, sans robot.",
      "runes.achievement.melee": "Gagnez une partie à quatre mages.",
      "runes.achievement.unscathed": "Gagnez une partie d’au moins cinq tours avec tous vos points de vie.",
      "runes.void": "Trouvez ce qui ouvre le Néant.",
    },
  }),
};

export default records;

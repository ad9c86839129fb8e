import type { Role } from "@orrery/protocol/deduction/v1/table";
import { defineMessages, type GameRecords } from "#kit";
import { roleName } from "./words/roles.ts";

const records: GameRecords = {
  achievements: defineMessages({
    en: {
      "deduction.achievement.village": "Win with the Village.",
      "deduction.achievement.wolves": "Win with the wolves.",
      "deduction.achievement.sect": "Win with the Sect.",
      "deduction.achievement.mayor": "Win while you are the Mayor.",
      "deduction.achievement.last_alive": "Win as the last of your camp alive.",
      "deduction.achievement.full_table": "Finish a match of twelve people or more, with no bot.",
    },
    fr: {
      "deduction.achievement.village": "Gagnez avec le Village.",
      "deduction.achievement.wolves": "Gagnez avec les Loups.",
      "deduction.achievement.sect": "Gagnez avec la Secte.",
      "deduction.achievement.mayor": "Gagnez en étant Maire.",
      "deduction.achievement.last_alive": "Gagnez quand il ne reste que vous dans votre camp.",
      "deduction.achievement.full_table": "Terminez une partie à douze personnes ou plus, sans robot.",
    },
  }),
  roleName: (role) => roleName(role as Role),
};

export default records;

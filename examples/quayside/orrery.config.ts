import type { Config } from "orrery/config";

export default {
  name: "Quayside",
  description: "Steal fish, tell lies, and call your friends on theirs.",
  colours: { accent: "#ffc46b", background: "#06222b" },
  icon: "icon.svg",
  languages: ["en"],
  builtInGames: [],
} satisfies Config;

import type { Config } from "orrery/config";

export default {
  name: "Aloft",
  description: "One balloon, and every hand in sight but your own",
  colours: { accent: "#ffc857", background: "#221a3b" },
  icon: "services/web/icon.svg",
  languages: ["en"],
  builtInGames: [],
  frontEnd: { folder: "services/web/dist", build: "vite build services/web --base ./" },
} satisfies Config;

import { defineGame } from "#kit";
import art from "./art/tile.svg";
import { reasons, text } from "./titles.ts";

export default defineGame({
  tile: { order: 10, art, text },
  screens: {
    "/battle": () => import("./start/start-screen.tsx"),
    "/battle/daily": () => import("./records/daily-screen.tsx"),
    "/battle/compendium": () => import("./guide/compendium-screen.tsx"),
    "/battle/run/:runId": () => import("./run/run-screen.tsx"),
    "/battle/replay/:id": () => import("./replay/replay-screen.tsx"),
  },
  replay: (id) => `/battle/replay/${id}`,
  rules: () => import("./guide/rules-page.tsx"),
  resume: () => import("./records/resume.tsx"),
  today: () => import("./records/today-panel.tsx"),
  records: () => import("./records/records.ts"),
  settings: () => import("./guide/star-charts.tsx").then(({ StarModeChoice }) => ({ default: StarModeChoice })),
  reasons,
  itemKinds: { "card-border": () => import("./cards/border-items.tsx") },
});

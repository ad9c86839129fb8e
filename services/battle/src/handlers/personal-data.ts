import type { Service } from "@orrery/runtime";

import type { Runs } from "./runs.ts";

export function addPersonalData(service: Service, runs: Runs): void {
  const { summoners } = runs;
  service.personalData.add("summoner", {
    async export(playerId) {
      // A run in progress has a secret seed.
      const { active: _, history: __, ...summoner } = await summoners.read(playerId);
      return summoner;
    },
  });
  service.personalData.addStreams("runs", runs.streams, {
    joinedBy: { RunStarted: ({ setup }) => (setup ? [setup.playerId] : []) },
    export: (run, _playerId, rules) => rules.facts(run).summary,
  });
}

import type { Attempt } from "@orrery/protocol/territory/v1/play";
import type { WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Speech } from "../guardians/speech.tsx";
import { t } from "../messages.ts";

/** All the rules that a first quiz needs. It stays through the pass, so that the answers do not move. */
export function Welcome({ world, attempt: { quiz } }: { world: WorldSummary; attempt: Attempt }): JSX.Element | null {
  const [isFirst] = useState(world.builtIn && !world.progress?.completedCells);
  if (!isFirst || !quiz) return null;
  return (
    <div class="territory-welcome">
      <Speech who="captain" isBrief>
        {t.welcomeQuiz(quiz.passMark, quiz.questionCount)}
      </Speech>
    </div>
  );
}

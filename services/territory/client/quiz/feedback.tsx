import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import "./answers.css";
import { PassageView } from "./passage.tsx";

/** What the organiser says of an answer. */
export function Feedback({ marked }: { marked: MarkedQuestion }): JSX.Element | null {
  const feedback = marked.correction?.feedback ?? [];
  if (feedback.length === 0) return null;
  return (
    <div class="territory-feedback">
      {feedback.map((passage, at) => (
        <PassageView key={at} {...passage} enlarges />
      ))}
    </div>
  );
}

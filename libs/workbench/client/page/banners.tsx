import type { JSX } from "preact";
import { Button, Icon, plural } from "#kit";
import type { Problem, Snapshot } from "../../src/snapshot.ts";
import "./banners.css";
import { act, hasStopped } from "./link.ts";
import { stepInWords } from "./words.ts";

/** Whatever keeps the match from going on. */
export function Banners({ bench: { problem, stop, steps, position, match } }: { bench: Snapshot }): JSX.Element {
  const [next, ahead] = [steps[position], steps.length - position];
  if (hasStopped.value) {
    return (
      <p class="banner banner-problem" role="alert">
        The workbench has stopped. This page comes back when it is started again.
      </p>
    );
  }
  return (
    <>
      {problem && <ProblemBanner {...problem} />}
      {next && match && (
        <div class="banner banner-past" role="status">
          {stop ? (
            <p>
              <strong>The replay stopped at step {position + 1}.</strong> {stepInWords(next)}: {stop}
            </p>
          ) : (
            <p>
              <strong>You are {plural(ahead, "step")} back.</strong> The bots and the clock wait, and a move takes the
              place of what came next.
            </p>
          )}
          <Button onClick={() => act({ type: "playOn" })}>Play on from here</Button>
        </div>
      )}
    </>
  );
}

function ProblemBanner({ message, file, line, excerpt }: Problem): JSX.Element {
  return (
    <div class="banner banner-problem" role="alert">
      <h2>
        <Icon name="warning" /> {file ? [file, line].filter(Boolean).join(":") : "Something is wrong"}
      </h2>
      <pre>{message}</pre>
      {excerpt && (
        <pre class="banner-excerpt">
          {excerpt.map((each) => (
            <span key={each.line} data-line={each.line} data-marked={each.line === line}>
              {each.text}
            </span>
          ))}
        </pre>
      )}
    </div>
  );
}

import type { GetTeamResponse } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { Icon, Meter } from "#kit";
import { t } from "./messages.ts";

/** What the team has done between them: a bead for each question, or one meter for everyone's runs. */
export function Goal({ team, news }: { team: GetTeamResponse; news?: string }): JSX.Element | null {
  const { goal, reached, questionCount, members } = team;
  if (goal === 0 || members.length < 2) return null;
  const numbers = Array.from({ length: questionCount }, (_, at) => at + 1);
  const isSolved = (number: number): boolean => members.some(({ solved }) => solved.includes(number));
  const tally =
    questionCount > 0 ? t.solved(reached, goal) : t.gathered(Math.min(100, Math.floor((100 * reached) / goal)));
  return (
    <div class="territory-goal" data-reached={reached >= goal}>
      <Icon name="people" />
      <p role="status">{news ? <b>{news}</b> : tally}</p>
      {questionCount > 0 ? (
        <span
          class="territory-goal-beads"
          role="img"
          aria-label={t.stillOpen(numbers.filter((each) => !isSolved(each)).length)}
        >
          {numbers.map((number) => (
            <i key={number} data-solved={isSolved(number)}>
              {isSolved(number) ? <Icon name="check" /> : number}
            </i>
          ))}
        </span>
      ) : (
        <Meter label={tally} value={Math.min(reached, goal)} max={goal} />
      )}
    </div>
  );
}

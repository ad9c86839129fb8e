import type { FindHuntResponse } from "@orrery/protocol/territory/v1/pupil";
import type { JSX } from "preact";
import { Button, Field, Form, Icon, Loading, language, navigate, Problem, Screen, type ScreenProps } from "#kit";
import { Vista } from "../art/hex.tsx";
import "./class.css";
import { deadlineText } from "./deadline.ts";
import { Entering } from "./entering.tsx";
import { goalAmounts } from "./goal-words.ts";
import { t } from "./messages.ts";
import { pupil } from "./pupil.ts";

interface PinProps {
  readonly tried: string;
  readonly problem: string | undefined;
  onRetry(): void;
}

function PinForm({ tried, problem, onRetry }: PinProps): JSX.Element {
  function submit(typed: string): void {
    // A pasted link ends with its key.
    const key = typed.split("/").at(-1)?.replace(/[\s.]/g, "");
    if (key === tried && key) onRetry();
    else if (key) navigate(`/join/${encodeURIComponent(key)}`, { replace: true });
  }
  return (
    <Screen title={t.title} back="/" width="narrow" class="class-join">
      <Form class="panel stack class-pin-form" onSubmit={(text) => submit(text("pin"))}>
        <Field
          label={t.pin}
          hint={t.pinHint}
          name="pin"
          defaultValue={/^\d+$/.test(tried) ? tried : ""}
          inputMode="numeric"
          autocomplete="off"
          autofocus
        />
        <Problem>{problem}</Problem>
        <Button type="submit" kind="primary" size="large">
          {t.next}
        </Button>
      </Form>
    </Screen>
  );
}

function Invitation({ hunt, pin }: { hunt: FindHuntResponse; pin: string }): JSX.Element {
  const { worldId, name, description, assignment } = hunt;
  return (
    <Screen title={name} hideTitle width="narrow" class="class-join">
      <section class="panel class-invitation">
        <div class="stack">
          <Vista seed={worldId} isRealPlace />
          <p class="eyebrow">{t.invited}</p>
          <h2 dir="auto">{name}</h2>
          {description && (
            <p class="muted" dir="auto">
              {description}
            </p>
          )}
          {assignment && (
            <p class="class-terms small">
              <span>
                <Icon name="flag" /> {t.goal(goalAmounts[assignment.goalKind](assignment.goal))}
              </span>
              {assignment.dueAtMs > 0 && (
                <span>
                  <Icon name="clock" /> {deadlineText(assignment.dueAtMs)}
                </span>
              )}
            </p>
          )}
        </div>
        <Entering hunt={hunt} pin={pin} />
      </section>
    </Screen>
  );
}

/** Open to visitors. `key` is a PIN, a place code or a world's id. */
export default function JoinScreen({ params }: ScreenProps): JSX.Element {
  const { key = "" } = params;
  const hunt = pupil.useQuery("findHunt", key ? { key, language: language.value } : undefined);
  if (!key || hunt.problem) return <PinForm tried={key} problem={hunt.problem} onRetry={hunt.reload} />;
  return hunt.value ? <Invitation hunt={hunt.value} pin={key} /> : <Loading isStale={hunt.isStale} />;
}

import type { JSX } from "preact";
import { ResumeCard } from "#kit";
import art from "../art/tile.svg";
import { text } from "../titles.ts";
import { progressOf, t } from "./messages.ts";
import { useToday } from "./today.ts";

export default function Resume(): JSX.Element | null {
  const run = useToday().value?.active;
  if (!run) return null;
  const about = `${run.daily ? t.daily : t.difficulty(run.difficulty)} · ${progressOf(run)}`;
  return <ResumeCard href={`/battle/run/${run.runId}`} art={art} title={text.title} about={about} />;
}

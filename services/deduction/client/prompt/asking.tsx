import { type Action, type Motion, type Offer, Power } from "@orrery/protocol/deduction/v1/play";
import { type Camp, type District, Role } from "@orrery/protocol/deduction/v1/table";
import type { SeatView } from "@orrery/protocol/deduction/v1/view";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useBack, words } from "#kit";
import type { Village } from "../match/village.ts";
import { isNight } from "../steps.ts";
import { lynchName, powerWords } from "../words/powers.ts";
import { campName } from "../words/roles.ts";
import { districtName, motionText, pseudoName } from "../words/terms.ts";
import { Frame } from "./frame.tsx";
import { t } from "./messages.ts";
import { type Answers, actionsFrom, answersFrom, type Question, questionsFor, withoutGroup } from "./questions.ts";

interface Props {
  readonly village: Village;
  readonly offers: readonly Offer[];
  readonly chosen: readonly Action[];
  readonly pending: boolean;
  /** Before the question's own help. */
  readonly aside?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly isDiscreet?: boolean;
  onChange?(actions: Action[]): void;
  onDone(actions: Action[]): void;
}

/** Walks through the questions of some offers. */
export function Asking(props: Props): JSX.Element | null {
  const { village, offers, chosen, pending, aside, tools, isDiscreet, onChange, onDone } = props;
  const [answers, setAnswers] = useState(() => answersFrom(offers, chosen));
  const [place, setPlace] = useState(0);
  const [objection, setObjection] = useState("");
  const questions = questionsFor(offers, answers);
  const question = questions[Math.min(place, questions.length - 1)];
  useBack(() => setPlace(place - 1), place > 0);
  if (!question) return null;
  const { key, field, group, options, offer } = question;
  const value = question.answer ?? (field === "power" ? options[0] : undefined);
  const isOnMap = field === "target" || field === "district";

  /** `next` finds the question to go to among the new ones. With none left, the choice is final. */
  function update(changed: Answers, next: (questions: Question[]) => number): void {
    const after = questionsFor(offers, changed);
    const nextPlace = next(after);
    setAnswers(changed);
    setObjection("");
    if (after[nextPlace]) {
      setPlace(nextPlace);
      if (JSON.stringify(actionsFrom(after)) !== JSON.stringify(actionsFrom(questions))) onChange?.(actionsFrom(after));
    } else onDone(actionsFrom(after));
  }
  const pick = (option: string): void => update({ ...answers, [key]: option }, () => place);
  const pass = (): void =>
    update(withoutGroup(answers, questions, group), (after) => after.findIndex((each) => each.group > group));
  const optionFor = (seat: SeatView): string => (field === "district" ? seat.district : String(seat.seat));
  const allows = (seat: SeatView): boolean => isOnMap && options.includes(optionFor(seat));
  const passLabel = !isDiscreet ? t.abstain : isNight(village.step.kind) ? t.pass : words.cancel;

  return (
    <Frame
      village={village}
      tools={tools}
      isDiscreet={isDiscreet}
      question={`${key}/${pending}`}
      title={field === "power" ? t.which : (powerWords(offer.power).questions[question.index] ?? "")}
      help={
        <>
          {objection} {aside} {helpFor(question, village)}
        </>
      }
      picker={{
        seat: field === "target" && value ? Number(value) : undefined,
        district: field === "district" ? (value as District) : undefined,
        allows,
        onSeat: (seat) =>
          allows(seat)
            ? pick(optionFor(seat))
            : setObjection(isOnMap ? t.notAllowed(village.name(seat.seat)) : t.useList),
        onDistrict: (district) => field === "district" && pick(district),
      }}
      controls={{
        placeholder: isOnMap ? t.tapMap : t.choose,
        options: options.map((option) => ({ value: option, label: optionLabel(question, option, village) })),
        value,
        onPick: pick,
        second:
          questions[place - 1]?.group === group
            ? { label: words.back, onClick: () => setPlace(place - 1) }
            : { label: passLabel, onClick: pass },
        main: {
          label: place < questions.length - 1 ? t.next : t.confirm,
          pending,
          // Never disabled: some questions open with an answer, and a lit button would tell which.
          onClick: () =>
            value === undefined ? setObjection(t.chooseFirst) : update({ ...answers, [key]: value }, () => place + 1),
        },
      }}
    />
  );
}

function optionLabel({ field }: Question, option: string, village: Village): string {
  switch (field) {
    case "power":
      return powerWords(option as Power).name;
    case "target":
      return village.name(Number(option));
    case "district":
      return districtName(option as District);
    case "pseudo":
      return pseudoName(option);
    case "camp":
      return campName(option as Camp);
    case "motion":
      return motionText(option as Motion);
    case "lynch":
      return lynchName(Number(option));
  }
}

function helpFor({ offer, field, options }: Question, village: Village): string {
  const { power, targets } = offer;
  if (field === "power" && options.length > 1)
    return `${options.map((each) => powerWords(each as Power).name).join(" · ")}. ${t.whichHelp}`;
  if (power === Power.SUSPECT && !isNight(village.step.kind)) return t.noteHelp;
  const usesLeft = village.view.me?.powers.find((held) => held.power === power)?.usesLeft;
  return [
    power === Power.ATTACK && packBallots(village),
    (power === Power.HEAL || power === Power.CORRUPT) && t.dying(village.names(targets)),
    power === Power.SHOOT && village.view.me?.card?.role === Role.CHASSEUR_LG ? t.wolfShot : powerWords(power).help,
    usesLeft !== undefined && t.usesLeft(usesLeft),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The viewer's allies, each with their ballot so far. Empty for a wolf who is alone. */
export function packBallots({ view, name, names }: Village): string {
  const ballots = (view.me?.allies ?? []).map((ally) => {
    const targets = view.prompt?.allyChoices.find(({ seat }) => seat === ally)?.action?.targets;
    return targets ? `${name(ally)} → ${names(targets)}` : name(ally);
  });
  return ballots.length > 0 ? t.pack(ballots.join(" · ")) : "";
}

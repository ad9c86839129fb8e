import { AttemptStatus, Difficulty } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { answerTo } from "../../test/answers.ts";
import { EVERY_KIND, written } from "../../test/every-kind.ts";
import { quizLeaks, ticketLeaks } from "../../test/leaks.ts";
import { Trip } from "../../test/trip.ts";
import { attemptSketch, worded } from "./attempt-view.ts";
import { pinQuestion } from "./shuffling.ts";
import { ticketView } from "./ticket-view.ts";

const ALL = Object.values(EVERY_KIND);
const asking = (questions, plan = {}) =>
  new Trip("a b", {
    questions,
    plan: (cell) => ({
      ...plan,
      quizOnly: true,
      cells: [{ cellId: cell("a"), questionIndexes: [...questions.keys()] }],
    }),
  });
const quizOf = (trip) => worded(attemptSketch(trip.attempt), trip.world.syllabus.bank, "en").quiz;
const answer = (trip, given) => trip.when({ type: "AnswerQuestion", ...trip.step, ...given });

function play(isRight) {
  const trip = asking(ALL).start("a");
  const sent = ALL.map((question, answered) => {
    const quiz = quizOf(trip.after({ type: "NextQuestion", ...trip.step }));
    answer(trip, answerTo(question, quiz.question, isRight));
    return { quiz, answered };
  });
  return { trip, sent, marked: quizOf(trip).marked };
}

function download(trip) {
  const { issued } = trip.after({ type: "IssueTicket", world: trip.world }).state.tickets.at(-1);
  const ticket = ticketView(trip.viewing, issued);
  const result = { playerId: "ada", ticketId: ticket.ticketId, number: 1, cellId: trip.cell("a") };
  const worlds = { world: trip.world, ticketWorld: trip.world };
  const send = (answers) =>
    trip.when({ type: "CountOffline", ...result, ...worlds, difficulty: Difficulty.NORMAL, answers });
  return { ticket, send };
}

test.for([true, false])("every kind is marked, and tells its key only then: %s", (isRight) => {
  const { trip, sent, marked } = play(isRight);
  expect(marked.map(({ right }) => right)).toEqual(ALL.map(() => isRight));
  expect(trip.attempt.status).toBe(isRight ? AttemptStatus.PASSED : AttemptStatus.FAILED);
  expect(quizLeaks({ sent, marked })).toEqual([]);
  const [choice, , typed, number, , ordering] = marked;
  expect(choice.correction.feedback).toEqual([{ text: "It is \\(3^2\\)." }]);
  expect([typed, number].map(({ correction }) => correction.key.parts)).toEqual([
    [{ text: "Lima" }],
    [{ text: "-2.5" }],
  ]);
  expect(ordering.correction.key.parts.map((part) => ordering.choices[part.choice])).toEqual([
    "Ant",
    "Mouse",
    "Dog",
    "Whale",
  ]);
});

test("no event holds a word of a key, or of what was typed", () => {
  expect(JSON.stringify(play(true).trip.history)).not.toMatch(/Lima|"web"|-2\.5/);
});

test("each kind has the time that it needs, which the offer adds up, and the same highest score", () => {
  const { trip, sent } = play(true);
  const times = sent.map(({ quiz }) => quiz.question.timeLimitMs / 1000);
  expect(times).toEqual([20, 30, 40, 60, 50, 60, 100]);
  const offer = asking(ALL).intro("a").offers[1];
  expect([offer.durationMs, offer.maxScore]).toEqual([360_000, trip.attempt.score.total]);
  const slow = asking([{ ...EVERY_KIND.typed, seconds: 300 }]).start("a", Difficulty.HARD);
  expect(slow.attempt.open.dueAtMs - slow.nowMs).toBe(300_000);
  slow.whenDue().thenIncludes({ type: "QuestionMarked", right: false });
  expect(quizOf(slow).marked[0]).toMatchObject({ response: undefined, correction: { feedback: [expect.anything()] } });
});

const parts = (...each) => ({ response: { parts: each, language: "" } });

test.for([
  ["typed", { choice: 0 }],
  ["typed", parts({ choice: 0 })],
  ["typed", parts({ text: "a".repeat(201) })],
  ["typed", parts({ text: "Quito" }, { text: "Lima" })],
  ["selectAll", parts()],
  ["selectAll", parts({ choice: 1 }, { choice: 1 })],
  ["selectAll", parts({ choice: 4 })],
  ["matching", parts({ choice: 0 }, { choice: 1 })],
  ["ordering", parts({ choice: 0 }, { choice: 0 }, { choice: 1 }, { choice: 2 })],
  ["gaps", parts({ text: "spider" }, {}, {}, {})],
  ["gaps", parts({}, {}, {}, { choice: 2 })],
])("what is no answer to %s is refused, online and offline, and costs nothing: %#", ([kind, given]) => {
  const trip = asking([EVERY_KIND[kind]]);
  download(trip).send([given]).thenRefused("invalid_answers");
  answer(trip.start("a"), given).thenRefused("invalid_response");
  answer(trip, answerTo(EVERY_KIND[kind], quizOf(trip).question)).thenIncludes({ type: "QuestionMarked", right: true });
});

test("one choice may come as a response, but not two", () => {
  const trip = asking([EVERY_KIND.choice]).start("a");
  answer(trip, parts({ choice: 0 }, { choice: 1 })).thenRefused("invalid_choice");
  answer(trip, parts(answerTo(EVERY_KIND.choice, quizOf(trip).question))).thenIncludes({
    type: "QuestionMarked",
    right: true,
    bankChoice: 0,
  });
});

test("every kind is marked on return from a ticket, which has its key only for marking on the device", () => {
  const trip = asking(ALL);
  const { ticket, send } = download(trip);
  expect(ticketLeaks(ticket)).toEqual([]);
  const answers = ALL.map((question, at) => answerTo(question, ticket.questions[at], at !== 1));
  send(answers.with(2, {}));
  const marks = trip.history.flatMap((event) => (event.type === "QuestionMarked" ? event.right : []));
  expect(marks).toEqual([true, false, false, true, true, true, true]);
  expect(ticketLeaks({ ...download(asking(ALL, { deviceMarking: true })).ticket, deviceMarking: false })).toHaveLength(
    7,
  );
});

test("another key makes the very same ticket: no length, time or identity tells it", () => {
  const rekeyed = [
    { ...EVERY_KIND.selectAll, correctChoices: [0, 2, 3] },
    written({ ask: "Capital of Peru?", typed: ["A far longer name"] }),
    written({ ask: "How cold is it?", number: 1e6, unit: "°C" }),
    JSON.parse(JSON.stringify(EVERY_KIND.matching).replaceAll('"choice":0', '"choice":2')),
    JSON.parse(JSON.stringify(EVERY_KIND.gaps).replaceAll("[0]", "[1]").replace("web", "hammock")),
  ];
  const { selectAll, typed, number, matching, gaps } = EVERY_KIND;
  expect(download(asking(rekeyed)).ticket).toEqual(download(asking([selectAll, typed, number, matching, gaps])).ticket);
});

test.for(["ordering", "matching"])("%s comes in every order alike, whatever the Codex or the question asks", (kind) => {
  const { choices, ...rest } = EVERY_KIND[kind];
  const pin = (listed, seed) =>
    pinQuestion(
      { index: 0, question: { ...rest, choices: listed, keepOrder: true } },
      { codex: true, shuffle: new Random(`${seed}`) },
    );
  const three = choices.slice(0, 3);
  const orders = Map.groupBy(Array(600).keys(), (seed) => pin(three, seed).order.join(""));
  expect([...orders.values()].map(({ length }) => Math.abs(length - 100) < 30)).toEqual(Array(6).fill(true));
  expect(pin(three, 0).identity).toBe(pin(three.toReversed(), 0).identity);
});

import { checkGame } from "@orrery/match/check";
import { refuse } from "@orrery/rules";
import { describe, expect, test } from "vitest";
import { game as starter } from "../../libs/starter/src/rules/game.ts";
import { cards, dice, guards, lanterns, sum, upTo, wolves } from "./games.ts";
import { expectCaught, expectSound } from "./harness.ts";

const showing = (game, more) => ({
  view: (state, viewer) => ({ ...game.view(state, viewer), ...more(state, viewer) }),
});
const refusing = (game, refusal) => ({ decide: (...given) => refusal(...given) || game.decide(...given) });
const total = showing(dice, ({ hands }) => ({ total: sum(hands.flat()) }));
const lateTotal = showing(dice, ({ hands, turn }) => ({ total: turn > 1 ? sum(hands.flat()) : 0 }));
const small = (cards) => cards.map((card) => card % 4);
const keptFrom = ({ hands, isCalled }, { sees }) => hands.filter((_, at) => !isCalled && !sees(at));

describe("no alarm is raised by", () => {
  test.each([
    ["a showdown or a peek", dice],
    ["cards that are played or taken face up", cards],
    ["hints, where you see every hand but your own", lanterns],
    ["wolves who know each other, a draw for who begins, or an open roll", wolves],
    ["partners who share a secret", guards],
    [
      "partners who see each other's sealed cards",
      {
        ...starter,
        seats: { min: 4, max: 4, againstBots: 4 },
        view: (state, { seat, sees }) => starter.view(state, { seat, sees: (at) => sees(at) || sees((at + 2) % 4) }),
      },
    ],
    ["what the author reveals on purpose", { ...dice, ...total, secrets: { revealedBy: ["total"] } }],
    ["declared secrets that are kept", { ...dice, secrets: { keptFrom, revealedBy: ["peek"] } }],
  ])("%s", (_, game) => expectSound(game));

  const declared = {
    ...lanterns,
    view: ({ hands, played }, { seat }) => ({ played, hand: hands[(seat + 1) % hands.length] }),
    legalMoves: () => upTo(3).map((slot) => ({ slot })),
    secrets: { keptFrom: ({ hands }, { seat }) => hands.filter((_, at) => at === (seat ?? at)) },
  };

  test("a small card that is played face up, by its place in a declared hand", () => {
    const start = (...given) => lanterns.start(...given).map((deal) => ({ ...deal, hands: deal.hands.map(small) }));
    expectSound({ ...declared, start }, { matches: 30 });
  });

  test("a card that the rules pick from a declared hand, while another stays in it", () => {
    function decide(state, seat) {
      const firstEven = state.hands[seat].findIndex((card) => card % 2 === 0);
      return lanterns.decide(state, seat, { slot: Math.max(0, firstEven) });
    }
    expectSound({ ...declared, decide, legalMoves: () => [{ slot: 0 }] });
  });
});

describe("a view is caught showing", () => {
  test.each([
    ["a sum", dice, total, /has total =/],
    ["one field without `sees`", dice, showing(dice, ({ hands }) => ({ first: hands[0][0] })), /has first =/],
    [
      "a sort order",
      dice,
      showing(dice, ({ hands }) => ({ order: upTo(hands.length).sort((a, b) => hands[a][0] - hands[b][0]) })),
      /has order\[/,
    ],
    [
      "a length",
      cards,
      showing(cards, ({ hands }) => ({ backs: hands.map((hand) => hand.filter((card) => card > 15).map(() => 0)) })),
      /has backs\[/,
    ],
    [
      "something of a card played face down",
      cards,
      showing(cards, ({ faceDown }) => ({ isHigh: faceDown.map((card) => card > 15) })),
      /If seat \d plays .* has isHigh/,
    ],
    ["the order of the deck", cards, showing(cards, ({ deck }) => ({ deck })), /has deck\[/],
    [
      "a player something of their own hidden hand",
      lanterns,
      showing(lanterns, ({ hands }, { seat }) => ({ hasLowCard: hands[seat]?.some((card) => card < 8) })),
      /has hasLowCard/,
    ],
    [
      "the wolves to the sheep",
      wolves,
      showing(wolves, ({ roles }) => ({ pack: upTo(roles.length).filter((at) => roles[at] === "wolf") })),
      /has pack/,
    ],
    ["a sealed card to everyone", starter, showing(starter, ({ places }) => ({ places })), /has places\[\d\]\.sealed/],
    [
      "a declared secret late in the match",
      { ...dice, secrets: { keptFrom, revealedBy: ["peek"] } },
      lateTotal,
      /has total =/,
    ],
  ])("%s", (_, game, mistake, message) => void expectCaught(game, mistake, { kind: "leak", message }));

  test("a secret that the deal itself has summed up", () => {
    const start = (...given) => dice.start(...given).map((deal) => ({ ...deal, total: sum(deal.hands.flat()) }));
    const mistake = { start, ...showing(dice, ({ total }) => ({ total })) };
    const { script } = expectCaught(dice, mistake, { kind: "leak", message: /has total =/ });
    expect(script).toMatchObject({ seats: 2, steps: [] });
  });

  test("everybody a field that was hidden when the game was recorded", () => {
    const { recording } = checkGame(dice, { matches: 12 });
    const { fault } = checkGame({ ...dice, ...showing(dice, ({ hands }) => ({ hands })) }, { matches: 12, recording });
    expect(fault.message).toContain("hands[][] used to be hidden");
  });
});

test("a hand that no view has ever hidden is listed as dealt face up, and is a leak once it is declared", () => {
  const open = { ...dice, view: ({ hands }) => ({ hands }) };
  expect(checkGame(open, { matches: 2 })).toMatchObject({ hidden: [], faceUp: ["hands[][]"] });
  expect(checkGame({ ...open, secrets: { keptFrom } }).fault.message).toMatch(/has hands\[/);
});

describe("a secret is caught in", () => {
  test("a refusal's code", () => {
    const sound = { ...starter, bot: ({ hand }) => ({ card: hand[0] }) };
    const isTaken = ({ places }, _seat, { card }) => card === 5 && places.some(({ sealed }) => sealed === 4);
    const mistake = refusing(
      sound,
      (...given) => isTaken(...given) && given[0].prizes.length > 1 && refuse("taken", "No."),
    );
    expectCaught(sound, mistake, { kind: "leak", message: /gets .*taken/ });
  });

  test("a refusal's message, of a deck that no view shows", () => {
    const mistake = refusing(
      starter,
      ({ prizes }, _seat, { card }) => card > 5 && refuse("invalid_card", `Next: ${prizes[1]}`),
    );
    expectCaught(starter, mistake, { kind: "leak", message: /in a shuffle, seat \d's move .*Next/ });
  });

  test("who is waited for, although the view repeats it", () => {
    function decide(state, seat, move, context) {
      const [event] = guards.decide(state, seat, move, context).events;
      return { accepted: true, events: [{ ...event, asked: event.asked.filter((at) => state.cards[at] === "guard") }] };
    }
    const { script } = expectCaught(guards, { decide }, { kind: "leak", message: /`waiting` is/ });
    expect(script.steps).toHaveLength(1);
  });

  test("a window's name", () => {
    const window = ({ roles, turn }) => ({ name: turn > 0 ? roles[0] : "" });
    expectCaught(wolves, { window }, { kind: "leak", message: /`window` is/ });
  });

  test("a chat's channels", () => {
    const chat = ({ roles }) => [{ channel: `pack${roles.indexOf("wolf")}`, canPost: false }];
    expectCaught(wolves, { chat }, { kind: "leak", message: /has the channels/ });
  });
});

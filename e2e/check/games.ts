// Small games with no fault, each with another kind of secret.
import { sketch } from "./harness.ts";

export const upTo = (count) => [...Array(count).keys()];
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const from1 = (count) => upTo(count).map((each) => each + 1);
const dealt = (deck, seats, each) => ({
  hands: upTo(seats).map((seat) => deck.slice(seat * each, (seat + 1) * each)),
  deck: deck.slice(seats * each),
});
const masked = (hands, sees) => hands.map((hand, at) => hand.map((card) => (sees(at) ? card : 0)));

/** Two hidden dice each. A call shows them all, and a peek shows one seat's total to one player. */
export const dice = sketch({
  deal: (seats, random) => ({
    hands: upTo(seats).map(() => [random.between(1, 6), random.between(1, 6)]),
    peeked: [],
    isCalled: false,
  }),
  legalMoves: () => [{ kind: "pass" }, { kind: "peek" }, { kind: "call" }],
  move: ({ peeked }, seat, { kind }) =>
    ({ pass: {}, peek: { peeked: [...peeked, seat] }, call: { isCalled: true } })[kind],
  view: ({ hands, peeked, isCalled }, { seat, sees }) => ({
    hands: masked(hands, (at) => isCalled || sees(at)),
    peek: peeked.includes(seat) ? sum(hands[(seat + 1) % hands.length]) : 0,
  }),
});

/** Play a card face up or face down, and draw another from the deck or the open market. */
export const cards = sketch({
  deal(seats, random) {
    const [first, second, ...deck] = random.shuffled(from1(30));
    return { ...dealt(deck, seats, 3), market: [first, second], played: [], faceDown: upTo(seats).map(() => 0) };
  },
  legalMoves: ({ hand, market }) =>
    hand.flatMap((card) => [0, ...market].flatMap((take) => [true, false].map((isOpen) => ({ card, take, isOpen })))),
  move({ hands, deck: [top, ...deck], market, played, faceDown }, seat, { card, take, isOpen }) {
    if (!hands[seat].includes(card) || (take && !market.includes(take))) return "invalid_card";
    return {
      ...{ deck, market: market.map((each) => (each === take ? top : each)) },
      hands: hands.with(
        seat,
        [...hands[seat].filter((each) => each !== card), take || top].sort((a, b) => a - b),
      ),
      ...(isOpen ? { played: [...played, card] } : { faceDown: faceDown.with(seat, card) }),
    };
  },
  view: ({ hands, market, played, faceDown }, { seat, sees }) => ({
    ...{ market, played, hand: hands[seat] ?? [], hands: masked(hands, sees) },
    faceDown: faceDown.map((card, at) => (sees(at) ? card : Math.sign(card) * 99)),
    playable: hands[seat]?.filter((card) => card > market[0]),
  }),
});

/** Everybody sees every hand but their own, and a hint tells the next seat which of its cards are even. */
export const lanterns = sketch({
  deal: (seats, random) => ({ ...dealt(random.shuffled(from1(24)), seats, 3), played: [], hinted: [] }),
  legalMoves: () => [{ slot: -1 }, ...upTo(3).map((slot) => ({ slot }))],
  move({ hands, deck: [top, ...deck], played, hinted }, seat, { slot }) {
    if (slot < 0) return { hinted: [...hinted, ...hands[(seat + 1) % hands.length]] };
    return { deck, hands: hands.with(seat, hands[seat].with(slot, top)), played: [...played, hands[seat][slot]] };
  },
  view: ({ hands, deck, played, hinted }, { seat }) => ({
    played,
    hands: masked(hands, (at) => at !== seat),
    isEven: hands.map((hand) => hand.map((card) => hinted.includes(card) && card % 2 === 0)),
    unseen: [...deck, ...(hands[seat] ?? [])].sort(),
  }),
});

/** Two wolves know each other. A random seat begins, and an open roll pays hidden coins. */
export const wolves = sketch({
  seats: { min: 3, max: 5, againstBots: 4 },
  deal: (seats, random) => ({
    roles: random.shuffled(upTo(seats).map((seat) => (seat < 2 ? "wolf" : "sheep"))),
    first: random.below(seats),
    coins: upTo(seats).map(() => 0),
    roll: 0,
  }),
  toMove: ({ turn, seats, first }) => [(first + turn) % seats],
  legalMoves: () => upTo(3).map((target) => ({ target })),
  move({ coins }, seat, _move, { random }) {
    const roll = random.between(1, 6);
    return { roll, coins: coins.with(seat, coins[seat] + 10 * Math.ceil(roll / 2)) };
  },
  view: ({ roles, coins, roll, first, turn, seats }, { seat, sees }) => ({
    roll,
    isMyTurn: (first + turn) % seats === seat,
    roles: roles.map((role, at) => (sees(at) ? role : "")),
    coins: coins.map((own, at) => (sees(at) ? own : 0)),
    pack: roles[seat] === "wolf" ? upTo(seats).filter((at) => roles[at] === "wolf") : [],
  }),
  chat: ({ roles }, { seat }) => (roles[seat] === "wolf" ? [{ channel: "pack", canPost: true }] : []),
});

/** Partners see each other's card. After each move, every other seat is asked whether it blocks. */
export const guards = sketch({
  seats: { min: 4, max: 4, againstBots: 4 },
  deal: (_seats, random) => ({
    cards: random.shuffled(["guard", "guard", "thief", "fool", "king"]),
    asked: [],
    acts: 0,
  }),
  toMove: ({ acts, asked }) => (asked.length > 0 ? asked : [acts % 4]),
  legalMoves: () => upTo(4).map((target) => ({ target })),
  move: ({ acts, asked }, seat) =>
    asked.length > 0
      ? { asked: asked.filter((at) => at !== seat) }
      : { acts: acts + 1, asked: upTo(4).filter((at) => at !== seat) },
  view: ({ cards, asked }, { seat, sees }) => ({
    asked,
    cards: upTo(4).map((at) => (sees(at) ? cards[at] : "")),
    partner: seat === undefined ? "" : cards[(seat + 2) % 4],
  }),
});

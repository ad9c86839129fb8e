import { CHECKOUT } from "@orrery/local";
import { afterAll, expect, test } from "vitest";
import { GAMES } from "../../crowd/games.ts";
import { Bench } from "../bench.ts";
import { readOptions } from "../options.ts";
import { Population } from "../players/population.ts";
import { watchStep } from "../players/step.ts";
import { Town } from "../players/town.ts";
import { playRound, SHARED_SERVICES } from "./round.ts";
import { seatTables } from "./tables.ts";

const options = readOptions(["--seconds", "1", "--checkout", CHECKOUT]);
const bench = new Bench("test", options, { signal: new AbortController().signal, say() {} });
afterAll(() => bench[Symbol.asyncDispose]());
const games = Object.keys(GAMES);
const services = [...SHARED_SERVICES, ...games];
const platform = await bench.platform({ services }, options.checkout);
const [url] = platform.gatewayUrls;

test("a round plays its matches to their end, and counts what they cost", async () => {
  const game = games.find((name) => GAMES[name].seats > 1);
  using tables = await seatTables(url, game, 2 * GAMES[game].seats);
  const round = await playRound(platform, game, tables, 1);
  expect(round.matches).toBe(2);
  expect(round.moves).toBeGreaterThan(2 * GAMES[game].seats);
  expect(round.bytesPerMatchByTable[`${game}.events`]).toBeGreaterThan(0);
  if (process.platform === "linux") expect(round.cpuMicroseconds[game]).toBeGreaterThan(0);
});

test("people gather, talk and move in every game", async () => {
  using populations = new DisposableStack();
  const everyone = games.map((game) => populations.use(new Population(url, game)));
  await Promise.all(everyone.map((population) => population.growTo(1, 0)));
  const [people, asked] = [everyone.flatMap(({ all }) => all), new Set()];
  for (const person of people) {
    const ask = person.ask.bind(person);
    person.pause = async () => performance.now();
    person.ask = (service, method, ...rest) => ask(service, method, ...rest).finally(() => asked.add(method));
  }
  const isDone = () => asked.has("sendChat") && asked.has("leaveRoom") && people.every(({ moves }) => moves > 0);
  await Promise.race([...everyone.map(({ failure }) => failure), expect.poll(isDone, { timeout: 100_000 }).toBe(true)]);
});

test("a step counts the people of every thread", async () => {
  const some = games.slice(0, 2);
  await using town = new Town(url, some);
  await town.growTo(some.length, 0);
  const step = await watchStep(bench, platform, services, town);
  expect(step.players).toBe(some.reduce((sum, game) => sum + GAMES[game].seats, 0));
});

import { Ending, type News, Voyage } from "@orrery/protocol/aloft/v1/game";

export const VOYAGES = [
  { voyage: Voyage.FOOTHILLS, title: "Foothills", about: "Easy, 12 legs" },
  { voyage: Voyage.HIGH_PASS, title: "High Pass", about: "Hard, 16 legs" },
  { voyage: Voyage.TEMPEST, title: "Tempest", about: "Cruel, 20 legs" },
];

export const ENDINGS: Record<Ending, string> = {
  [Ending.UNSPECIFIED]: "The flight was called off",
  [Ending.ARRIVED]: "You all made it across!",
  [Ending.WRECKED]: "The balloon is down",
  [Ending.ADRIFT]: "The crew fell asleep",
};

export const signed = (lift: number): string => (lift > 0 ? `+${lift}` : String(lift).replace("-", "−"));

export function tell({ of: news }: News, nameOf: (seat: number) => string): string {
  if (!news) return "";
  const who = nameOf(news.value.seat);
  switch (news.$case) {
    case "flashed": {
      const { signal, to, answers } = news.value;
      const whom = nameOf(to).replace(/^You$/, "you");
      const yes = answers.filter(Boolean).length;
      return `${who} flashed ${signal?.name} at ${whom}: ${yes} ${yes === 1 ? "card" : "cards"} said yes.`;
    }
    case "rested":
      return `${who} kept the lantern.`;
    case "flown": {
      const { lift, torn, caught } = news.value;
      return `${who} flew ${signed(lift)}${torn ? " and tore the balloon!" : caught ? " and caught a lantern!" : "."}`;
    }
    case "dozed":
      return `${who} ran out of time, and passed.`;
  }
}

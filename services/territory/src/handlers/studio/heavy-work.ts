import { unavailable } from "@orrery/protocol";
import { FairQueue } from "@orrery/runtime";

/** Each holds a whole file or a whole world in memory. */
const heavyWork = new FairQueue({
  slots: 4,
  slotsEach: 1,
  maxWaiting: 200,
  refusal: () => unavailable("Many worlds are being worked on. Try again."),
});

/** An organiser does one such thing at a time. */
export function heavy<Given extends unknown[], Response>(
  handler: (...given: Given) => Promise<Response>,
): (...given: Given) => Promise<Response> {
  return (...given) => heavyWork.run(() => handler(...given));
}

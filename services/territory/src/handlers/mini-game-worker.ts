import { replay, type Setup } from "../shared/index.ts";

export default function replayTask({ setup, inputs }: { setup: Setup; inputs: Uint8Array }): ReturnType<typeof replay> {
  return replay(setup, inputs);
}

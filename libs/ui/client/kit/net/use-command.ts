import { isRefusal, newCommandId } from "@orrery/sdk";
import { useRef, useState } from "preact/hooks";
import type { Wording } from "../text/messages.ts";
import { explain } from "../text/refusals.ts";
import { toast } from "../ui/toasts.tsx";

export interface Command<Input, Output> {
  /** Resolves with the response, or with undefined once a refusal has been shown. A double tap counts once. */
  run(request: Input): Promise<Output | undefined>;
  readonly pending: boolean;
  /** The request under way, to tell which of several buttons is waiting. */
  readonly request: Input | undefined;
  /** The last refusal, in the player's words, and its code. */
  readonly problem: string | undefined;
  readonly code: string | undefined;
}

export interface CommandOptions {
  /** The screen shows `problem` itself, so no toast does. */
  readonly inline?: boolean;
}

export function useCommand<Input, Output>(
  send: (request: Input, commandId: string) => Promise<Output>,
  refusals: Wording | undefined,
  { inline = false }: CommandOptions = {},
): Command<Input, Output> {
  const [error, setError] = useState<unknown>(undefined);
  const [request, setRequest] = useState<Input | undefined>(undefined);
  const underWay = useRef(new Map<string, Input>()).current;
  // When no answer came, trying again must settle that command rather than make a second one.
  const unsettled = useRef<{ body: string; commandId: string } | undefined>(undefined);

  async function run(input: Input): Promise<Output | undefined> {
    const body = JSON.stringify(input);
    if (underWay.has(body)) return undefined;
    const commandId = unsettled.current?.body === body ? unsettled.current.commandId : newCommandId();
    unsettled.current = undefined;
    underWay.set(body, input);
    setRequest(input);
    setError(undefined);
    try {
      return await send(input, commandId);
    } catch (refusal) {
      if (isRefusal(refusal, "unavailable")) unsettled.current = { body, commandId };
      setError(refusal);
      // The welcome screen explains an ended session.
      if (!inline && !isRefusal(refusal, "unauthenticated")) toast(explain(refusal, refusals), "bad");
      return undefined;
    } finally {
      underWay.delete(body);
      setRequest([...underWay.values()].at(-1));
    }
  }

  return {
    run,
    request,
    pending: request !== undefined,
    problem: error === undefined ? undefined : explain(error, refusals),
    code: isRefusal(error) ? error.code : undefined,
  };
}

import { useCallback, useState } from "react";

interface Task {
  readonly isBusy: boolean;
  /** Why the last one failed. Orrery's refusals are worded for players. */
  readonly error: string;
  run(work: Promise<unknown>): void;
}

export function useTask(): Task {
  const [state, setState] = useState({ isBusy: false, error: "" });
  const run = useCallback((work: Promise<unknown>) => {
    setState({ isBusy: true, error: "" });
    work.then(
      () => setState({ isBusy: false, error: "" }),
      ({ message }: Error) => setState({ isBusy: false, error: message }),
    );
  }, []);
  return { ...state, run };
}

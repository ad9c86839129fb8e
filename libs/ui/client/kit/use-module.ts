import { useEffect, useState } from "preact/hooks";

type Loader<Value> = () => Promise<{ default: Value }>;

/** A module's default export, once it is fetched. It is for extras: one that cannot be fetched stays undefined. */
export function useModule<Value>(load: Loader<Value> | undefined): Value | undefined {
  const [fetched, setFetched] = useState<{ load: Loader<Value>; value: Value } | undefined>(undefined);
  useEffect(() => {
    load?.().then(
      (module) => setFetched({ load, value: module.default }),
      () => {},
    );
  }, [load]);
  return fetched?.load === load ? fetched?.value : undefined;
}

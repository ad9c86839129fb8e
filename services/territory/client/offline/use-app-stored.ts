import { useEffect, useState } from "preact/hooks";

/** Whether the client would load without the server. A service worker becomes active once it has stored every file. */
export function useAppStored(): boolean {
  const [isStored, setStored] = useState(Boolean(navigator.serviceWorker?.controller));
  useEffect(() => {
    void navigator.serviceWorker?.ready.then(() => setStored(true));
  }, []);
  return isStored;
}

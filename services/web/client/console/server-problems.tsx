import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { defineMessages, formatList, Problem, serverAddress } from "#kit";

interface ServerProblem {
  readonly service: string;
  readonly problem: string;
}

const POLL_MS = 3000;

const t = defineMessages({
  en: {
    problems: {
      disk_full: "The database has no space left on its disk.",
      read_only: "The database is read-only.",
      unreachable: "The database is not answering.",
      failing: "The database fails with an error.",
    } as Record<string, string>,
    reportedBy: (services: readonly string[]) => `Reported by ${formatList(services)}.`,
  },
  fr: {
    problems: {
      disk_full: "Le disque de la base de données est plein.",
      read_only: "La base de données est en lecture seule.",
      unreachable: "La base de données ne répond pas.",
      failing: "La base de données renvoie une erreur.",
    },
    reportedBy: (services) => `Signalé par ${formatList(services)}.`,
  },
});

/** From the gateway's public status, since nobody can be signed in while the database is down. */
export function ServerProblems(): JSX.Element {
  const [found, setFound] = useState<readonly ServerProblem[]>([]);
  useEffect(() => {
    const ask = (): Promise<void> =>
      fetch(serverAddress("status"))
        .then(async (response) => setFound((await response.json()).problems ?? []))
        // The shell says when the gateway itself is out of reach.
        .catch(() => setFound([]));
    const timer = setInterval(ask, POLL_MS);
    void ask();
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      {Object.entries(t.problems).map(([code, words]) => {
        const services = found.filter(({ problem }) => problem === code).map(({ service }) => service);
        return <Problem key={code}>{services.length > 0 && `${words} ${t.reportedBy(services)}`}</Problem>;
      })}
    </>
  );
}

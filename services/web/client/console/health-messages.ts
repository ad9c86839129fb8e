import { FaultOutcome } from "@orrery/protocol/platform/v1/admin";
import { defineMessages, formatList, formatNumber, plural } from "#kit";

export const t = defineMessages({
  en: {
    allWell: "Every service is working and up to date.",
    attention: (services: readonly string[]) => `Needs attention: ${formatList(services)}.`,
    stale: "The console’s service does not answer, so these figures are old.",
    conditions: { well: "Healthy", behind: "Behind", troubled: "Needs attention", down: "Down" },
    replicas: "Replicas",
    share: (part: number, whole: number) => `${formatNumber(part)} of ${formatNumber(whole)}`,
    events: "Events",
    relayLag: "Relay lag",
    consumerLag: "Consumer lag",
    projectionLag: "Projection lag",
    lateTimers: "Late timers",
    silent: (address: string) => `${address} does not answer.`,
    trouble: (address: string, problem: string) => `${address}: ${problem}`,
    rebuild: "Rebuild",
    rebuildOf: (service: string) => `Rebuild ${service}`,
    rebuildAbout: "Its read models, snapshots and timers are made again from its log. Play goes on meanwhile.",
    rebuilding: (task: string): string =>
      task.startsWith("read model")
        ? `Rebuilding the ${task}`
        : task
          ? "Rebuilding snapshots and timers"
          : "Rebuilding",
    rebuilt: (when: string) => `Rebuilt ${when}`,
    rebuildFailed: (when: string) => `The rebuild of ${when} did not finish. Start it again.`,
    parked: (service: string, count: number) => `${plural(count, "parked event")} in ${service}`,
    parkedAbout: "Handling failed. Retry once the cause is mended.",
    origin: (source: string, sequence: number) => `Event ${formatNumber(sequence)} of ${source}`,
    faults: (service: string) => `Faults in the rules of ${service}`,
    faultOutcomes: {
      [FaultOutcome.PLAYED_ON]: "Play went on",
      [FaultOutcome.ABORTED]: "The match was ended",
      [FaultOutcome.STUCK]: "The match is stuck",
    } as Partial<Record<FaultOutcome, string>>,
    seat: (seat: number) => `seat ${seat}`,
    retry: "Retry",
    retried: (succeeded: number, left: number) =>
      `${formatNumber(succeeded)} went through, ${formatNumber(left)} still parked.`,
  },
  fr: {
    allWell: "Tous les services fonctionnent et sont à jour.",
    attention: (services) => `À surveiller : ${formatList(services)}.`,
    stale: "Le service de la console ne répond pas : ces chiffres sont anciens.",
    conditions: { well: "En forme", behind: "En retard", troubled: "À surveiller", down: "Arrêté" },
    replicas: "Répliques",
    share: (part, whole) => `${formatNumber(part)} sur ${formatNumber(whole)}`,
    events: "Événements",
    relayLag: "Retard du relais",
    consumerLag: "Retard du consommateur",
    projectionLag: "Retard des projections",
    lateTimers: "Minuteurs en retard",
    silent: (address) => `${address} ne répond pas.`,
    trouble: (address, problem) => `${address} : ${problem}`,
    rebuild: "Reconstruire",
    rebuildOf: (service) => `Reconstruire ${service}`,
    rebuildAbout: "Ses modèles de lecture, instantanés et minuteurs sont refaits depuis son journal. Le jeu continue.",
    rebuilding: (task) =>
      task.startsWith("read model")
        ? task.replace("read model", "Reconstruction du modèle")
        : `Reconstruction${task && " des instantanés et minuteurs"}`,
    rebuilt: (when) => `Reconstruit le ${when}`,
    rebuildFailed: (when) => `La reconstruction du ${when} n’a pas abouti. Relancez-la.`,
    parked: (service, count) => `${plural(count, "événement mis de côté", "événements mis de côté")} dans ${service}`,
    parkedAbout: "Le traitement a échoué. Réessayez une fois la cause corrigée.",
    origin: (source, sequence) => `Événement ${formatNumber(sequence)} de ${source}`,
    faults: (service) => `Défauts dans les règles de ${service}`,
    faultOutcomes: {
      [FaultOutcome.PLAYED_ON]: "Le jeu a continué",
      [FaultOutcome.ABORTED]: "La partie a été arrêtée",
      [FaultOutcome.STUCK]: "La partie est bloquée",
    },
    seat: (seat) => `place ${seat}`,
    retry: "Réessayer",
    retried: (succeeded, left) => `Traités : ${formatNumber(succeeded)}. Encore de côté : ${formatNumber(left)}.`,
  },
});

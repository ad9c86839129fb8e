import { ClassServiceDefinition, type GetClassResponse } from "@orrery/protocol/territory/v1/class";
import { HuntFileServiceDefinition } from "@orrery/protocol/territory/v1/hunt_file";
import { connect, defineMessages, explain } from "#kit";
import { refusals as ofStudio } from "../studio.ts";

const own = defineMessages({
  en: {
    invalid_name: "A name is 1 to 60 characters, with no hidden control marks.",
    too_many_names: "A class list holds at most 1,000 names.",
    invalid_assignment: "A goal is from 1 to 1,000, and a deadline at most a year away.",
    player_not_found: "This player is no longer in this world.",
    player_removed: "Let this player back in first.",
    not_acceptable: "This answer is no longer marked wrong.",
    hunt_too_large: "This hunt is too large for one file, which holds 32 MB and 2,000 pictures. Remove some pictures.",
  },
  fr: {
    invalid_name: "Un nom compte de 1 à 60 caractères, sans caractère de contrôle.",
    too_many_names: "Une liste de classe compte au plus 1 000 noms.",
    invalid_assignment: "Un objectif va de 1 à 1 000, et une échéance tombe dans un an au plus.",
    player_not_found: "Cette personne n’est plus dans ce monde.",
    player_removed: "Réadmettez d’abord cette personne.",
    not_acceptable: "Cette réponse n’est plus comptée fausse.",
    hunt_too_large: "Cette chasse dépasse les 32 Mo ou les 2 000 images d’un fichier. Retirez des images.",
  },
});

export const classroom = connect(ClassServiceDefinition, own);
export const hunts = connect(HuntFileServiceDefinition, ofStudio);
export const exportProblem = (error: unknown): string => explain(error, own);

export interface ClassProps {
  readonly worldId: string;
  readonly group: GetClassResponse;
}

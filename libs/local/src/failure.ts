/** Something that the user can mend. Its message is all that they see. */
export class Failure extends Error {}

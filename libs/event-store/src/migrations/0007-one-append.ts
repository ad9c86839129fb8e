/** `append_batch` does the work of both. */
export const oneAppend = `
drop function append;
drop function append_columns;
`;

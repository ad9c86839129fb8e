declare module "virtual:screens" {
  const game: import("#kit").Game & { readonly name: string };
  export default game;
}

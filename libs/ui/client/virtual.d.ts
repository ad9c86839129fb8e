declare module "virtual:games" {
  const games: readonly (import("#kit/game.ts").Game & { readonly name: string })[];
  export default games;
}

/** Made by build/game-icons.ts. */
declare module "virtual:game-icons" {
  const outlines: Readonly<Record<string, string>>;
  export default outlines;
}

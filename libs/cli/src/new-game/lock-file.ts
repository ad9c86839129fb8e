/** As npm would write it. It needs no registry, since a new game depends only on what is installed. */
export function withWorkspace(lockFile: string, folder: string, manifest: string): string {
  const { name, version, license, dependencies, devDependencies } = JSON.parse(manifest);
  const lock = JSON.parse(lockFile);
  const packages = Object.entries({
    ...lock.packages,
    [`node_modules/${name}`]: { resolved: folder, link: true },
    [folder]: { name, version, license, dependencies, devDependencies },
  }).sort(([one], [other]) => one.localeCompare(other, "en"));
  return `${JSON.stringify({ ...lock, packages: Object.fromEntries(packages) }, null, 2)}\n`;
}

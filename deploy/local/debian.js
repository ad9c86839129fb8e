import * as fs from "node:fs";
import { basename, join } from "node:path";
import { isRelocated, relocate } from "./relocate.js";
import { run } from "./shell.js";

/** Debian's programs expect to live under /, so each gets a script that points it at what was unpacked with it. */
function launcher(program, hasFonts) {
  return `#!/bin/sh
files="\${0%/*}/.."
for folder in "$files"/usr/lib/*-linux-gnu* "$files"/usr/lib/*-linux-gnu*/pulseaudio "$files"/lib/*-linux-gnu*; do
  export LD_LIBRARY_PATH="$folder\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
${hasFonts ? 'export FONTCONFIG_FILE="$files/fonts.conf"' : ""}
${isRelocated(program) ? 'cd -P "$files/usr"' : ""}
exec "$files/${program}" "$@"
`;
}

const FONTS = `<fontconfig><dir prefix="relative">usr/share/fonts</dir><dir>/usr/share/fonts</dir>
<cachedir prefix="xdg">fontconfig</cachedir><include ignore_missing="yes">/etc/fonts/conf.d</include></fontconfig>`;

function programsIn(files) {
  const postgres = "usr/lib/postgresql";
  const list = (folder) => (fs.existsSync(join(files, folder)) ? fs.readdirSync(join(files, folder)) : []);
  return [
    ...list(postgres).flatMap((major) =>
      list(`${postgres}/${major}/bin`).map((name) => `${postgres}/${major}/bin/${name}`),
    ),
    ...[
      "usr/bin/promtool",
      "usr/sbin/pgbouncer",
      "usr/sbin/nats-server",
      "usr/bin/nats-server",
      "usr/lib/chromium/chromium-headless-shell",
      "usr/lib/firefox-esr/firefox-esr",
      "usr/bin/WebKitWebDriver",
      "usr/bin/Xvfb",
    ],
  ].filter((program) => fs.existsSync(join(files, program)));
}

/** Unpacks packages and their missing dependencies into `files`. It needs no root, and changes nothing elsewhere. */
export function unpackDebian(packages, files) {
  const apt = join(files, "apt");
  for (const folder of ["lists/partial", "archives/partial"]) fs.mkdirSync(join(apt, folder), { recursive: true });
  const options = [`Dir::State::Lists=${apt}/lists`, `Dir::Cache=${apt}`, "Debug::NoLocking=1"].flatMap((each) => [
    "-o",
    each,
  ]);
  run("apt-get", [...options, "update"]);
  run("apt-get", [
    ...options,
    "install",
    "--yes",
    "--reinstall",
    "--download-only",
    "--no-install-recommends",
    ...packages,
  ]);
  for (const name of fs.readdirSync(join(apt, "archives"))) {
    // The C library works only with the loader that it was built with, which is the system's.
    if (/^(?!libc6_).*\.deb$/.test(name)) run("dpkg-deb", ["--extract", join(apt, "archives", name), files]);
  }
  fs.rmSync(apt, { recursive: true });
  relocate(files);

  const hasFonts = fs.existsSync(join(files, "usr/share/fonts"));
  if (hasFonts) fs.writeFileSync(join(files, "fonts.conf"), FONTS);
  const launchers = join(files, "launchers");
  fs.mkdirSync(launchers);
  for (const program of programsIn(files)) {
    fs.writeFileSync(join(launchers, basename(program)), launcher(program, hasFonts), { mode: 0o755 });
  }
  return launchers;
}

import { networkInterfaces } from "node:os";
import {
  addressOf,
  chooseHost,
  DataFolder,
  DEFAULT_DATA,
  Failure,
  inheritedSettings,
  resolveTyped,
  runLocally,
} from "@orrery/local";
import { projectConfig } from "@orrery/local/project";
import { type Cli, examples } from "../cli.ts";
import { interruption } from "../interruption.ts";
import { invitation } from "../invitation.ts";
import { readableLine } from "../log-lines.ts";
import { wholeNumber } from "../numbers.ts";

const DEFAULT_PORT = "8080";
const MAX_PORT = 65_535;
/** Each replica of each service is a process with its own connections to PostgreSQL. */
const MAX_REPLICAS = 8;

const HELP = `
Environment:
  PORT          where players connect (${DEFAULT_PORT}; 0 picks a free port)
  HOST          127.0.0.1 unless set, or 0.0.0.0 with --lan
  ORRERY_DATA   the data folder (${DEFAULT_DATA})
  DATABASE_URL  your own PostgreSQL, instead of a private one
  NATS_URL      your own NATS, instead of a private one
  LOG_LEVEL     warn unless set
  ORRERY_PUBLIC_URL
                the address in links and QR codes, instead of the one that --lan finds`;

interface UpOptions {
  readonly replicas: number;
  readonly compact?: boolean;
  readonly lan?: boolean;
  readonly certificate?: string;
  readonly key?: string;
}

async function up(cli: Cli, { replicas, compact = false, lan = false, ...files }: UpOptions): Promise<void> {
  const name = projectConfig()?.name ?? "Orrery";
  const stopping = interruption();
  stopping.addEventListener("abort", () => cli.note(`Stopping ${name}.`));

  const tools = await import("@orrery/process");
  const {
    listenSettings,
    readSettings,
    secretSetting,
    StartupError,
    publicUrlSetting,
    natsUrlSetting,
    urlSetting,
    wholeNumberSetting,
  } = tools;
  const shape = {
    HOST: listenSettings.HOST.unwrap().optional(),
    ORRERY_PUBLIC_URL: publicUrlSetting.optional(),
    PORT: wholeNumberSetting(0, MAX_PORT + 1 - replicas).prefault(DEFAULT_PORT),
    DATABASE_URL: urlSetting("postgres", "postgresql").optional(),
    NATS_URL: natsUrlSetting.optional(),
    ORRERY_CLUSTER_TOKEN: secretSetting.optional(),
    ORRERY_SECRET: secretSetting.optional(),
  };
  const LOG_LEVEL = process.env.LOG_LEVEL?.trim() || "warn";
  const data = DataFolder.from(process.env);
  try {
    const settings = readSettings(shape);
    const [ORRERY_TLS_CERTIFICATE, ORRERY_TLS_KEY] = [
      files.certificate ?? process.env.ORRERY_TLS_CERTIFICATE,
      files.key ?? process.env.ORRERY_TLS_KEY,
    ].map((file) => (file ? resolveTyped(file) : undefined));
    const certificate = tools.readCertificate(ORRERY_TLS_CERTIFICATE, ORRERY_TLS_KEY);
    const { host, lanHosts: addresses } = chooseHost(settings.HOST, lan, networkInterfaces());
    const needsName = certificate && addresses.length > 0 && !settings.ORRERY_PUBLIC_URL;
    const lanHosts = needsName ? [tools.certifiedHost(certificate, addresses)] : addresses;
    if (lan && lanHosts.length === 0 && !settings.ORRERY_PUBLIC_URL) {
      throw new Failure(
        settings.HOST
          ? `Phones cannot reach this machine at HOST=${host}. Unset HOST, or leave out --lan.`
          : "This machine is on no local network. Connect it to the phones' Wi-Fi, or set ORRERY_PUBLIC_URL.",
      );
    }
    await runLocally({
      data,
      host,
      publicHost: lanHosts[0],
      port: settings.PORT,
      replicas,
      compact,
      databaseUrl: settings.DATABASE_URL,
      natsUrl: settings.NATS_URL,
      clusterToken: settings.ORRERY_CLUSTER_TOKEN,
      secret: settings.ORRERY_SECRET,
      settings: { ...inheritedSettings(process.env), LOG_LEVEL, ORRERY_TLS_CERTIFICATE, ORRERY_TLS_KEY },
      signal: stopping,
      observer: {
        notice: (message) => cli.note(message),
        output(name, line) {
          const readable = readableLine(name, line, LOG_LEVEL);
          if (readable) cli.note(readable);
        },
      },
      onReady({ gatewayUrls }) {
        const [localUrl = "", ...others] = gatewayUrls;
        const { protocol, port } = new URL(localUrl);
        const onLan = (host: string): string => addressOf({ host, port: Number(port || settings.PORT) });
        const lanUrls = lanHosts.map((lanHost) => `${protocol}//${onLan(lanHost)}`);
        const [publicUrl, ...otherUrls] = settings.ORRERY_PUBLIC_URL ? [settings.ORRERY_PUBLIC_URL] : lanUrls;
        // A certificate seldom names the loopback address.
        const url = (certificate && publicUrl) || localUrl;
        cli.print({ url, publicUrl, gatewayUrls, data: data.path, pid: process.pid }, `${name} is ready at ${url}`);
        if (others.length > 0) cli.note(`More gateways: ${others.join(" ")}`);
        // Not a note, which would escape the colours.
        if (lan && publicUrl) process.stderr.write(invitation(publicUrl, otherUrls, process.stderr.hasColors?.()));
        cli.note(`Its data is in ${data.path}. Ctrl-C stops it.`);
      },
    });
  } catch (error) {
    throw error instanceof StartupError ? new Failure(error.message) : error;
  }
}

export function registerUp(cli: Cli): void {
  cli
    .command("up")
    .description("Run the whole platform on this machine, until Ctrl-C")
    .option("--replicas <count>", "processes for each service and the gateway", wholeNumber(1, MAX_REPLICAS), 1)
    .option("--compact", "run the services and the gateway in one process, for a small host")
    .option("--lan", "let phones on the local network join, and print a QR code")
    .option("--certificate <file>", "serve HTTPS with this certificate chain, in PEM form")
    .option("--key <file>", "the certificate's private key")
    .addHelpText("after", HELP)
    .addHelpText(
      "after",
      examples("up", "up --lan", "up --lan --certificate chain.pem --key key.pem", "up --replicas 2", "up --compact"),
    )
    .action((options: UpOptions) => up(cli, options));
}

import { readSettings } from "../platform/settings.ts";
import { type HostCommand, hostCommands } from "./host-commands.ts";
import { printReport } from "./report.ts";
import { runOnHost } from "./run-on-host.ts";

interface Invocation {
  environment: Record<string, string | undefined>;
  args: string[];
  flags: string[];
}

export interface Command {
  summary: string;
  /** Its arguments and options as the usage line shows them, optional ones in brackets. */
  takes: string[];
  /** Resolves to false when it ran but found something wrong. */
  run(invocation: Invocation): Promise<unknown>;
}

const onHost = (name: string, command: HostCommand): Command => ({
  ...command,
  run: ({ environment, args }) => printReport(runOnHost(readSettings(environment), name, command, args)),
});

/** Each loads its code when it runs, so that a command beside a running server takes little memory. */
export const commands: Record<string, Command> = {
  start: {
    summary: "Run Potluck (the default). --lan opens it to the local network",
    takes: ["[--lan]"],
    run: async ({ environment, flags }) =>
      (await import("./start.ts")).start(readSettings(environment), flags.includes("--lan")),
  },
  demo: {
    summary: "Run it on a throw-away database full of bets",
    takes: ["[--lan]"],
    run: async ({ environment, flags }) => (await import("./demo/demo.ts")).demo(environment, flags.includes("--lan")),
  },
  bot: {
    summary: "Run the chat bots apart from the API",
    takes: [],
    run: async ({ environment }) => (await import("./bots/bot-command.ts")).botCommand(readSettings(environment)),
  },
  doctor: {
    summary: "Check PUBLIC_URL and the bots' tokens and scopes",
    takes: [],
    run: async ({ environment }) => (await import("./bots/doctor.ts")).doctor(readSettings(environment)),
  },
  "slack-manifest": {
    summary: "Print the manifest for a Slack app. --http is for installs in many workspaces",
    takes: ["[--http]"],
    async run({ environment, flags }) {
      const { slackManifest } = await import("../../bot/slack/manifest.ts");
      const manifest = slackManifest(flags.includes("--http") ? "http" : "socket", readSettings(environment).publicUrl);
      console.log(JSON.stringify(manifest, null, 2));
    },
  },
  backup: {
    summary: "Write all the data to one file, even while the server runs",
    takes: ["[FILE]", "[--replace]"],
    async run({ environment, args: [target], flags }) {
      const { backup } = await import("./backup/backup.ts");
      return printReport(backup(readSettings(environment), { target, replace: flags.includes("--replace") }));
    },
  },
  restore: {
    summary: "Load a backup into either database. --replace allows one that holds data",
    takes: ["FILE", "[--replace]", "[--anyway]"],
    async run({ environment, args: [file = ""], flags }) {
      const { restore } = await import("./backup/restore.ts");
      const options = { replace: flags.includes("--replace"), anyway: flags.includes("--anyway") };
      return printReport(restore(readSettings(environment), file, options));
    },
  },
  ...Object.fromEntries(Object.entries(hostCommands).map(([name, command]) => [name, onHost(name, command)])),
};

export function usage(): string {
  const rows = Object.entries(commands).map(
    ([name, { takes, summary }]) => [[name, ...takes].join(" "), summary] as const,
  );
  const width = Math.max(...rows.map(([call]) => call.length));
  return [
    "Usage: potluck [command]\n",
    ...rows.map(([call, summary]) => `  ${call.padEnd(width)}  ${summary}`),
    "\nSettings come from the environment or a .env file; .env.example lists them.",
  ].join("\n");
}

import type { Command } from "commander";
import { checkWhole } from "../../model/input-error.ts";
import { wholeNumber } from "../flags/flags.ts";

const DEFAULT_PORT = 5173;

export function defineServe(program: Command): void {
  program
    .command("serve")
    .description("serve the workbench")
    .option(
      "--port <number>",
      `0 for any free one (default: ${String(DEFAULT_PORT)}, or any if that is taken)`,
      wholeNumber("port"),
    )
    .option(
      "--host [address]",
      "listen on this address, or alone on all of them, to reach a classroom",
      "localhost",
    )
    .action(async ({ port, host }: { port?: number; host: string | true }) => {
      const { serveSite } = await import("../site-server.ts");
      const ports = port === undefined ? [DEFAULT_PORT, 0] : [checkWhole(port, 0, 65_535, "port")];
      const addresses = await serveSite(host === true ? "0.0.0.0" : host, ports);
      console.log(
        `shufflelab is at ${addresses.join("\n              or ")}\nPress Ctrl-C to stop.`,
      );
      if (port === undefined && new URL(addresses[0]).port !== String(DEFAULT_PORT))
        console.error(
          `Port ${String(DEFAULT_PORT)} is in use. A browser keeps work by port, so whatever you saved there is not here. Free that port and serve again, or move the work with Export everything in the Workspace menu.`,
        );
    });
}

import { type Command, Option } from "commander";
import type { RedisFlags, StartFlags, WorkFlags } from "../cluster/actions.js";
import { takesBoard } from "../io/board-input.js";
import {
  checkpointOption,
  examples,
  fundamentalOption,
  jsonOption,
  threadsOption,
  wholeNumber,
} from "../options.js";

export function addClusterCommand(program: Command): void {
  const cluster = program
    .command("cluster")
    .summary("share a count among machines, through Redis")
    .description("Share a count among machines, through a Redis or Valkey server.")
    .addHelpText(
      "after",
      examples([
        ["cluster start 26 --redis redis://head", "queue the work, and save the results"],
        ["cluster work --redis redis://head", "join in, on each machine"],
        ["cluster status --redis redis://head", "the workers, the rate and the time left"],
      ]),
    );

  takesRedis(takesBoard(cluster.command("start")))
    .summary("queue a count and follow it")
    .description("Queue a count, and save what workers send back. The same command resumes it.")
    .addOption(checkpointOption("the file for the results (default: queens-N.checkpoint)"))
    .addOption(fundamentalOption())
    .addHelpText("after", examples([["cluster start 26 --checkpoint q26.txt", "start or resume"]]))
    .action(async (board: string, flags: StartFlags) => (await actions()).runStart(board, flags));

  takesRedis(cluster.command("work"))
    .summary("lend this machine to the count")
    .description("Work on the cluster's count until it is finished. Ctrl-C leaves at any time.")
    .addOption(threadsOption())
    .option("--stay", "when a count is finished, wait for the next")
    .option(
      "--wait <seconds>",
      "leave once no count has run for this long (default: never)",
      wholeNumber(0),
    )
    .addHelpText(
      "after",
      examples([
        ["cluster work --threads 4", "lend four cores"],
        ["cluster work --wait 60", "in a queued job, which may start too late"],
      ]),
    )
    .action(async (flags: WorkFlags) => (await actions()).runWork(flags));

  takesRedis(cluster.command("status"))
    .summary("show the workers, the rate and the time left")
    .description("Show the cluster's workers, their rate and the time left.")
    .addHelpText("after", examples([["cluster status --json", "for a script"]]))
    .action(async (flags: RedisFlags) => (await actions()).runStatus(flags));
}

/** BullMQ takes a while to load, so nothing else does that. */
function actions(): Promise<typeof import("../cluster/actions.js")> {
  return import("../cluster/actions.js");
}

function takesRedis(command: Command): Command {
  const redis = new Option(
    "--redis <url>",
    "redis://[:password@]host[:port], or rediss:// for TLS",
  );
  return command
    .addOption(redis.env("QUEENSIDE_REDIS_URL"))
    .option("--name <name>", "keep several counts apart on one server")
    .addOption(jsonOption());
}

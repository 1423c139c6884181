import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { findProgram, installDebianPackage } from "./programs.js";

const LOOPBACK = "127.0.0.1";
const PORT_ATTEMPTS = 5;

export const REDIS_ADVICE = "Install Redis or Valkey, so that redis-server is on the PATH.";

/** The path of a Redis or Valkey server, which is installed if that is needed and possible. */
export function ensureRedis(): string | undefined {
  const find = (): string | undefined => findProgram("redis-server", "valkey-server");
  return find() ?? (installDebianPackage("redis-server") ? find() : undefined);
}

/** A private server on loopback that keeps nothing on disk. */
export class RedisServer {
  port = 0;
  private readonly program: string;
  private readonly flags: (port: number) => string[];
  private child: ChildProcess | undefined;

  /** `flags` are added to the server's own, and override them. */
  static async start(
    program: string,
    flags: (port: number) => string[] = () => [],
  ): Promise<RedisServer> {
    const server = new RedisServer(program, flags);
    for (let attempt = 1; ; attempt++) {
      server.port = await freePort();
      try {
        await server.revive();
        return server;
      } catch (error) {
        // Another process may have taken the port in between.
        if (attempt === PORT_ATTEMPTS) throw error;
      }
    }
  }

  private constructor(program: string, flags: (port: number) => string[]) {
    this.program = program;
    this.flags = flags;
  }

  get url(): string {
    return `redis://${LOOPBACK}:${this.port}`;
  }

  /** Kills it, and with it all its data. */
  async kill(): Promise<void> {
    const { child } = this;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Starts it, empty, on its port. */
  async revive(): Promise<void> {
    const own = ["--bind", LOOPBACK, "--port", String(this.port), "--save", "", "--dir", tmpdir()];
    const noDump = ["--dbfilename", `queenside-absent-${process.pid}.rdb`];
    const child = spawn(this.program, [...own, ...noDump, ...this.flags(this.port)]);
    this.child = child;
    let log = "";
    await new Promise<void>((resolve, reject) => {
      const read = (text: Buffer): void => {
        log += String(text);
        if (/ready to accept connections/i.test(log)) resolve();
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject).on("close", () => reject(new Error(`Redis ended:\n${log}`)));
    });
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

import { type Socket, connect as connectPlainly } from "node:net";
import { type ConnectionOptions, connect as connectSecurely } from "node:tls";
import { AbstractConnector, Redis, type RedisOptions } from "ioredis";
import type { Address } from "./address.js";

const ASKING_MS = 5000;

interface Endpoint {
  host: string;
  port: number;
}

/**
 * Where all of one process's connections dial. That is the URL's address, which a name or a proxy
 * may move at a failover. While the server there is a replica, it is that server's primary.
 */
export class Route {
  /** BullMQ opens connections of its own with copies of the options, and these follow too. */
  readonly Connector: NonNullable<RedisOptions["Connector"]>;
  private readonly options: Address["options"];
  private primary: Endpoint | undefined;
  private asking: Redis | undefined;

  constructor(
    { options }: Address,
    private readonly onPrimary: (shown: string) => void,
  ) {
    this.options = options;
    this.Connector = connectorFor(() => {
      const { host, port } = this.primary ?? options;
      const { tls } = options;
      return tls
        ? connectSecurely({ host, port, ...(tls as ConnectionOptions) })
        : connectPlainly({ host, port });
    });
  }

  get isDiverted(): boolean {
    return this.primary !== undefined;
  }

  /** Asks the server at the URL what it is now. If it does not say, the route stays as it is. */
  async review(): Promise<void> {
    if (this.asking) return;
    const asking = (this.asking = new Redis({
      ...this.options,
      enableReadyCheck: false,
      retryStrategy: null,
      commandTimeout: ASKING_MS,
      disconnectTimeout: 0,
    }));
    asking.on("error", () => {});
    const role = await asking.role().catch(() => undefined);
    asking.disconnect();
    this.asking = undefined;
    if (!role) return;
    const [kind, host, port] = role;
    const primary = kind === "slave" ? { host: String(host), port: Number(port) } : undefined;
    const isNew = primary?.host !== this.primary?.host || primary?.port !== this.primary?.port;
    this.primary = primary;
    if (primary && isNew) this.onPrimary(`${primary.host}:${primary.port}`);
  }

  close(): void {
    this.asking?.disconnect();
  }
}

function connectorFor(dial: () => Socket): Route["Connector"] {
  return class extends AbstractConnector {
    constructor() {
      super(0);
    }

    connect(): Promise<Socket> {
      const socket = dial();
      this.stream = socket.once("error", (error) => (this.firstError = error));
      return Promise.resolve(socket);
    }
  };
}

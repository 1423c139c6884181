/**
 * Why a cluster could not be used. Codes are stable; messages are for people and may change.
 *
 * - `unreachable`: no Redis server answered at the URL.
 * - `refused`: the server answered with an error, such as for a wrong password or a denied command.
 * - `incompatible`: the count uses a work scheme or a protocol that this release lacks.
 * - `busy`: another coordinator runs a count under the same name.
 */
export type ClusterErrorCode = "unreachable" | "refused" | "incompatible" | "busy";

/** The error thrown when a cluster cannot be used. It never holds a password. */
export class ClusterError extends Error {
  /** Always `ClusterError`. */
  override readonly name: string = "ClusterError";
  /** Why the cluster could not be used. */
  readonly code: ClusterErrorCode;

  constructor(code: ClusterErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { promisify } from "node:util";

/** How the system keeps a process from changing anything outside one folder. */
export type Confinement = "bubblewrap" | "landlock" | "sandbox-exec";

/**
 * Landlock has no command of its own, and Perl is the one common tool that can make any system call.
 * Before its version 3 it could not stop `truncate`.
 */
const LANDLOCK = `
  my ($CREATE, $ADD_RULE, $RESTRICT, $O_PATH, $ALL_WRITES, $WRITE_FILE) = (444, 445, 446, 010000000, 0x7ff2, 0x4002);
  syscall($CREATE, 0, 0, 1) >= 3 or die "No Landlock";
  my $rules = syscall($CREATE, my $handled = pack("Q", $ALL_WRITES), 8, 0);
  for ([shift, $ALL_WRITES], ["/dev/null", $WRITE_FILE]) {
    sysopen(my $path, $_->[0], $O_PATH) or die $!;
    syscall($ADD_RULE, $rules, 1, my $rule = pack("Ql", $_->[1], fileno $path), 0) == 0 or die $!;
  }
  syscall($RESTRICT, $rules, 0) == 0 or die $!;
  exec { $ARGV[0] } @ARGV or die $!;`;

const SEATBELT = `(version 1) (allow default) (deny network*) (deny file-write*)
  (allow file-write* (subpath (param "FOLDER")) (literal "/dev/null") (subpath "/dev/fd"))
  (deny file-write-unlink (literal (param "FOLDER")))`;

/** What to put before a command so that it can write in `folder` alone. */
export const CONFINING: Record<Confinement, (folder: string) => string[]> = {
  bubblewrap: (folder) => [
    ...["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", folder, folder],
  ],
  landlock: (folder) => [
    "setpriv",
    "--no-new-privs",
    "--pdeathsig=KILL",
    "perl",
    "-e",
    LANDLOCK,
    folder,
  ],
  "sandbox-exec": (folder) => ["sandbox-exec", "-D", `FOLDER=${folder}`, "-p", SEATBELT],
};

/** Being installed is not enough: containers often forbid bubblewrap its namespaces. */
export async function works(confinement: Confinement): Promise<boolean> {
  const [command, ...args] = CONFINING[confinement](realpathSync(tmpdir()));
  return promisify(execFile)(command, [...args, "true"]).then(
    () => true,
    () => false,
  );
}

let found: Promise<Confinement | undefined> | undefined;

/** The best means that this system has. Without one, the user must agree before a program is run. */
export function findConfinement(): Promise<Confinement | undefined> {
  return (found ??= (async () => {
    for (const means of Object.keys(CONFINING) as Confinement[])
      if (await works(means)) return means;
    return undefined;
  })());
}

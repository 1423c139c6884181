/** The examples under a command's help, each as its arguments and what they do. */
export function examples(rows: readonly (readonly [args: string, purpose: string])[]): string {
  const width = Math.max(...rows.map(([args]) => args.length));
  const lines = rows.map(([args, purpose]) => `  queenside ${args.padEnd(width)}  ${purpose}`);
  return `\nExamples:\n${lines.join("\n")}`;
}

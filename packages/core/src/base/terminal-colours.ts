/** A program's output without the escape codes that colour it or move the cursor. */
export function withoutTerminalColours(text: string): string {
  return text.replace(/\p{Cc}\[[\d;?]*[a-zA-Z]/gu, "");
}

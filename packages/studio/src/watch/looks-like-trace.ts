/** Whether a text has a line such as `place 0 1` or `place b4`. Its start is enough to tell. */
export function looksLikeTrace(text: string): boolean {
  return /^[ \t]*place[ \t:([]+(\d+[ \t,]+\d+|[a-z]\d+)[ \t)\].;]*(#|\r?$)|"action": ?"place"/im.test(
    text.replace(/\p{Cc}\[[\d;]*m/gu, ""), // terminal colours
  );
}

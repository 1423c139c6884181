/** A puzzle from rows of capital letters, with spaces between the rows. */
export function mapOf(text: string) {
  const regions = text.split(" ").map((row) => Array.from(row, (name) => name.charCodeAt(0) - 65));
  return { n: regions.length, regions };
}

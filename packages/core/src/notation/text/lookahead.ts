/** A sequence with a view of what is to come. */
export class Lookahead<Entry> {
  /** The entry that was taken last. */
  previous: Entry | undefined;
  private readonly ahead: Entry[] = [];
  private start = 0;

  constructor(private readonly source: Iterator<Entry>) {}

  peek(distance: number = 0): Entry | undefined {
    while (this.start + distance >= this.ahead.length) {
      const result = this.source.next();
      if (result.done) return undefined;
      this.ahead.push(result.value);
    }
    return this.ahead[this.start + distance];
  }

  take(): Entry | undefined {
    const entry = this.peek();
    if (entry) this.skip();
    return entry;
  }

  /** Takes entries that have been seen. */
  skip(count: number = 1): void {
    this.start += count;
    this.previous = this.ahead[this.start - 1] ?? this.previous;
    if (this.start < 64 || 2 * this.start < this.ahead.length) return;
    this.ahead.splice(0, this.start);
    this.start = 0;
  }
}

/** The fields whose values recur all through a war. The rest, such as a position, seldom do. */
const RECURRING = new Set([
  'knownTo',
  'force',
  'wind',
  'ships',
  'seen',
  'cost',
  'cause',
  'escorts',
]);

type Parts = Record<string, unknown>;

/** Parsing gives each event its own copy of every name and roll. Those that are kept can share one. */
export class Commons {
  readonly #words = new Map<string, string>();
  /** By their JSON. */
  readonly #parts = new Map<string, unknown>();

  /** It changes nothing that can be read. Nobody may change the value afterwards. */
  share<Value>(value: Value): Value {
    if (typeof value === 'string') return this.#word(value) as Value;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value) && value.length === 0) return this.#whole(value);
    const parts = value as Parts;
    for (const name of Object.keys(parts)) {
      const part = parts[name];
      if (typeof part === 'number') continue;
      if (RECURRING.has(name)) parts[name] = this.#whole(part);
      else if (name === 'rolls' && Array.isArray(part) && part.length > 0) {
        parts[name] = part.map((roll: unknown) => this.#whole(roll));
      } else parts[name] = this.share(part);
    }
    return value;
  }

  #word(word: string): string {
    const known = this.#words.get(word);
    if (known === undefined) this.#words.set(word, word);
    return known ?? word;
  }

  #whole<Value>(value: Value): Value {
    const text = JSON.stringify(value);
    if (!this.#parts.has(text)) this.#parts.set(text, text === '[]' ? value : this.share(value));
    return this.#parts.get(text) as Value;
  }
}

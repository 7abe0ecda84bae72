import { deflateRawSync, inflateRawSync } from 'node:zlib';

const VALUES_IN_A_BALE = 32;

function packed(text: string): Buffer {
  // zlib's own buffer is a slice of a larger one, which it would keep alive.
  return Buffer.from(deflateRawSync(text, { level: 1 }));
}

/** Keeps plain data at about a tenth of the size of its text. Each reading makes it afresh. */
export function stowed<Value>(value: Value): () => Value {
  const bytes = packed(JSON.stringify(value));
  return () => JSON.parse(inflateRawSync(bytes).toString()) as Value;
}

/** The same for a long list of small values, which pack well only together. */
export class Hold<Value> {
  /** Each has a line of JSON for each of its values. */
  readonly #bales: Buffer[] = [];
  readonly #loose: string[] = [];
  #opened: { bale: Buffer; lines: string[] } | null = null;

  /** Gives its place, counted from 0. */
  stow(value: Value): number {
    const place = this.#bales.length * VALUES_IN_A_BALE + this.#loose.length;
    if (this.#loose.push(JSON.stringify(value)) === VALUES_IN_A_BALE) {
      this.#bales.push(packed(this.#loose.splice(0).join('\n')));
    }
    return place;
  }

  fetch(place: number): Value {
    const bale = this.#bales[Math.floor(place / VALUES_IN_A_BALE)];
    const lines = bale ? this.#linesIn(bale) : this.#loose;
    return JSON.parse(lines[place % VALUES_IN_A_BALE] as string) as Value;
  }

  #linesIn(bale: Buffer): string[] {
    if (this.#opened?.bale !== bale) {
      this.#opened = { bale, lines: inflateRawSync(bale).toString().split('\n') };
    }
    return this.#opened.lines;
  }
}

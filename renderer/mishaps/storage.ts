/** What has not reached a file waits in the browser's storage, which may be full or refused. */

function tried<Result>(act: () => Result): Result | null {
  try {
    return act();
  } catch {
    return null;
  }
}

/** One thing in storage. It is null until it is kept. */
export class Pigeonhole<Value> {
  readonly #key: string;
  readonly #storage: () => Storage;

  private constructor(key: string, storage: () => Storage) {
    this.#key = `dogger ${key}`;
    this.#storage = storage;
  }

  /** For words that Dogger has taken charge of. It outlasts the window. */
  static lasting<Value>(key: string): Pigeonhole<Value> {
    return new Pigeonhole(key, () => localStorage);
  }

  /** For a form that has not been sent. It outlasts another screen, and a reload. */
  static ofForm<Value>(campaignId: string, form: string): Pigeonhole<Value> {
    return new Pigeonhole(`form ${campaignId} ${form}`, () => sessionStorage);
  }

  /** For a campaign that goes on in another file. */
  static moveForms(fromId: string, toId: string): void {
    const beginning = Pigeonhole.ofForm(fromId, '').#key;
    const keys = tried(() => Object.keys(sessionStorage)) ?? [];
    for (const key of keys.filter((each) => each.startsWith(beginning))) {
      const form = key.slice(beginning.length);
      const old = Pigeonhole.ofForm(fromId, form);
      Pigeonhole.ofForm(toId, form).keep(old.read());
      old.keep(null);
    }
  }

  /** The rest of each lasting key that begins so. */
  static after(beginning: string): string[] {
    const whole = `dogger ${beginning}`;
    const keys = tried(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
  }

  read(): Value | null {
    return tried(() => JSON.parse(this.#storage().getItem(this.#key) ?? 'null') as Value | null);
  }

  keep(value: Value | null): void {
    // An older value must not outlive a newer one that does not fit.
    tried(() => this.#storage().removeItem(this.#key));
    if (value !== null) tried(() => this.#storage().setItem(this.#key, JSON.stringify(value)));
  }
}

/** Holds a value from a file against the shape of its type. */
import { isFields, type Fields } from '../patch.ts';
import {
  ANY_NUMBER,
  boundOf,
  holdsKeys,
  LIKELY_NUMBER,
  MOST_CHARACTERS,
  MOST_DEPTH,
  MOST_IN_A_LIST,
  type Bound,
} from './bounds.ts';
import type { RecordShape, Shape, Shapes } from './shape.ts';

export interface Misfit {
  path: (string | number)[];
  /** It follows the name of the field. */
  problem: string;
}

type Fit = (value: unknown, depth: number) => Misfit | undefined;

/** What the name of a field says of all the numbers and words in it. */
interface Field {
  bound?: Bound | undefined;
  isKey?: boolean;
}

/** A loose value's fields are too many to remember, if a stranger has named them. */
const MOST_LOOSE_FIELDS_KEPT = 2000;

function misfit(problem: string): Misfit {
  return { path: [], problem };
}

function under(key: string | number, found: Misfit): Misfit {
  found.path.unshift(key);
  return found;
}

function numberFit([least, most]: Bound): Fit {
  return (value) => {
    // JSON has null for a number that is none.
    if (value === null) return undefined;
    if (typeof value !== 'number') return misfit('is not a number');
    return value >= least && value <= most ? undefined : misfit(`cannot be ${value}`);
  };
}

function textFit(isForbidden: (text: string) => boolean): Fit {
  return (value) => {
    if (typeof value !== 'string') return misfit('is not text');
    if (value.length > MOST_CHARACTERS) return misfit('is over 200,000 characters long');
    return isForbidden(value) ? misfit(`cannot be “${value}”`) : undefined;
  };
}

function listFit(fitAt: (place: number) => Fit): Fit {
  return (value, depth) => {
    if (!Array.isArray(value)) return misfit('is not a list');
    if (depth > MOST_DEPTH) return misfit('is nested too deep');
    if (value.length > MOST_IN_A_LIST) return misfit('has over 500,000 entries');
    for (let place = 0; place < value.length; place++) {
      const found = fitAt(place)(value[place], depth + 1);
      if (found) return under(place, found);
    }
    return undefined;
  };
}

function fieldsFit(fitOf: (key: string) => Fit, needed: readonly string[]): Fit {
  return (value, depth) => {
    if (!isFields(value)) return misfit('is not a record');
    if (depth > MOST_DEPTH) return misfit('is nested too deep');
    for (const key in value) {
      const found =
        key === '__proto__' ? misfit('cannot be a name') : fitOf(key)(value[key], depth + 1);
      if (found) return under(key, found);
    }
    const lacking = needed.find((key) => value[key] === undefined);
    return lacking === undefined ? undefined : under(lacking, misfit('is missing'));
  };
}

function choicesIn(shape: Shape | undefined): unknown[] | undefined {
  return typeof shape === 'object' && 'is' in shape ? shape.is : undefined;
}

/** Whether a value has all the fields and tags by which a record is told from its fellows. */
function claims({ needs }: RecordShape, value: Fields): boolean {
  return Object.entries(needs).every(
    ([key, shape]) => choicesIn(shape)?.includes(value[key]) ?? key in value,
  );
}

/**
 * What is there must be of the right sort and size. Only a `strict` fitting also minds a field that
 * is missing or null, or a word that is none of its choices, since an older Dogger's log has those.
 */
export class Fitting {
  readonly #shapes: Shapes;
  readonly #strict: boolean;
  readonly #parts = new Map<string, Fit>();
  readonly #records = new Map<string, Fit>();
  readonly #looseFields = new Map<string, Fit>();

  constructor(shapes: Shapes, { strict }: { strict: boolean }) {
    this.#shapes = shapes;
    this.#strict = strict;
  }

  misfitOf(part: string, value: unknown): Misfit | undefined {
    const fit = this.#parts.get(part) ?? this.#fit(this.#shapes.parts[part] ?? 'any', {});
    this.#parts.set(part, fit);
    return fit(value, 0);
  }

  #fit(shape: Shape, field: Field): Fit {
    if (typeof shape === 'string') return this.#named(shape, field);
    if ('is' in shape) return this.#choice(shape.is, field);
    if ('either' in shape) return this.#either(shape.either, field);
    if ('list' in shape) {
      const item = this.#fit(shape.list, field);
      return listFit(() => item);
    }
    const items = shape.tuple.map((item) => this.#fit(item, field));
    const each = listFit((place) => items[place] ?? this.#loose(field));
    return (value, depth) =>
      this.#strict && Array.isArray(value) && value.length !== items.length
        ? misfit(`should have ${items.length} entries`)
        : each(value, depth);
  }

  #named(name: string, field: Field): Fit {
    switch (name) {
      case 'any':
        return this.#loose(field);
      case 'text':
        return textFit(
          (text) => field.isKey === true && (this.#strict ? text in {} : text === '__proto__'),
        );
      case 'number':
        return numberFit(field.bound ?? (this.#strict ? LIKELY_NUMBER : ANY_NUMBER));
      case 'flag':
        return (value) => (typeof value === 'boolean' ? undefined : misfit('is not yes or no'));
      case 'null':
        return (value) => (value === null ? undefined : misfit('should be empty'));
      default: {
        let record: Fit | undefined;
        return (value, depth) => (record ??= this.#record(name))(value, depth);
      }
    }
  }

  #choice(choices: readonly unknown[], field: Field): Fit {
    const loose = this.#loose(field);
    return (value, depth) => {
      if (choices.includes(value)) return undefined;
      const isAlike = !this.#strict && choices.some((choice) => typeof choice === typeof value);
      return isAlike ? loose(value, depth) : misfit('is none of its choices');
    };
  }

  /** For what no type describes: only its size is checked. */
  #loose(field: Field): Fit {
    const [text, number] = [this.#named('text', field), this.#named('number', field)];
    const list = listFit(() => fit);
    const fields = fieldsFit((key) => this.#looseField(key), []);
    const fit: Fit = (value, depth) => {
      if (typeof value === 'string') return text(value, depth);
      if (typeof value === 'number') return number(value, depth);
      if (Array.isArray(value)) return list(value, depth);
      return isFields(value) ? fields(value, depth) : undefined;
    };
    return fit;
  }

  #looseField(key: string): Fit {
    const known = this.#looseFields.get(key);
    if (known) return known;
    if (this.#looseFields.size === MOST_LOOSE_FIELDS_KEPT) this.#looseFields.clear();
    const fit = this.#loose({ bound: boundOf('', key), isKey: holdsKeys('', key) });
    this.#looseFields.set(key, fit);
    return fit;
  }

  #record(name: string): Fit {
    const known = this.#records.get(name);
    if (known) return known;
    const { needs, may, others } = this.#shapes.records[name] ?? { needs: {} };
    const fits = new Map<string, Fit>();
    for (const [key, shape] of Object.entries({ ...needs, ...may })) {
      const fit = this.#fit(shape, { bound: boundOf(name, key), isKey: holdsKeys(name, key) });
      const isLax = (value: unknown): boolean =>
        value === undefined || (value === null && !this.#strict);
      fits.set(key, (value, depth) => (isLax(value) ? undefined : fit(value, depth)));
    }
    const other = others === undefined ? undefined : this.#fit(others, {});
    const fit = fieldsFit(
      (key) => fits.get(key) ?? other ?? this.#looseField(key),
      this.#strict ? Object.keys(needs) : [],
    );
    this.#records.set(name, fit);
    return fit;
  }

  #either(shapes: readonly Shape[], field: Field): Fit {
    const isNullable = shapes.includes('null');
    const members = shapes
      .filter((shape) => shape !== 'null')
      .map((shape) => {
        const record = typeof shape === 'string' ? this.#shapes.records[shape] : undefined;
        return { record, kinds: choicesIn(record?.needs.kind), fit: this.#fit(shape, field) };
      });
    type Member = (typeof members)[number];
    const records = members.filter(({ record }) => record);
    const untagged = records.filter(({ kinds }) => !kinds);
    const byKind = new Map<unknown, Member[]>();
    for (const member of records) {
      for (const kind of member.kinds ?? []) {
        byKind.set(kind, [...(byKind.get(kind) ?? []), member]);
      }
    }
    const unknown = this.#strict ? () => misfit('is of no known kind') : this.#loose(field);

    const candidatesFor = (value: unknown): Member[] => {
      if (!isFields(value) || records.length === 0) return members;
      const ofKind = byKind.get(value.kind) ?? untagged;
      if (ofKind.length < 2) return ofKind;
      const claiming = ofKind.filter(({ record }) => record && claims(record, value));
      return claiming.length > 0 ? claiming : ofKind;
    };
    return (value, depth) => {
      if (value === null && isNullable) return undefined;
      let deepest: Misfit | undefined;
      for (const { fit } of candidatesFor(value)) {
        const found = fit(value, depth);
        if (!found) return undefined;
        if (!deepest || found.path.length > deepest.path.length) deepest = found;
      }
      return deepest ?? unknown(value, depth);
    };
  }
}

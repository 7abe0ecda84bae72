/** What the player types, as an FTS5 query. */
import { connect, type Statement } from './sqlite.ts';

const MOST_WORDS = 12;
const MOST_SPELLINGS = 32;
const WORDS_IN_A_SNIPPET = 28;

/** These are letters in their own right, so the tokenizer does not take them for accented ones. */
const SPELLINGS = [
  ['ss', 'ß'],
  ['ae', 'æ'],
  ['o', 'ø'],
  ['е', 'ё'],
];
const SPELT_TWO_WAYS = new RegExp(`(${SPELLINGS.flat().join('|')})`);

/** From the private use area, around each word that is found. */
const MARKS = /[\uE000\uE001]/g;
const UNSHOWN = /[\uE000\uE001\p{Cc}]+/gu;

/** A ship, force, square or kind. */
export interface Tag {
  filter: string;
  name: string;
}

export interface Sought {
  text: string;
  tags: readonly Tag[];
}

export interface Findable {
  words: string;
  tags: readonly Tag[];
}

export interface Marked {
  text: string;
  marked: boolean;
}

/** One token for each, whatever its name holds. */
export function tokensOf(tags: readonly Tag[]): string {
  const tokenOf = ({ filter, name }: Tag): string => filter + Buffer.from(name).toString('hex');
  return tags.map(tokenOf).join(' ');
}

/** The word as it was typed comes first. */
function spellingsOf(word: string): string[] {
  return word.split(SPELT_TWO_WAYS).reduce(
    (beginnings, part) => {
      const others = SPELLINGS.find((ways) => ways.includes(part))?.filter((way) => way !== part);
      return [part, ...(others ?? [])]
        .flatMap((way) => beginnings.map((beginning) => beginning + way))
        .slice(0, MOST_SPELLINGS);
    },
    [''],
  );
}

/** Every word must begin some word of the leaf. Inside quotation marks FTS5 has no syntax. */
export function wordsQuery(text: string): string[] {
  return text
    .normalize()
    .toLowerCase()
    .split(/[\s"\p{Cc}]+/u)
    .filter((word) => /[\p{L}\p{N}]/u.test(word))
    .slice(0, MOST_WORDS)
    .map(
      (word) =>
        `words: (${spellingsOf(word)
          .map((way) => `"${way}"*`)
          .join(' OR ')})`,
    );
}

/** Null if there is nothing to look for. */
export function queryOf({ text, tags }: Sought): string | null {
  const terms = wordsQuery(text);
  if (terms.length === 0 && text.trim() !== '') return null;
  return [...terms, ...tags.map((tag) => `tags: "${tokensOf([tag])}"`)].join(' AND ') || null;
}

/** Searches leaves that are at hand, just as the file's index would. */
export class Matcher {
  readonly #db = connect(':memory:');
  readonly #query: string;
  readonly #add: Statement<[number, string, string]>;
  readonly #find: Statement<[string], [number, string]>;

  constructor(query: string) {
    this.#query = query;
    this.#db.exec(
      "CREATE VIRTUAL TABLE leaves USING fts5 (words, tags, tokenize = 'unicode61 remove_diacritics 2')",
    );
    this.#add = this.#db.prepare('INSERT INTO leaves (rowid, words, tags) VALUES (?, ?, ?)');
    const sql = `
      SELECT rowid, snippet(leaves, 0, '\uE000', '\uE001', '…', ${WORDS_IN_A_SNIPPET})
      FROM leaves (?) ORDER BY rowid`;
    this.#find = this.#db.prepare<[string], [number, string]>(sql).raw();
  }

  /** Those that match, in order, each with a snippet. */
  among<Leaf extends Findable>(leaves: readonly Leaf[]): [Leaf, Marked[]][] {
    this.#db.exec('BEGIN');
    for (const [number, { words, tags }] of leaves.entries()) {
      this.#add.run(number, words.replace(UNSHOWN, ' '), tokensOf(tags));
    }
    const found = this.#find.all(this.#query);
    this.#db.exec('ROLLBACK');
    return found.flatMap(([number, snippet]) =>
      leaves[number] ? [[leaves[number], runsOf(snippet)]] : [],
    );
  }

  close(): void {
    this.#db.close();
  }
}

function runsOf(snippet: string): Marked[] {
  return snippet
    .split(MARKS)
    .map((text, index) => ({ text, marked: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}

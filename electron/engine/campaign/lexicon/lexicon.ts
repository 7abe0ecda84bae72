import { SAIL_WORDS } from './sail.ts';
import { STEAM_WORDS } from './steam.ts';

/** The ways of speaking that a scenario can name. */
export const VOICES = ['steam', 'sail'] as const;
export type Voice = (typeof VOICES)[number];

/** A sentence or a table as each voice has it, kept beside its use and picked by `words.voice`. */
export type Voiced<Wording> = Readonly<Record<Voice, Wording>>;

/** The terms that recur, in lower case. It is plain data, so that a view can take it to the page. */
export interface Lexicon {
  voice: Voice;
  /** What a ship uses up at sea. */
  fuel: string;
  /** To take more of it in. */
  refuel: string;
  refuelling: string;
  refuelled: string;
  /** Where she keeps it. */
  bunkers: string;
  /** What she does to get anywhere. */
  steam: string;
  steamed: string;
  /** What drives her, and is shot away or wears out. It takes a plural verb. */
  engines: string;
  /** What her guns fire. */
  shell: string;
  /** What they do to a town. */
  shelled: string;
  /** A trader of some size. */
  steamer: string;
  /** A warship that cruises alone. */
  cruiser: string;
  /** One that lies in the line. */
  battleship: string;
  /** Those who advise the admiral. */
  staff: string;
  /** Her left hand. */
  port: string;
}

const LEXICONS: Voiced<Lexicon> = { steam: STEAM_WORDS, sail: SAIL_WORDS };

/** The words of a world, an umpire or a teller's occasion. A scenario that names none has 1905's. */
export function wordsOf({ scenario }: { scenario: { lexicon?: Voice | undefined } }): Lexicon {
  return LEXICONS[scenario.lexicon ?? 'steam'];
}

/** The wording in the scenario's own voice. */
export function voiced<Wording>(
  world: Parameters<typeof wordsOf>[0],
  wordings: Voiced<Wording>,
): Wording {
  return wordings[wordsOf(world).voice];
}

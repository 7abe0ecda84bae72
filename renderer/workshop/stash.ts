import { Pigeonhole } from '../mishaps/storage.ts';
import type { Filing } from './draft.svelte.ts';

/** Changes that have not reached their file, and the revision of it that they were made to. */
export interface Stashed {
  contents: unknown;
  revision: string | null;
}

function holesOf({ noun, name }: Filing): [Pigeonhole<unknown>, Pigeonhole<string>] {
  return [
    Pigeonhole.lasting(`unsaved ${noun} ${name}`),
    Pigeonhole.lasting(`revision ${noun} ${name}`),
  ];
}

export function stash(filing: Filing, { contents, revision }: Stashed): void {
  const [ofContents, ofRevision] = holesOf(filing);
  ofContents.keep(contents);
  ofRevision.keep(revision);
}

export function stashed(filing: Filing): Stashed {
  const [ofContents, ofRevision] = holesOf(filing);
  return { contents: ofContents.read(), revision: ofRevision.read() };
}

export function unstash(filing: Filing): void {
  stash(filing, { contents: null, revision: null });
}

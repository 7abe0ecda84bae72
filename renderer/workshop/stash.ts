/** What has not reached its file waits in the browser's storage, which may be full or refused. */
import type { Filing } from './draft.svelte.ts';

function keyOf({ noun, name }: Filing): string {
  return `dogger unsaved ${noun} ${name}`;
}

function tried<Result>(act: () => Result): Result | null {
  try {
    return act();
  } catch {
    return null;
  }
}

export function stash(filing: Filing, contents: unknown): void {
  // An older stash must not outlive a newer one that does not fit.
  unstash(filing);
  tried(() => localStorage.setItem(keyOf(filing), JSON.stringify(contents)));
}

export function stashed(filing: Filing): unknown {
  return tried((): unknown => JSON.parse(localStorage.getItem(keyOf(filing)) ?? 'null'));
}

export function unstash(filing: Filing): void {
  tried(() => localStorage.removeItem(keyOf(filing)));
}

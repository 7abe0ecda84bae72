import type { ContentsOf, DocumentNoun } from '../../electron/api/types.ts';
import { call, callInParting } from '../client.ts';
import { download } from '../diary/share/hand-over.ts';
import { Draft, type DraftOf, type Filing } from './draft.svelte.ts';
import { unstash } from './stash.ts';

/** A draft outlasts its screen, so that one which could not be saved is still there to go back to. */
const drafts = new Map<string, Draft<unknown>>();

addEventListener('pagehide', () => {
  // A box that settles when it is left has yet to give up its words.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  for (const draft of drafts.values()) draft.part(callInParting);
});

export async function openDraft<Noun extends DocumentNoun>(
  noun: Noun,
  name: string,
): Promise<DraftOf<Noun>> {
  const key = `${noun} ${name}`;
  const earlier = drafts.get(key);
  if (earlier && !(await earlier.flush())) return earlier as DraftOf<Noun>;
  const draft = new Draft(call, { noun, name }, await call('readDocument', { noun, name }));
  drafts.set(key, draft);
  return draft as DraftOf<Noun>;
}

/** Saves whatever is waiting, and gives the drafts that could not be saved. */
export async function saveDrafts(): Promise<Draft<unknown>[]> {
  await Promise.all([...drafts.values()].map((draft) => draft.flush()));
  return [...drafts.values()].filter(({ saved }) => !saved);
}

/** Another document may come to have its name, and must not inherit its unsaved changes. */
export async function forgetDraft(filing: Filing): Promise<void> {
  await drafts.get(`${filing.noun} ${filing.name}`)?.giveUp();
  unstash(filing);
}

/** Gives the name that it is filed under. */
export async function addDocument<Noun extends DocumentNoun>(
  noun: Noun,
  contents: ContentsOf<Noun>,
): Promise<string> {
  return (await call('addDocument', { noun, contents })).name;
}

export function saveText(fileName: string, text: string, type: string): void {
  download({ fileName, blob: new Blob([text], { type }) });
}

/** The file, or else the contents given, which need not be in it. */
export async function giveAway(filing: Filing, contents?: unknown): Promise<void> {
  const { fileName, text } = await call('giveDocument', { ...filing, contents });
  saveText(fileName, text, 'application/octet-stream');
}

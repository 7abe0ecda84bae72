import { call } from '../../client.ts';
import { base64Of } from '../../start/campaign-files.ts';

export const NOUN = 'house-rule';
const EXTENSION = '.dogger-rules';
const MOST_MB = 20;

/** Copies a file into the library, and gives the name that it is filed under. */
export async function takeHouseRules(file: File): Promise<string> {
  if (file.size > MOST_MB * 1e6) {
    throw new Error(
      `“${file.name}” is over ${MOST_MB} MB, which is the most for a house-rule file.`,
    );
  }
  const base64 = await base64Of(file);
  return (await call('takeDocument', { noun: NOUN, name: file.name, base64 })).name;
}

/** Opens the system's dialog. Nothing comes of it if the player cancels. */
export function chooseFile(onchosen: (file: File) => unknown): void {
  const picker = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: EXTENSION,
  });
  picker.onchange = () => picker.files?.[0] && onchosen(picker.files[0]);
  picker.click();
}

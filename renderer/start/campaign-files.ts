import { call } from '../client.ts';

/** In base64, this is as much as a request may hold. */
const MOST_FILE_MB = 190;
const PART_BYTES = 1_500_000;

export function base64Of(file: File, from = 0, to = file.size): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(`“${file.name}” could not be read.`));
    reader.readAsDataURL(file.slice(from, to));
  });
}

/** Copies a campaign into the library, and gives its ID. */
export async function takeFile(file: File): Promise<string> {
  const parcelId = crypto.randomUUID();
  for (let at = 0; at === 0 || at < file.size; at += PART_BYTES) {
    await call('takePart', { parcelId, at, base64: await base64Of(file, at, at + PART_BYTES) });
  }
  return (await call('takeParcel', { parcelId, name: file.name })).id;
}

export function isScenarioFile({ name }: File): boolean {
  return /\.dogger-scenario/i.test(name);
}

/** Copies a scenario into the library, and gives the name that it is filed under. */
export async function takeScenario(file: File): Promise<string> {
  if (file.size > MOST_FILE_MB * 1e6)
    throw new Error(`“${file.name}” is too big to be a scenario.`);
  const base64 = await base64Of(file);
  return (await call('takeDocument', { noun: 'scenario', name: file.name, base64 })).name;
}

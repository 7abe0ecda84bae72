import { call } from '../client.ts';

/** In base64, this is as much as a request may hold. */
const MOST_FILE_MB = 190;

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(`“${file.name}” could not be read.`));
    reader.readAsDataURL(file);
  });
}

/** Copies a campaign into the library, and gives its ID. */
export async function takeFile(file: File): Promise<string> {
  if (file.size > MOST_FILE_MB * 1e6) {
    throw new Error(
      `“${file.name}” is over ${MOST_FILE_MB} MB. If it is a campaign, move it into the Dogger folder yourself.`,
    );
  }
  const { id } = await call('take', { name: file.name, base64: await base64Of(file) });
  return id;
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

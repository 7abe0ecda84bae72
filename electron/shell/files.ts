import { mkdir } from 'node:fs/promises';
import { dialog, shell, type BrowserWindow } from 'electron';
import { EXTENSION } from '../store/file-names.ts';

export async function chooseFile(
  window: BrowserWindow,
  libraryDir: string,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open a campaign',
    defaultPath: libraryDir,
    filters: [{ name: 'Dogger campaigns', extensions: [EXTENSION.slice(1)] }],
    properties: ['openFile'],
  });
  return filePaths[0];
}

/** Until the first campaign is begun, the library's folder may not exist. */
export async function revealFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const failure = await shell.openPath(folder);
  if (failure) throw new Error(`It is ${folder}. The system says: ${failure}`);
}

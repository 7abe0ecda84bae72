// Documents may have been moved to OneDrive, or be named in the player's language. Electron knows where
// it is. The command must ask, or it would show an empty library to a player who has used the window.
import { spawnSync } from 'node:child_process';

const LIMIT_MS = 20_000;

/** On macOS it cannot be moved. */
const ENQUIRIES: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  linux: ['xdg-user-dir', 'DOCUMENTS'],
  win32: [
    'powershell.exe',
    '-NoProfile',
    '-NonInteractive',
    '-Command',
    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')",
  ],
};

/** Empty if the system does not say. */
export function askForDocuments(): string {
  const enquiry = ENQUIRIES[process.platform];
  if (!enquiry) return '';
  const [program, ...args] = enquiry;
  const terms = { encoding: 'utf8', timeout: LIMIT_MS, windowsHide: true } as const;
  const { status, stdout } = spawnSync(program, args, terms);
  return status === 0 ? stdout.trim() : '';
}

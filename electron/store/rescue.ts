import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refusing } from './faults.ts';
import { hasExtension, withoutExtension } from './file-names.ts';
import { freePath, namesIn } from './folders.ts';
import type { Mooring } from './mooring.ts';
import { makeNewFile } from './new-file.ts';

/** Where an open file has got to, if it was only renamed within the library. */
export function foundIn(libraryDir: string, mooring: Mooring): string | undefined {
  return namesIn(libraryDir)
    .filter((name) => hasExtension(name))
    .map((name) => join(libraryDir, name))
    .find((path) => mooring.liesAt(path));
}

/** Writes the open campaign into the library as a new file, and gives its path. */
export function copyInto(libraryDir: string, mooring: Mooring, { rescued = true } = {}): string {
  const name = withoutExtension(basename(mooring.file.path));
  const path = freePath(
    libraryDir,
    rescued ? `${name.replace(/ \(rescued\)( \d+)?$/, '')} (rescued)` : name,
  );
  const bytes = mooring.bytes();
  refusing(path, () => makeNewFile(path, (draft) => writeFileSync(draft, bytes)));
  return path;
}

/** Whether any of these files is the open campaign, to the last byte. */
export function hasTwin(mooring: Mooring, paths: readonly string[]): boolean {
  const bytes = mooring.bytes();
  return paths.some((path) =>
    refusing(
      path,
      () =>
        existsSync(path) &&
        statSync(path).size === bytes.length &&
        bytes.equals(readFileSync(path)),
    ),
  );
}

/**
 * Before a file is let go of: copies it if it would otherwise be gone for good, and gives the path.
 * One that another Dogger has restored over is among those `setAside` already.
 */
export function rescue(
  libraryDir: string,
  mooring: Mooring,
  setAside: () => string[],
): string | null {
  if (mooring.drift() === null || !mooring.isLastHold || !existsSync(libraryDir)) return null;
  const { path } = mooring.file;
  const others = mooring.drift() === 'replaced' ? setAside() : [];
  return hasTwin(mooring, [path, ...others]) ? null : copyInto(libraryDir, mooring);
}

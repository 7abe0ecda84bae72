import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { counted } from '../../diary/numbers.ts';
import { Refusal } from '../../engine/refusal.ts';
import { latestGood, lossOf } from '../../store/backups/examining.ts';
import { backupsOf, type Backup } from '../../store/backups/listing.ts';
import { canonical } from '../../store/backups/names.ts';
import { restoreAsCopy, restoreInPlace } from '../../store/backups/restoring.ts';
import type { Vault, Ward } from '../../store/backups/vault.ts';
import { report } from '../report.ts';
import { LIBRARY, vaultFor, wardOf, type Options } from './finding.ts';
import { asJson, inWords, realTime } from './wording.ts';

async function chosen(vault: Vault, ward: Ward, wanted: string | undefined): Promise<Backup> {
  const name = `“${basename(ward.path)}”`;
  if (wanted === undefined) {
    const latest = await latestGood(vault, ward);
    if (!latest) throw new Refusal(`${name} has no good backup in ${vault.dir}.`);
    return latest;
  }
  const backups = backupsOf(ward);
  const backup =
    backups.find(
      (each) => each.name === wanted || canonical(each.path) === canonical(resolve(wanted)),
    ) ?? backups[Number(wanted) - 1];
  if (!backup) throw new Refusal(`${name} has no backup with the name or number “${wanted}”.`);
  return backup;
}

async function restore(
  path: string,
  options: Options & { from?: string; copy?: boolean },
): Promise<void> {
  const vault = vaultFor(path, options);
  const ward = wardOf(vault, path);
  // Only a file that is named here is ever written over.
  const isBackup = vault.wardOfBackup(resolve(path)) !== null;
  const backup = await chosen(vault, ward, options.from ?? (isBackup ? path : undefined));
  const inPlace = !options.copy && !isBackup && existsSync(dirname(ward.path));
  const { reached } = lossOf(ward, backup);
  const {
    path: file,
    standing,
    setAside,
  } = await (inPlace ? restoreInPlace : restoreAsCopy)(vault, ward, backup);
  const lost = inPlace && reached ? Math.max(0, reached.turn - standing.turn) : null;
  const text = [
    `${file} now holds the backup of ${realTime(backup.madeAt)}: ${inWords(standing)}.`,
    lost ? `That is ${counted(lost, 'turn')} before the last that Dogger knows of.` : '',
    setAside ? `The file that was there has been set aside as ${setAside}` : '',
  ];
  const backupJson = asJson({ ...backup, standing, damaged: false });
  report(
    options,
    { file, setAside, turnsLost: lost, backup: backupJson },
    text.filter(Boolean).join('\n'),
  );
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('go back to a backup, after setting the present file aside')
    .argument(
      '<file>',
      'a campaign, even if it is damaged or deleted; or a backup, to restore as a copy',
    )
    .option(
      '--from <backup>',
      'its number or file name in `dogger backups` (default: the latest good one)',
    )
    .option('--copy', 'make a new campaign in the library, and leave the present one be')
    .option(...LIBRARY)
    .option('--json', 'print one JSON value')
    .action(restore);
}

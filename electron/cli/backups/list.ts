import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { isGood } from '../../store/backups/examining.ts';
import { backupsOf, rollingIn } from '../../store/backups/listing.ts';
import { backUp, failedBackup } from '../../store/backups/making.ts';
import { BACKUPS, campaignName } from '../../store/backups/names.ts';
import { bytesOf } from '../../store/backups/thinning.ts';
import type { Vault } from '../../store/backups/vault.ts';
import { refusing } from '../../store/faults.ts';
import { campaignPaths } from '../../store/library.ts';
import { inColumns } from '../columns.ts';
import { report } from '../report.ts';
import { LIBRARY, vaultFor, wardOf, type Options } from './finding.ts';
import { asJson, inWords, KINDS, megabytes, realTime } from './wording.ts';

function listLibrary(vault: Vault, options: Options): void {
  const wards = vault.wards(campaignPaths(vault.libraryDir));
  const campaigns = wards.map(({ path, folder, gone }) => {
    const rolling = folder ? rollingIn(folder) : [];
    const [latest] = rolling;
    return {
      file: path,
      gone,
      folder: folder?.dir ?? null,
      count: rolling.length,
      bytes: bytesOf(rolling),
      latest: latest ? new Date(latest.madeAt).toISOString() : null,
    };
  });
  const rows = campaigns.map(({ file, gone, folder, count, bytes, latest }) => [
    campaignName(file) + (gone ? ' (gone)' : ''),
    String(count),
    megabytes(bytes),
    latest ? realTime(Date.parse(latest)) : '',
    folder ? join(BACKUPS, basename(folder)) : '',
  ]);
  const bytes = bytesOf(campaigns);
  const table = inColumns([['Campaign', 'Backups', 'Size', 'Latest', 'Folder'], ...rows]);
  const head = `The backups in ${vault.dir} take ${megabytes(bytes)}.`;
  report(
    options,
    { folder: vault.dir, bytes, campaigns },
    rows.length > 0 ? `${head}\n${table}` : head,
  );
}

async function listBackups(
  path: string | undefined,
  options: Options & { now?: boolean; check?: boolean },
  command: Command,
): Promise<void> {
  const vault = vaultFor(path, options);
  if (path === undefined) {
    if (options.now || options.check) command.error('name the campaign to back up or to check');
    refusing(vault.dir, () => listLibrary(vault, options));
    return;
  }
  if (options.now) {
    await backUp(vault, wardOf(vault, path).path, 'asked').catch((error: unknown) => {
      throw failedBackup(path, error);
    });
  }
  const ward = wardOf(vault, path);
  const backups = backupsOf(ward);
  for (const backup of options.check ? backups : []) {
    backup.damaged = !(await isGood(vault, ward, backup));
  }
  const rows = backups.map(({ madeAt, standing, bytes, kind, damaged }, place) => [
    String(place + 1),
    realTime(madeAt),
    standing ? inWords(standing) : 'cannot be read',
    megabytes(bytes),
    KINDS[kind] + (damaged ? ', DAMAGED' : options.check ? ', sound' : ''),
  ]);
  const folder = ward.folder?.dir ?? null;
  const name = `“${basename(ward.path)}”`;
  const table = inColumns([['', 'Made', 'Stands at', 'Size', ''], ...rows]);
  const text =
    rows.length > 0
      ? `The backups of ${name} are in ${folder ?? dirname(ward.path)}\n${table}`
      : `${name} has no backups in ${vault.dir}`;
  report(options, { folder, bytes: bytesOf(backups), backups: backups.map(asJson) }, text);
}

export function backupsCommand(): Command {
  return new Command('backups')
    .description('list the backups of a campaign, or of the whole library, or make one')
    .argument('[file]', 'a campaign, even if it is damaged or deleted')
    .option('--now', 'make a backup first')
    .option('--check', 'check each backup from end to end')
    .option(...LIBRARY)
    .option('--json', 'print one JSON value')
    .action(listBackups);
}

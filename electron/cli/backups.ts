import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import { format } from 'date-fns';
import { counted, dateInWords, timeOfDay } from '../diary/numbers.ts';
import { dateOf } from '../engine/clock.ts';
import { Refusal } from '../engine/refusal.ts';
import { isGood, latestGood, lossOf } from '../store/backups/examining.ts';
import { backupsOf, rollingIn, type Backup } from '../store/backups/listing.ts';
import { backUp, failedBackup } from '../store/backups/making.ts';
import { BACKUPS, campaignName, canonical } from '../store/backups/names.ts';
import { restoreAsCopy, restoreInPlace } from '../store/backups/restoring.ts';
import type { Standing } from '../store/backups/standing.ts';
import { bytesOf } from '../store/backups/thinning.ts';
import { Vault, type Ward } from '../store/backups/vault.ts';
import { FileRefusal, isDamage, refusing } from '../store/faults.ts';
import { campaignPaths, defaultLibraryDir } from '../store/library.ts';
import { inColumns } from './columns.ts';
import { report } from './report.ts';

interface Options {
  library?: string;
  json?: boolean;
}

const LIBRARY = [
  '--library <dir>',
  'the library that keeps the backups (default: the file’s own folder if it is one, or else as for serve)',
] as const;

const KINDS: Record<Backup['kind'], string> = {
  opening: 'on opening',
  play: 'during play',
  leaving: 'on leaving',
  asked: 'asked for',
  upgrade: 'before an upgrade',
  'set aside': 'set aside',
  kept: 'kept by you',
};

function vaultFor(path: string | undefined, { library }: Options = {}): Vault {
  if (library !== undefined) return new Vault(resolve(library));
  const usual = new Vault(defaultLibraryDir());
  if (path === undefined) return usual;
  const beside = new Vault(dirname(resolve(path)));
  if (beside.folders().length > 0) return beside;
  const above = [2, 3].map((up) => new Vault(resolve(path, ...Array<string>(up + 1).fill('..'))));
  return above.find((vault) => vault.wardOfBackup(resolve(path))) ?? usual;
}

/** What to add to the refusal of a file that is damaged or missing. */
export function wayBack({ fault, path }: FileRefusal): string | null {
  if (path === undefined || !(isDamage(fault) || fault === 'missing')) return null;
  try {
    const vault = vaultFor(path);
    if (backupsOf(vault.wardAt(resolve(path))).length > 0) {
      return `\`dogger restore "${path}"\` goes back to its latest good backup`;
    }
  } catch {
    // The file's own fault is what matters.
  }
  const wasCampaign = fault === 'damaged' || fault === 'truncated' || fault === 'empty';
  return wasCampaign
    ? 'no backup bears its name, but `dogger backups` lists all that there are'
    : null;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function realTime(at: number): string {
  return format(at, 'yyyy-MM-dd HH:mm');
}

function inWords({ now, turn, battle }: Standing): string {
  return battle ?? `turn ${turn}, ${timeOfDay(now)} on ${dateInWords(now)}`;
}

/** As the other commands count them, `turn` is how many have been played. */
function asJson({ path, madeAt, bytes, kind, standing, damaged }: Backup): object {
  const made = new Date(madeAt).toISOString();
  const now = standing && dateOf(standing.now).toISOString();
  return { file: path, made, bytes, kind, turn: standing && standing.turn - 1, now, damaged };
}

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

function wardOf(vault: Vault, path: string): Ward {
  const ward = vault.wardOfBackup(resolve(path)) ?? vault.wardAt(resolve(path));
  if (ward.gone && backupsOf(ward).length === 0) {
    throw new Refusal(`“${basename(path)}” does not exist, and has no backups in ${vault.dir}.`);
  }
  return ward;
}

async function listBackups(
  path: string | undefined,
  options: Options & { now?: boolean; check?: boolean },
  command: Command,
): Promise<void> {
  const vault = vaultFor(path, options);
  if (path === undefined) {
    if (options.now || options.check) command.error('name the campaign to back up or to check');
    return refusing(vault.dir, () => listLibrary(vault, options));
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

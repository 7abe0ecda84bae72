import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backupsOf } from '../../../electron/store/backups/listing.ts';
import { backUp } from '../../../electron/store/backups/making.ts';
import { Vault, type Surroundings } from '../../../electron/store/backups/vault.ts';
import { scratchFolder } from '../../tooling/scratch.ts';
import { opened, play, query, savedFile, tamper } from '../steps.ts';

export const MINUTE = 60_000;

/** A library of made-up campaigns, with a clock of its own. */
export class Library {
  readonly dir = scratchFolder();
  readonly vault: Vault;
  now = new Date(2031, 4, 17, 20, 0, 0).getTime();

  constructor(surroundings: Partial<Surroundings> = {}) {
    this.vault = new Vault(this.dir, { now: () => this.now, ...surroundings });
  }

  path(name = 'war'): string {
    return join(this.dir, `${name}.dogger`);
  }

  async begin(watches: number, path = this.path()): Promise<string> {
    await backUp(this.vault, savedFile(watches, path), 'opening');
    return path;
  }

  async playOn(watches: number, path = this.path()): Promise<string | null> {
    const file = opened(path);
    play(file, watches);
    file.close();
    this.now += 10 * MINUTE;
    return backUp(this.vault, path, 'play');
  }

  backups(path = this.path()) {
    return backupsOf(this.vault.wardAt(path));
  }

  turns(path = this.path()) {
    return this.backups(path).map(({ standing }) => standing?.turn);
  }

  /** Every file under Backups but the registers. */
  files(): string[] {
    return readdirSync(this.vault.dir, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(this.vault.dir, name)).isFile() && !name.endsWith('.json'))
      .map((name) => name.replaceAll('\\', '/'))
      .sort();
  }
}

function overwrite(path: string, from: number, length: number): void {
  writeFileSync(path, readFileSync(path).fill(0x5a, from, from + length));
}

function pageOf(path: string, table: string): number {
  const [page] = query(
    path,
    `SELECT pageno FROM dbstat WHERE name = '${table}' AND pagetype = 'leaf'`,
  );
  return ((page as number) - 1) * (query(path, 'PRAGMA page_size')[0] as number);
}

export const DAMAGE: Record<string, (path: string) => void> = {
  emptied: (path) => truncateSync(path),
  truncated: (path) => truncateSync(path, statSync(path).size / 2),
  'with its header overwritten': (path) => overwrite(path, 0, 100),
  'with a bad first page': (path) => overwrite(path, 100, 2000),
  'with a bad page deep in it': (path) => overwrite(path, pageOf(path, 'battles'), 1000),
  'with a bad checksum long past': (path) =>
    tamper(path, "UPDATE steps SET checksum = 'x' WHERE id = 2"),
  'with a bad log long past': (path) =>
    tamper(path, "UPDATE steps SET entries = x'00' WHERE id = 2"),
};

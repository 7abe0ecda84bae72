/** Runs the command in this process, as `main.ts` does. */
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { explainFailure } from '../../electron/cli/failure.ts';
import { createProgram } from '../../electron/cli/program.ts';
import { scratchFolder } from '../tooling/scratch.ts';

export const BREAKOUT = ['--scenario', 'breakout-1905'];

interface Result {
  status: number;
  stdout: string;
  stderr: string;
}

function listening() {
  const result: Result = { status: 0, stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      result[stream] += String(text);
      return true;
    }),
  );
  const fail = (error: unknown) => {
    const { exitCode, sentence } = explainFailure(error);
    result.status = exitCode;
    if (sentence) result.stderr += `${sentence}\n`;
  };
  const end = () => {
    for (const spy of spies) spy.mockRestore();
    return result;
  };
  return { fail, end };
}

export function dogger(...words: string[]): Result {
  const { fail, end } = listening();
  try {
    createProgram().parse(words, { from: 'user' });
  } catch (error) {
    fail(error);
  }
  return end();
}

/** For a command that must be waited for. */
export async function awaited(...words: string[]): Promise<Result> {
  const { fail, end } = listening();
  await createProgram().parseAsync(words, { from: 'user' }).catch(fail);
  return end();
}

export function exporting(...words: string[]): Promise<Result> {
  return awaited('export', ...words);
}

function stdoutOf({ status, stdout, stderr }: Result): string {
  expect(status, stderr).toBe(0);
  return stdout;
}

export function output(...words: string[]): string {
  return stdoutOf(dogger(...words));
}

export async function exported(...words: string[]): Promise<string> {
  return stdoutOf(await exporting(...words));
}

export function json<Value = Record<string, unknown>>(...words: string[]): Value {
  return JSON.parse(output(...words, '--json'));
}

export function expectRefused(words: string[], status: number, cause: string): void {
  expectRefusal(dogger(...words), status, cause);
}

export function expectRefusal(result: Result, status: number, cause: string): void {
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).toMatch(/^(?!Dogger could not go on)((?!\. ).)+\.\n$/);
}

export function newCampaign(...options: string[]): string {
  const path = join(scratchFolder(), 'war.dogger');
  output('new', path, ...BREAKOUT, '--seed', 'cli', ...options);
  return path;
}

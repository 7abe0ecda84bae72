import { CommanderError, type Command } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { FileRefusal } from '../store/faults.ts';
import { wayBack } from './backups/finding.ts';

const REFUSED = 1;
const MISUSED = 2;

/** Commander ends these by throwing, when it has already printed all there is to say. */
const ALREADY_PRINTED = ['commander.help', 'commander.helpDisplayed', 'commander.version'];

/** Makes a command, and all under it, throw its usage errors instead of printing them and exiting. */
export function throwUsageErrors(command: Command): Command {
  command.commands.forEach(throwUsageErrors);
  return command.exitOverride().configureOutput({ outputError: () => undefined });
}

/** What to tell the user of an error that ended a command. */
export function explainFailure(error: unknown): { exitCode: number; sentence?: string } {
  const way = error instanceof FileRefusal && wayBack(error);
  if (way) return { exitCode: REFUSED, sentence: `${error.message.replace(/\.$/, '')}; ${way}.` };
  if (error instanceof Refusal) return { exitCode: REFUSED, sentence: error.message };
  if (error instanceof CommanderError) {
    if (ALREADY_PRINTED.includes(error.code)) return { exitCode: error.exitCode };
    return { exitCode: MISUSED, sentence: usageSentence(error.message) };
  }
  const cause = error instanceof Error ? error.message : String(error);
  return { exitCode: REFUSED, sentence: asSentence(`Dogger could not go on: ${cause}`) };
}

function usageSentence(message: string): string {
  return asSentence(
    message
      .replace(/^error: /, '')
      .replace('\n(Did', ' (did')
      .replace(
        /(is invalid|arguments(?: for '.+?')?)\. (.)/,
        (_, fault: string, initial: string) => `${fault}: ${initial.toLowerCase()}`,
      ),
  );
}

function asSentence(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim().replace(/\.$/, '');
  return `${line.charAt(0).toUpperCase()}${line.slice(1)}.`;
}

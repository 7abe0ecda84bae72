#!/usr/bin/env node
import { explainFailure } from './failure.ts';
import { createProgram } from './program.ts';
import { harmless } from './report.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`The output could not be written: ${error.message}.\n`);
  process.exit(1);
});
// Standard error carries only progress and complaints, so the work goes on without it.
process.stderr.on('error', () => undefined);

try {
  await createProgram().parseAsync();
} catch (error) {
  const { exitCode, sentence } = explainFailure(error);
  if (sentence) process.stderr.write(`${harmless(sentence)}\n`);
  if (process.env.DOGGER_DEBUG) console.error(error);
  process.exitCode = exitCode;
}

/** A terminal obeys control characters, and a stranger's file may have them in any name. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]/gu, ' ');
}

/** A pipe or a file is given the text as it is. */
export function forOutput(text: string): string {
  return process.stdout.isTTY ? harmless(text) : text;
}

/** Prints a command's result: one JSON value under `--json`, otherwise the text for a reader. */
export function report(options: { json?: boolean }, json: unknown, text: string): void {
  const output = options.json ? JSON.stringify(json, null, 2) : text;
  const shown = forOutput(output);
  process.stdout.write(shown.endsWith('\n') ? shown : `${shown}\n`);
}

const PROGRESS_EVERY_MS = 1000;

/** A teller of progress on standard error, which speaks at most once a second. */
export function progress(): (line: string) => void {
  let lastMs = performance.now();
  return (line) => {
    if (performance.now() - lastMs < PROGRESS_EVERY_MS) return;
    lastMs = performance.now();
    process.stderr.write(`${line}\n`);
  };
}

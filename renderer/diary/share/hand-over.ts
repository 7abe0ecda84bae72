/** The two ways out of the page: a download and the clipboard. */
import type { Input, Output } from '../../../electron/api/types.ts';
import { call } from '../../client.ts';

const POLL_MS = 30;
/** The download reads the blob after the click has returned, perhaps behind a Save dialog. */
const BLOB_KEPT_MS = 60_000;

export type Progress = Output<'collect'>['progress'];
export type Printed = NonNullable<Output<'collect'>['printed']> & { blob: Blob };

function blobOf(base64: string): Blob {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Blob([bytes]);
}

/** Null if it was stopped. Nothing leaves the page until the whole of it has arrived. */
export async function print(
  order: Input<'print'>,
  signal: AbortSignal,
  tell: (progress: Progress) => void,
): Promise<Printed | null> {
  const job = await call('print', order);
  const pieces: Blob[] = [];
  while (!signal.aborted) {
    const { progress, base64, printed } = await call('collect', job);
    pieces.push(blobOf(base64));
    tell(progress);
    if (printed) return { blob: new Blob(pieces, { type: printed.mediaType }), ...printed };
    if (!base64) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  await call('cancel', job);
  return null;
}

export function download({ blob, fileName }: Pick<Printed, 'blob' | 'fileName'>): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_KEPT_MS);
}

/** HTML goes as both, so that a visual editor takes the post and a code editor its source. */
export function copy(text: string, mediaType: string): Promise<void> {
  const types = mediaType === 'text/html' ? ['text/plain', mediaType] : ['text/plain'];
  const blobs = types.map((type) => [type, new Blob([text], { type })] as const);
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

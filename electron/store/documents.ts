/** Files that one player gives to another. They are data: bounded, parsed, and checked whole. */
import { z } from 'zod';
import { Refusal } from '../engine/refusal.ts';
import { excessIn, TO_FIRST_FAULT } from './bulk.ts';

export interface DocumentKind<Contents> {
  /** Written in the file, and in messages: "scenario". */
  noun: string;
  /** Within the library. */
  folder: string;
  extension: string;
  /** The first brings contents of version 1 to version 2. A kind that has never changed has none. */
  upgrades: readonly ((contents: unknown) => unknown)[];
  mostMb: number;
  schema: z.ZodType<Contents>;
}

const MOST_PATH_CHARACTERS = 200;

const envelopeSchema = z.object({
  dogger: z.string().max(40),
  version: z.int().min(1),
  contents: z.unknown(),
});

export function checkSize(
  { noun, mostMb }: DocumentKind<unknown>,
  name: string,
  bytes: number,
): void {
  if (bytes > mostMb * 1e6) {
    throw new Refusal(`“${name}” is over ${mostMb} MB, which is the most for a ${noun} file.`);
  }
}

/** What could not be read back is never written. */
export function bytesOf<Contents>(kind: DocumentKind<Contents>, contents: Contents): Uint8Array {
  const envelope = { dogger: kind.noun, version: kind.upgrades.length + 1, contents };
  const bytes = Buffer.from(JSON.stringify(envelope));
  documentIn(kind, `This ${kind.noun}`, bytes);
  return bytes;
}

function envelopeIn(bytes: Uint8Array): z.infer<typeof envelopeSchema> | undefined {
  try {
    return envelopeSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

export function documentIn<Contents>(
  kind: DocumentKind<Contents>,
  name: string,
  bytes: Uint8Array,
): Contents {
  const { noun, upgrades, schema } = kind;
  checkSize(kind, name, bytes.length);
  const envelope = envelopeIn(bytes);
  if (!envelope)
    throw new Refusal(`“${name}” is not a Dogger ${noun} file, or has been cut short.`);
  if (envelope.dogger !== noun) {
    throw new Refusal(`“${name}” is a ${envelope.dogger} file, and not a ${noun} file.`);
  }
  if (envelope.version > upgrades.length + 1) {
    throw new Refusal(
      `“${name}” was saved by a newer version of Dogger, so update Dogger to open it.`,
    );
  }
  const excess = excessIn(envelope.contents);
  if (excess) throw new Refusal(`“${name}” cannot be used: ${excess}.`);
  const due = upgrades.slice(envelope.version - 1);
  const checked = schema.safeParse(
    due.reduce((contents, upgrade) => upgrade(contents), envelope.contents),
    TO_FIRST_FAULT,
  );
  if (checked.success) return checked.data;
  const { path, message } = checked.error.issues[0] ?? { path: [], message: 'It is damaged' };
  const where =
    path.length > 0 ? ` (at ${z.core.toDotPath(path).slice(0, MOST_PATH_CHARACTERS)})` : '';
  throw new Refusal(`“${name}” cannot be used. ${message}${where}.`);
}

import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { checkSize, documentIn, type DocumentKind } from '../store/documents.ts';
import { cannotRead, READING_FAULTS } from './fleet-file.ts';

export function documentAt<Contents>(kind: DocumentKind<Contents>, path: string): Contents {
  try {
    checkSize(kind, basename(path), statSync(path).size);
    return documentIn(kind, basename(path), readFileSync(path));
  } catch (error) {
    const cause = READING_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause === undefined ? error : cannotRead(path, cause);
  }
}

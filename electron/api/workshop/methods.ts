import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import { MOST_NAME_CHARACTERS } from '../../engine/ships/particulars.ts';
import { TO_FIRST_FAULT } from '../../store/bulk.ts';
import { Cabinet } from '../../store/cabinet.ts';
import { bytesOf, documentIn } from '../../store/documents.ts';
import { safeName } from '../../store/file-names.ts';
import { method, type Method } from '../method.ts';
import { labelsIn, type Drawer } from './drawer.ts';
import { DRAWERS, type DocumentNoun } from './drawers.ts';

const COPY = ' (copy)';

const drawerSchema = z.object({ noun: z.enum(Object.keys(DRAWERS) as DocumentNoun[]) });
const documentSchema = drawerSchema.extend({ name: z.string() });

interface Opened {
  drawer: Drawer<unknown>;
  cabinet: Cabinet<unknown>;
  libraryDir: string;
}

function inDrawer<Schema extends z.ZodType<z.infer<typeof drawerSchema>>, Result>(
  input: Schema,
  act: (opened: Opened, input: z.output<Schema>) => Result,
): Method<Schema, Result> {
  return method(input, ({ libraryDir }, given) => {
    const drawer: Drawer<unknown> = DRAWERS[given.noun];
    return act({ drawer, cabinet: new Cabinet(libraryDir, drawer.kind), libraryDir }, given);
  });
}

function checked({ kind }: Drawer<unknown>, contents: unknown): unknown {
  const { success, data, error } = kind.schema.safeParse(contents, TO_FIRST_FAULT);
  if (success) return data;
  throw new Refusal(`${error.issues[0]?.message.replace(/\.$/, '') ?? ''}.`);
}

function file({ drawer, cabinet }: Opened, contents: unknown): { name: string } {
  return { name: cabinet.add(drawer.titleOf(contents), contents) };
}

/** What the workshop does with a document of any kind. */
export const WORKSHOP_METHODS = {
  listDocuments: inDrawer(drawerSchema, ({ drawer, libraryDir }) => ({
    folder: join(libraryDir, drawer.kind.folder),
    extension: drawer.kind.extension,
    mostMb: drawer.kind.mostMb,
    documents: labelsIn(libraryDir, drawer)
      .map(({ name, contents, problem }) => ({
        name,
        title: contents?.title ?? name,
        summary: contents?.summary ?? [],
        problem,
      }))
      .sort((one, other) => one.title.localeCompare(other.title)),
  })),
  readDocument: inDrawer(documentSchema, ({ cabinet }, { name }) => ({
    revision: cabinet.revisionOf(name),
    contents: cabinet.read(name),
  })),
  addDocument: inDrawer(drawerSchema.extend({ contents: z.unknown() }), (opened, { contents }) =>
    file(opened, checked(opened.drawer, contents)),
  ),
  /** It names the revision that it was based on, so that one window cannot undo another's work. */
  saveDocument: inDrawer(
    documentSchema.extend({ revision: z.string(), contents: z.unknown() }),
    ({ drawer, cabinet }, { name, revision, contents }) => {
      const next = checked(drawer, contents);
      if (cabinet.revisionOf(name) === revision) cabinet.replace(name, next);
      // A save whose answer was lost is sent again.
      else if (JSON.stringify(cabinet.read(name)) !== JSON.stringify(next)) {
        throw new Refusal('It has been changed in another window since you opened it.');
      }
      return { revision: cabinet.revisionOf(name) };
    },
  ),
  /** Of the file, or else of the contents given. */
  copyDocument: inDrawer(
    documentSchema.extend({ contents: z.unknown().optional() }),
    (opened, { name, contents }) => {
      const { drawer, cabinet } = opened;
      const original = contents === undefined ? cabinet.read(name) : checked(drawer, contents);
      const title = drawer.titleOf(original).slice(0, MOST_NAME_CHARACTERS - COPY.length) + COPY;
      return file(opened, drawer.retitled(original, title));
    },
  ),
  discardDocument: inDrawer(documentSchema, ({ cabinet }, { name }) => ({
    name: cabinet.discard(name),
  })),
  restoreDocument: inDrawer(documentSchema, ({ cabinet }, { name }) => ({
    name: cabinet.restore(name),
  })),
  /** Of the file, or else of the contents given. */
  giveDocument: inDrawer(
    documentSchema.extend({ contents: z.unknown().optional() }),
    ({ drawer, cabinet }, { name, contents: given }) => {
      const contents = given === undefined ? cabinet.read(name) : checked(drawer, given);
      return {
        fileName: safeName(drawer.titleOf(contents)) + drawer.kind.extension,
        text: new TextDecoder().decode(bytesOf(drawer.kind, contents)),
      };
    },
  ),
  takeDocument: inDrawer(documentSchema.extend({ base64: z.string() }), (opened, input) =>
    file(opened, documentIn(opened.drawer.kind, input.name, Buffer.from(input.base64, 'base64'))),
  ),
};

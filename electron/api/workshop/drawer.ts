import type { DocumentKind } from '../../store/documents.ts';

/** A kind of document, with how the workshop lists it. */
export interface Drawer<Contents> {
  kind: DocumentKind<Contents>;
  titleOf(contents: Contents): string;
  retitled(contents: Contents, title: string): Contents;
  /** A line or two, for under its title. */
  summaryOf(contents: Contents): string[];
}

import { Album } from './album.ts';
import { Amendments } from './amendments.ts';
import { Chapters } from './chapters.ts';
import { Concordance } from './concordance.ts';
import { Notebook } from './notebook.ts';
import { Papers } from './papers.ts';
import { Past } from './past.ts';
import { PostedMarks } from './posted-marks.ts';
import { Seams } from './seams.ts';
import type { Database } from './sqlite.ts';

/** What the player keeps in the file, and the means of finding his way in it. No undo touches it. */
export interface Belongings {
  notebook: Notebook;
  album: Album;
  papers: Papers;
  chapters: Chapters;
  amendments: Amendments;
  seams: Seams;
  posted: PostedMarks;
  concordance: Concordance;
  past: Past;
}

export function belongingsIn(db: Database): Belongings {
  return {
    notebook: new Notebook(db),
    album: new Album(db),
    papers: new Papers(db),
    chapters: new Chapters(db),
    amendments: new Amendments(db),
    seams: new Seams(db),
    posted: new PostedMarks(db),
    concordance: new Concordance(db),
    past: new Past(db),
  };
}

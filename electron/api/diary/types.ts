export type { Kind as DiaryKind } from '../../diary/book/finding.ts';
export type { LogLine } from '../../diary/log.ts';
export type { PostPicture } from '../../import/post.ts';
export type { Marked } from '../../store/matching.ts';
export type { DiaryContents } from './days.ts';
export type { Posted } from './posted.ts';
export type { DiaryFilters, DiaryHit, DiaryHits } from './search.ts';
export type { Where } from './spots.ts';

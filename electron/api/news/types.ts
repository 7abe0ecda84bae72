export type { NewsView } from '../../engine/campaign/news/view.ts';

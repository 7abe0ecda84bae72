import { round } from '../../plane.ts';
import type { Outcome } from '../contact.ts';
import { Boxes, NOT_NEGATIVE, type Entries } from './boxes.ts';
import { siteSoFar, type Footing, type Site } from './footing.ts';
import { markIn, SITE_MARKS, worsened } from './marks.ts';
import { gunsInWords, inPercent, rowOf, type Row } from './rows.ts';
import { tablesFor } from './tables.ts';

const DAMAGE_DECIMALS = 4;
const DESTRUCTION = { hull: 1, guns: 1 };

/** HND-4: the row of a battery or a soft target. With no mark, it has come to no more harm. */
export function readSite(
  footing: Footing,
  entries: Entries,
  site: Site,
): { row: Row; outcome: Outcome['shore'][number] } {
  const { id, name, condition: before } = site;
  const boxes = new Boxes(entries, `site/${id}`);
  const soFar = siteSoFar(footing, site);
  const usualMark = soFar.damage >= 1 ? 'destroyed' : 'none';
  const marks = soFar.damage >= 1 ? (['destroyed'] as const) : SITE_MARKS;
  const mark = markIn(boxes, marks) ?? usualMark;
  const harm = mark === 'destroyed' ? DESTRUCTION : tablesFor(footing).damage[mark];

  const damage = boxes.share('damage', {
    label: 'Damage',
    hint: '% in all',
    usual: round(worsened(soFar.damage, 1, harm.hull), DAMAGE_DECIMALS),
    least:
      before.damage > 0
        ? [before.damage, `It had ${inPercent(before.damage)} already.`]
        : NOT_NEGATIVE,
    most: [1, 'It cannot be more than 100%.'],
  });
  const gunsLost =
    'guns' in site
      ? boxes.figure('guns', {
          label: 'Guns lost',
          hint: `of ${site.guns}, in all`,
          measure: 'count',
          usual: round(worsened(soFar.gunsLost, site.guns, harm.guns)),
          least:
            before.gunsLost > 0
              ? [before.gunsLost, `It had lost ${before.gunsLost} already.`]
              : NOT_NEGATIVE,
          most: [site.guns, `It has only ${site.guns}.`],
        })
      : soFar.gunsLost;

  const summary = [
    damage > 0 && `${inPercent(damage)} destroyed`,
    gunsLost > 0 && `${gunsInWords(gunsLost)} lost`,
  ];
  return {
    row: rowOf(boxes, { id, name, afloat: false, marks, usualMark, marked: true }, summary),
    outcome: { id, condition: { damage, gunsLost } },
  };
}

import type { WordedReport } from '../../../electron/api/types.ts';

/** Reports that may well be of one force, and the one that best stands for them. */
export interface Gist {
  report: WordedReport;
  others: WordedReport[];
}

const SAME_FORCE_NM = 50;
/** A report that names the ships stands for any vaguer ones that are not much newer. */
const STILL_GOOD_MIN = 120;

function isNear(one: WordedReport, other: WordedReport): boolean {
  const nm = Math.hypot(one.position.x - other.position.x, one.position.y - other.position.y);
  return (
    one.atSea === other.atSea && (one.atSea || one.source === other.source) && nm <= SAME_FORCE_NM
  );
}

/** The freshest first. In a busy war one force is reported a dozen times a day. */
export function gistOf(newestFirst: readonly WordedReport[]): Gist[] {
  const groups: [WordedReport, ...WordedReport[]][] = [];
  for (const report of newestFirst) {
    const group = groups.find(([newest]) => isNear(newest, report));
    if (group) group.push(report);
    else groups.push([report]);
  }
  return groups.map((group) => {
    const [newest] = group;
    const report =
      group.find(({ ships, at }) => ships && newest.at - at <= STILL_GOOD_MIN) ?? newest;
    return { report, others: group.filter((other) => other !== report) };
  });
}

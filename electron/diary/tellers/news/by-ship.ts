/** WIR-6: news in an age without wireless. */
import type { FactOf } from '../../../engine/campaign/events.ts';
import { isOfShipsAtSea, type Passage } from '../../../engine/campaign/news/report.ts';
import { HOUR } from '../../../engine/clock.ts';
import { forceInWords, portInWords } from '../../names.ts';
import { durationInWords, withArticle } from '../../numbers.ts';
import { reportedShips } from '../../phrases.ts';
import { say, sentences, type Prose } from '../../prose.ts';
import { placeOf } from '../../setting.ts';
import { AFTERTHOUGHT, inRotation, type Occasion, type Teller } from '../../telling.ts';

const FRESH_MIN = 12 * HOUR;

type Wordings = [Prose, ...Prose[]];

/** Those sources whose word comes otherwise than it does by wire. */
export function slowNewsOf(
  { report, whereabouts }: FactOf<'report-received'>,
  occasion: Occasion,
): Wordings | null {
  const from = portInWords(report.from ?? 'the coast');
  const ships = reportedShips(report);
  const place = placeOf({ whereabouts, square: report.square });
  const ago = `${durationInWords(occasion.at - report.at)} before`;
  switch (report.source) {
    case 'coast watch':
      return [
        say`word came along the coast from ${from} of ${ships}, seen ${ago}.`,
        say`the signal post at ${from} had made out ${ships}, ${ago}.`,
        say`a signal was passed from ${from}: ${ships}, ${place} ${ago}.`,
        say`the lookout at ${from} sent word of ${ships}. The news was ${durationInWords(occasion.at - report.at)} old.`,
      ];
    case 'gunfire':
      return [say`${from} sent word of guns heard to seaward, ${ago}.`];
    case 'port under fire':
      return [say`an express from ${from} told that it was under the guns of ${ships}.`];
    default:
      return null;
  }
}

function handedOn(ours: Prose, { by, through }: Passage, ships: string): Wordings {
  if (by === 'vessel') {
    return [
      say`${ours} put letters aboard the ${through}, with word of ${ships}.`,
      say`the ${through} took charge of dispatches from ${ours}.`,
    ];
  }
  const place = portInWords(through);
  if (by === 'port') return [say`${ours} sent dispatches home by the post from ${place}.`];
  return [
    say`${ours} made the signal for ${ships} to the post at ${place}.`,
    say`${ours} passed word of the enemy to ${place} by flags.`,
    say`${place} answered a signal from ${ours}, reporting ${ships}.`,
  ];
}

export const wordPassed: Teller<'word-passed'> = ({ force, to, report }, occasion) => {
  const ours = say`${forceInWords(force, occasion)}`;
  const ships = reportedShips(report);
  const wordings: Wordings =
    'friend' in to
      ? [
          say`${ours} spoke ${forceInWords(to.friend, occasion)}, and gave word of ${ships}.`,
          say`${forceInWords(to.friend, occasion)} had news of the enemy from ${ours}, by hail.`,
        ]
      : handedOn(ours, to, ships);
  return {
    prose: sentences(inRotation(occasion, 'word-passed', wordings)),
    quiet: true,
    gist: AFTERTHOUGHT,
  };
};

/** "by signal from Sprogø". */
export function passageInWords({ by, through }: Passage): string {
  if (by === 'vessel') return `by ${withArticle(through)}`;
  return `${by === 'port' ? 'by way of' : 'by signal from'} ${portInWords(through)}`;
}

export const wordLanded: Teller<'word-landed'> = (landed, occasion) => {
  const { passage, report, whereabouts } = landed;
  const { position, square, source, from } = report;
  const named = landed.witness ? forceInWords(landed.witness, occasion) : from;
  const witness = source === 'sighting' ? named : `the master of ${withArticle(from ?? 'vessel')}`;
  const seen = `${reportedShips(report)} ${placeOf({ whereabouts, square })}`;
  const ago = durationInWords(Math.max(1, occasion.at - report.at));
  const how = passageInWords(passage);
  const prose = sentences(
    inRotation(occasion, 'word-landed', [
      say`word came ${how} that ${witness} had seen ${seen}, ${ago} before.`,
      say`it was learned ${how} that ${ago} earlier ${witness} had fallen in with ${seen}.`,
      say`news ${ago} old came in ${how}: ${witness} had sighted ${seen}.`,
    ]),
  );
  // The log has only just told of the sighting itself.
  if (occasion.at - report.at < FRESH_MIN) return { prose, quiet: true, gist: AFTERTHOUGHT };
  return { prose, mark: isOfShipsAtSea(report) ? { position, label: 'Enemy reported' } : null };
};

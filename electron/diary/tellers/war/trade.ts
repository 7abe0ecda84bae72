import type { Prize } from '../../../engine/campaign/war/books.ts';
import type { Stoppage } from '../../../engine/campaign/war/facts.ts';
import { forceInWords, portInWords } from '../../names.ts';
import { figure, numberInWords, pointsInWords, several } from '../../numbers.ts';
import { listOf, say, sentences, ship, type Prose } from '../../prose.ts';
import { inSetting, watersOf } from '../../setting.ts';
import { oneOf, type Teller } from '../../telling.ts';
import { reckoning } from '../reckoning.ts';
import { sideInWords } from './government.ts';

function stoppagesOf(stoppages: Stoppage[]): Prose {
  return listOf(stoppages.map(({ route, days }) => `${route} for ${several(days, 'day')}`));
}

function prizeOf({ adjective, rig, name }: Prize): Prose {
  return say`the ${adjective} ${rig} ${ship(name)}`;
}

function bagOf(sunk: number, tons: number): string {
  return `${several(sunk, 'steamer')}, of ${figure(tons)} tons${sunk > 1 ? ' in all' : ''}`;
}

export const tradeReturned: Teller<'trade-returned'> = (fact, occasion) => {
  const { lostT, ownStopped, enemyStopped, enemyClosed, points } = fact;
  const source = oneOf(occasion, 'returns', [
    'The week’s shipping return',
    'The underwriters’ weekly list',
  ]);
  return {
    prose: sentences(
      `${source} showed ${lostT > 0 ? `${figure(lostT)} tons of our shipping sunk or taken` : 'no merchantman of ours lost'}.`,
      ownStopped.length > 0 && say`Enemy warships had stopped our ${stoppagesOf(ownStopped)}.`,
      enemyStopped.length > 0 && say`We had stopped the enemy’s ${stoppagesOf(enemyStopped)}.`,
      enemyClosed.length > 0 && say`The neutrals had put an end to his ${listOf(enemyClosed)}.`,
      reckoning('Trade', points),
    ),
  };
};

export const prizeSentIn: Teller<'prize-sent-in'> = ({ prize }) => ({
  prose: say`She was sent in to ${portInWords(prize.port)}${prize.nm > 0 && `, ${figure(prize.nm)} miles off`}.`,
  follows: true,
});

export const prizeArrived: Teller<'prize-arrived'> = ({ prize }, occasion) => ({
  prose: sentences(
    oneOf(occasion, prize.name, [
      say`Our prize, ${prizeOf(prize)}, came safely in to ${portInWords(prize.port)}.`,
      say`${prizeOf(prize)} reached ${portInWords(prize.port)} under her prize crew.`,
    ]),
  ),
});

export const prizeRetaken: Teller<'prize-retaken'> = ({ prize, captor }, { side }) => ({
  prose:
    side === captor
      ? sentences(
          say`Our prize, ${prizeOf(prize)}, never reached ${portInWords(prize.port)}: the enemy had retaken her.`,
          reckoning('Prize', -prize.points),
        )
      : sentences(
          say`${prizeOf(prize)}, taken by the enemy, was recaptured on her way to ${portInWords(prize.port)}.`,
        ),
});

export const convoyIntroduced: Teller<'convoy-introduced'> = ({ side, harmedT }, occasion) => ({
  prose:
    side === occasion.side
      ? sentences(
          `With ${figure(harmedT)} tons lost or kept in port in a month, the government ordered our trade into convoy.`,
          'Each route would want an escort.',
        )
      : sentences(
          `${sideInWords(occasion, side)} was reported to have ordered its trade into convoy.`,
        ),
});

export const escortAssigned: Teller<'escort-assigned'> = ({ force, route, port }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} was told off to escort the convoys of the ${route}, from ${portInWords(port)}.`,
  ),
});

export const escortReleased: Teller<'escort-released'> = ({ force, route }, occasion) => ({
  prose: sentences(say`${forceInWords(force, occasion)} left the convoys of the ${route}.`),
});

export const convoySailed: Teller<'convoy-sailed'> = ({ port, ships, escort }, occasion) => ({
  prose: say`A convoy of ${numberInWords(ships)} left ${portInWords(port)}, ${escort ? say`with ${forceInWords(escort, occasion)}` : 'unescorted'}.`,
  quiet: true,
});

export const convoyArrived: Teller<'convoy-arrived'> = ({ route, ships, lost, points }) => ({
  prose: sentences(
    ships === 0
      ? `Nothing was left of the convoy of the ${route}.`
      : `The convoy of the ${route} came home ${lost === 0 ? 'without loss' : `${several(lost, 'ship')} short`}.`,
    points !== 0 && `(${pointsInWords(points)} for its escort.)`,
  ),
  quiet: lost === 0,
});

export const convoyAttacked: Teller<'convoy-attacked'> = (fact, occasion) => {
  const { force, scene, escorted, sunk, tons, points } = fact;
  const convoy = escorted
    ? 'an enemy convoy, with warships near it,'
    : 'an unescorted enemy convoy';
  return {
    prose: sentences(
      inSetting(
        scene,
        occasion,
        say`${forceInWords(force, occasion)} fell in with ${convoy} ${watersOf(scene, occasion)}.`,
      ),
      sunk > 0
        ? `We sank ${bagOf(sunk, tons)}, before the rest scattered.`
        : 'It scattered before we could close.',
      reckoning('Convoy', points),
    ),
    mark: { position: scene.position, label: 'Convoy attacked' },
  };
};

export const convoyBeset: Teller<'convoy-beset'> = (
  { route, scene, escorted, sunk, tons },
  occasion,
) => ({
  prose: sentences(
    `The convoy of the ${route} was attacked ${watersOf(scene, occasion)}${escorted ? '' : ', with no escort at hand'}.`,
    sunk > 0 ? `It lost ${bagOf(sunk, tons)}.` : 'It scattered in time, and lost nothing.',
  ),
  mark: { position: scene.position, label: 'Convoy attacked' },
});

import { voiced } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { Setback } from '../../../engine/campaign/tasks/facts.ts';
import { forceInWords, portInWords, pronounsOf } from '../../names.ts';
import { distanceInWords, durationInWords } from '../../numbers.ts';
import { shipsInWords } from '../../phrases.ts';
import { listOf, say, sentences, type Prose } from '../../prose.ts';
import { inSetting, skipperOf, watersOf } from '../../setting.ts';
import { oneOf, type Teller } from '../../telling.ts';

export const sweepEnded: Teller<'sweep-ended'> = ({ force, scene }, occasion) => {
  const ours = forceInWords(force, occasion);
  const { its } = pronounsOf(force);
  const [sweep, swept] = voiced(occasion, {
    steam: ['sweep', 'swept'] as const,
    sail: ['cruise', 'searched'] as const,
  });
  const end = say`${ours} came to the end of ${its} ${sweep} ${watersOf(scene, occasion)}.`;
  const ended = oneOf(occasion, force.id, [
    inSetting(scene, occasion, end),
    say`${watersOf(scene, occasion)}, ${ours} had ${swept} as far as ${its} orders went.`,
  ]);
  return { prose: sentences(ended), sequel: end };
};

export const anchored: Teller<'anchored'> = ({ force, scene, until }, occasion) => {
  const verb = oneOf(occasion, force.id, ['anchored', 'came to anchor', 'brought up']);
  const stay =
    until !== null && until > occasion.at
      ? `, to lie there for ${durationInWords(until - occasion.at)}`
      : null;
  return {
    prose: sentences(
      inSetting(
        scene,
        occasion,
        say`${forceInWords(force, occasion)} ${verb} ${watersOf(scene, occasion)}${stay}.`,
      ),
    ),
  };
};

export const weighed: Teller<'weighed'> = ({ force, scene }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} weighed anchor ${watersOf(scene, occasion)}.`,
  ),
});

export const rendezvousKept: Teller<'rendezvous-kept'> = ({ force, other, scene }, occasion) => {
  const [ours, theirs] = [forceInWords(force, occasion), forceInWords(other, occasion)];
  const met = oneOf(occasion, force.id, [
    say`${ours} met ${theirs} ${watersOf(scene, occasion)}, as arranged.`,
    say`${ours} and ${theirs} made their rendezvous ${watersOf(scene, occasion)}.`,
  ]);
  return {
    prose: sentences(inSetting(scene, occasion, met)),
    mark: { position: scene.position, label: 'Rendezvous' },
  };
};

export const taskGivenUp: Teller<'task-given-up'> = ({ force, scene, task, why }, occasion) => {
  const ours = forceInWords(force, occasion);
  const work = task === 'lay mines' ? 'lay mines' : 'sweep';
  const setbacks: Record<Setback, Prose> = {
    'no mines': say`${ours} had no mines left to lay.`,
    'no sweepers': say`${ours} had nothing left to sweep with.`,
    'no guns': say`${ours} had nothing left that could harm the forts, and gave up the bombardment.`,
    'nothing standing': say`${ours} found the place in ruins already, and did not open fire.`,
    weather: say`the sea ${watersOf(scene, occasion)} stayed too high to ${work}, and ${ours} gave up waiting.`,
    'not met': say`${ours} waited ${watersOf(scene, occasion)} until long past the hour, and nobody came.`,
    'enemy lost': say`${ours} could find nothing of the enemy ${watersOf(scene, occasion)}, and gave up the search.`,
    'long enough': say`${ours} had followed the enemy as long as orders allowed, and let him go ${watersOf(scene, occasion)}.`,
  };
  return { prose: sentences(setbacks[why]) };
};

export const bombardmentOpened: Teller<'bombardment-opened'> = (fact, occasion) => {
  const { force, port, scene, rangeNm, seen } = fact;
  const ours = forceInWords(force, occasion);
  const [off, skipper] = [distanceInWords(rangeNm), skipperOf(force, occasion)];
  const closing =
    rangeNm > scene.visibilityNm
      ? say`${ours} stood in for ${portInWords(port)} by dead reckoning, with the land still unseen.`
      : oneOf(occasion, force.id, [
          inSetting(
            scene,
            occasion,
            say`${ours} ${voiced(occasion, { steam: 'went to action stations', sail: 'beat to quarters' })} off ${portInWords(port)}, with the land ${off} away.`,
          ),
          say`the coast lay ${off} off when ${skipper === null ? say`${ours} stood` : say`${skipper} took ${ours}`} in to bombard ${portInWords(port)}.`,
        ]);
  const opposed = seen.length > 0 && `the enemy had ${shipsInWords(seen)} to meet the attack.`;
  return { prose: sentences(closing, opposed) };
};

/** It follows the port's own telegram, which says what has come. */
export const portAttacked: Teller<'port-attacked'> = ({ port, defenders }, occasion) => {
  const names = listOf(defenders.map((force) => forceInWords(force, occasion)));
  const defence =
    defenders.length > 0
      ? oneOf(occasion, port, [
          say`${names} stood out to meet the attack.`,
          say`${names} steered for the sound of the guns.`,
        ])
      : `No ship went out from ${portInWords(port)} to meet them.`;
  return { prose: sentences(defence), follows: occasion.paragraph.length > 0 };
};

export const worksMended: Teller<'works-mended'> = ({ port }, occasion) => ({
  prose: say`The ${voiced(occasion, { steam: 'engineers', sail: 'commandant' })} reported the last of the damage at ${portInWords(port)} made good.`,
});

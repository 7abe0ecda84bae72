import type { Stage } from '../../../engine/tables/war-tables.ts';
import { forceInWords, shipsByName } from '../../names.ts';
import { dayAndMonth } from '../../numbers.ts';
import { listOf, say, sentences, ship } from '../../prose.ts';
import type { Occasion, Teller } from '../../telling.ts';
import { offenceGiven, opinionOf, reckoning } from '../reckoning.ts';
import { sideInWords } from './government.ts';

const THREATS: Record<Stage, string> = {
  calm: 'let the matter rest',
  protest: 'protest',
  'ports closed': 'close her ports to our ships and our trade',
  'straits mined': 'mine her waters against us',
  war: 'declare war',
};

function whom(occasion: Occasion, side: string): string {
  return side === occasion.side ? 'us' : sideInWords(occasion, side);
}

export const neutralWarned: Teller<'neutral-warned'> = ({ country, stage, by }) => ({
  prose: sentences(
    `${country} sent a stiff note. Unless her grievances had cooled by ${dayAndMonth(by)}, she would ${THREATS[stage]}.`,
  ),
});

export const neutralAppeased: Teller<'neutral-appeased'> = ({ country, stage }) => ({
  prose: sentences(`${country} let it be known that she would not, after all, ${THREATS[stage]}.`),
});

export const neutralActed: Teller<'neutral-acted'> = (fact, occasion) => {
  const { country, stage, places, ships } = fact;
  const offender = whom(occasion, fact.against);
  const where = listOf(places);
  const deeds = {
    calm: null,
    protest: say`${country} made a formal protest to ${offender}. Her masters would give no more help to the boarding parties.`,
    'ports closed': say`${country} closed ${where} to ${offender}, warships and trade alike.`,
    'straits mined': say`${country} gave notice that she had mined ${where} against ${offender}.`,
    war: say`${country} declared war on ${offender}, and opened ${where} to her new allies.`,
  };
  return {
    prose: sentences(
      deeds[stage],
      ships.length > 0 && say`She brought with her ${shipsByName(ships.map(({ name }) => name))}.`,
    ),
  };
};

export const neutralRelented: Teller<'neutral-relented'> = (
  { country, towards, from },
  occasion,
) => {
  const offender = whom(occasion, towards);
  const lifted =
    from === 'straits mined'
      ? 'took up the mines that she had laid against'
      : 'opened her ports again to';
  return {
    prose: sentences(
      `${country} ${from === 'protest' ? 'let drop her quarrel with' : lifted} ${offender}.`,
    ),
  };
};

export const straitEntered: Teller<'strait-entered'> = (fact, occasion) => {
  const { force, scene, strait, country, struck, sunk } = fact;
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)} stood into ${strait}, which ${country} had mined.`,
      struck === null
        ? 'No ship was touched.'
        : say`${ship(struck)} struck a mine${sunk ? '' : ', and was holed below the waterline'}.`,
    ),
    mark: struck === null ? null : { position: scene.position, label: 'Mined' },
  };
};

export const neutralMined: Teller<'neutral-mined'> = ({ country, adjective, opinion }) => ({
  prose: sentences(
    `The field lay off a neutral coast, and ${country} took it ill.`,
    offenceGiven(adjective, opinion),
  ),
});

export const amendsMade: Teller<'amends-made'> = ({ country, adjective, opinion, points }) => ({
  prose: sentences(
    `Our minister carried an apology to ${country}, and an indemnity for her shipowners.`,
    reckoning('Indemnity', points, opinionOf(adjective, opinion)),
  ),
});

import { forceInWords, pronounsOf } from '../../names.ts';
import { counted, distanceInWords } from '../../numbers.ts';
import { say, sentences, ship } from '../../prose.ts';
import { inSetting, shipAndCaptain, watersOf } from '../../setting.ts';
import { oneOf, type Teller } from '../../telling.ts';

const CHARTED = 'the field was marked on the chart.';

export const minesLaid: Teller<'mines-laid'> = ({ force, scene, mines, radiusNm }, occasion) => {
  const cover =
    scene.light === 'dark' ? 'under cover of darkness, ' : scene.sky === 'fog' && 'in the fog, ';
  const field = `in a field ${distanceInWords(2 * radiusNm)} across`;
  return {
    prose: sentences(
      say`${cover}${forceInWords(force, occasion)} laid ${counted(mines, 'mine')} ${watersOf(scene, occasion)}, ${field}.`,
    ),
  };
};

export const minesSwept: Teller<'mines-swept'> = (fact, occasion) => {
  const { force, scene, found, mines, cleared } = fact;
  const ours = forceInWords(force, occasion);
  if (!found)
    return {
      prose: sentences(say`${ours} swept ${watersOf(scene, occasion)}, and found no mines.`),
    };
  const lifted = oneOf(occasion, force.id, ['swept up', 'cut adrift and sank', 'accounted for']);
  const state = cleared ? 'and reported the field clear' : 'with more still to find';
  return {
    prose: sentences(
      say`${ours} ${lifted} ${counted(mines, 'mine')} ${watersOf(scene, occasion)}, ${state}.`,
    ),
  };
};

export const minesPassed: Teller<'mines-passed'> = ({ force, scene, known }, occasion) => {
  const ours = forceInWords(force, occasion);
  return {
    prose: sentences(
      known
        ? say`${ours} felt ${pronounsOf(force).its} way through the minefield ${watersOf(scene, occasion)}, unharmed.`
        : say`${ours} steamed through an enemy minefield ${watersOf(scene, occasion)}, and never knew it.`,
    ),
  };
};

export const minesSighted: Teller<'mines-sighted'> = (fact, occasion) => {
  const { scene, position } = fact;
  const sighted = oneOf(occasion, fact.ship, [
    say`a lookout in ${ship(fact.ship)} saw a mine in time, ${watersOf(scene, occasion)}.`,
    say`${shipAndCaptain(fact.ship, fact.force, occasion)} sighted mines ${watersOf(scene, occasion)}, and kept clear of them.`,
  ]);
  return {
    prose: sentences(inSetting(scene, occasion, sighted), CHARTED),
    mark: { position, label: 'Mines sighted' },
  };
};

export const mineStruck: Teller<'mine-struck'> = (fact, occasion) => {
  const { scene, position, known, harm, casualties } = fact;
  const she = shipAndCaptain(fact.ship, fact.force, occasion);
  const struck = oneOf(occasion, fact.ship, [
    say`${she} struck a mine ${watersOf(scene, occasion)}.`,
    say`a mine exploded under ${she} ${watersOf(scene, occasion)}.`,
  ]);
  const effect = {
    damaged: 'she was holed, but stayed afloat',
    crippled: 'she was crippled',
    sunk: 'nothing could be done to save her',
  }[harm];
  const cost = casualties > 0 ? `; it cost her ${counted(casualties, 'man')}` : '';
  return {
    prose: sentences(inSetting(scene, occasion, struck), `${effect}${cost}.`, !known && CHARTED),
    mark: { position, label: `${fact.ship} mined` },
  };
};

import type { Destroyed, PrizeNamed } from '../../../engine/campaign/commerce/facts.ts';
import { countTypes } from '../../../engine/campaign/force.ts';
import { round, sum } from '../../../engine/plane.ts';
import { forceInWords, portInWords, shipsByName } from '../../names.ts';
import { numberInWords } from '../../numbers.ts';
import { shipsInWords } from '../../phrases.ts';
import { listOf, say, sentences, ship, type Prose, type Words } from '../../prose.ts';
import { watersOf } from '../../setting.ts';
import { oneOf, type Teller } from '../../telling.ts';
import { reckoning } from '../reckoning.ts';
import { sailInWords } from './convoys.ts';

/** "the Danish brig *Lougen*", or "*Betsey* and three more sail, with timber,". */
function prizeInWords({
  name,
  type,
  adjective,
  sail,
  cargo,
  privateer,
  retaken,
}: PrizeNamed): Prose {
  const kind = privateer ? 'privateer' : cargo === undefined ? type : 'trader';
  const more = sail > 1 && ` with ${sailInWords(sail - 1)} more`;
  return say`${retaken ? 'our own' : `the ${adjective}`} ${kind} ${ship(name)}${more}`;
}

/** Traders are told together, since a convoy's are all alike. */
function prizesInWords(prizes: readonly PrizeNamed[]): Prose {
  const traders = prizes.filter(({ cargo, retaken }) => cargo !== undefined && !retaken);
  const [first] = traders;
  const sail = sum(traders.map((each) => each.sail));
  if (!first || sail === 1) return listOf(prizes.map(prizeInWords));
  const names = shipsByName(traders.map(({ name }) => name));
  const among = sail > traders.length ? say`among them ${names}` : names;
  return listOf([
    ...prizes.filter((each) => !traders.includes(each)).map(prizeInWords),
    say`${sailInWords(sail)} of ${first.adjective} traders (${among})`,
  ]);
}

function isOne(prizes: readonly PrizeNamed[]): boolean {
  return sum(prizes.map(({ sail }) => sail)) === 1;
}

export const chaseEnded: Teller<'chase-ended'> = (fact, occasion) => {
  const { force, scene, role, broughtTo, escaped } = fact;
  const [ours, waters] = [forceInWords(force, occasion), watersOf(scene, occasion)];
  const enemy = shipsInWords(countTypes(fact.enemy));
  const cover = scene.sky === 'fog' ? ' in the fog' : scene.light === 'dark' ? ' in the dark' : '';
  const mark = { position: scene.position, label: broughtTo > 0 ? 'Brought to' : 'A chase' };
  if (role === 'chased') {
    const end = broughtTo === 0 ? `, but got clear${cover}` : ', and overhauled';
    return { prose: sentences(say`${ours} was chased ${waters} by ${enemy}${end}.`), mark };
  }
  const chase = broughtTo + escaped > 1 ? 'them' : 'her';
  const caught = oneOf(occasion, force.name, [
    `A gun to leeward brought ${chase} to.`,
    `A shot across the bows was enough for ${chase}.`,
    `The bow-chaser soon persuaded ${chase} to heave to.`,
    `We came up with ${chase}, and the colours were down before a gun was needed.`,
  ]);
  const partly = `${numberInWords(broughtTo)} hove to at the first gun, and the rest got away${cover}.`;
  return {
    prose: sentences(
      say`${ours} gave chase to ${enemy} ${waters}${broughtTo === 0 && `, but lost ${chase}${cover}`}.`,
      broughtTo > 0 && (escaped === 0 ? caught : partly),
    ),
    mark,
  };
};

const ENDS: Record<Destroyed['why'], [one: string, several: string] | null> = {
  sunk: null,
  sinking: [
    'was too much shattered to swim, and was burnt',
    'were too much shattered to swim, and were burnt',
  ],
  gunboat: [
    'could not keep the sea, and was scuttled',
    'could not keep the sea, and were scuttled',
  ],
  unmanned: [
    'was destroyed, for want of men to work her',
    'were destroyed, for want of men to work them',
  ],
};

function endsOf(destroyed: readonly Destroyed[]): Words[] {
  return [...new Set(destroyed.map(({ why }) => why))].map((why) => {
    const own = destroyed.filter((each) => each.why === why);
    const ends = ENDS[why] ?? ['had gone down with her cargo', 'had gone down with their cargoes'];
    const names = why === 'gunboat' ? shipsByName(own.map(({ name }) => name)) : prizesInWords(own);
    return say`${names} ${ends[isOne(own) ? 0 : 1]}.`;
  });
}

export const prizesTaken: Teller<'prizes-taken'> = (
  { sentIn, prizes, destroyed, points },
  occasion,
) => {
  const cargoes = [...new Set(prizes.flatMap(({ cargo }) => cargo ?? []))];
  const [her, she] = isOne(prizes) ? ['her', 'She was'] : ['them', 'They were'];
  const isAllCargo = cargoes.length === 1 && prizes.every(({ cargo }) => cargo !== undefined);
  const verb = prizes.every(({ retaken }) => retaken) ? 'We had retaken' : 'We took possession of';
  return {
    prose: sentences(
      sentIn && say`${verb} ${prizesInWords(prizes)}.`,
      isAllCargo && `${she} laden with ${cargoes.join()}.`,
      sentIn &&
        `${sentIn.crew > 0 ? `${numberInWords(sentIn.crew)} hands were put aboard,` : 'the people were left'} to carry ${her} into ${portInWords(sentIn.port)}.`,
      ...endsOf(destroyed),
    ),
    follows: occasion.paragraph.at(-1)?.kind === 'chase-ended',
    tally: reckoning('Trade', points),
  };
};

export const sailLost: Teller<'sail-lost'> = ({ force, ships, sail, left }, occasion) => {
  const names = shipsByName(ships.map(({ name }) => name));
  const follows = occasion.paragraph.at(-1)?.kind === 'chase-ended';
  const was = ships.length > 1 ? 'were' : 'was';
  if (left === null) {
    const prize = ships.length > 1 ? 'prizes' : 'prize';
    return {
      prose: sentences(say`Our ${prize} ${names} ${was} retaken, prize crew and all.`),
      follows,
    };
  }
  const isSameShip = follows && ships.length === 1 && ships[0]?.name === force.name;
  const more = sail > ships.length && `, with ${sailInWords(sail - ships.length)} more`;
  return {
    prose: sentences(
      say`${isSameShip ? 'she' : names} ${was} lost to the enemy${more}.`,
      left > 0 &&
        !force.lone &&
        say`${sailInWords(left)} ${left > 1 ? 'were' : 'was'} left of ${forceInWords(force, occasion)}.`,
    ),
    follows,
  };
};

export const prizesBroughtIn: Teller<'prizes-brought-in'> = ({ port, prizes }, occasion) => {
  const fated = (fate: string): PrizeNamed[] => prizes.filter((each) => each.fate === fate);
  const [sold, restored, bought] = [fated('sold'), fated('restored'), fated('bought in')];
  const at = portInWords(port);
  const was = (own: PrizeNamed[]): string => (isOne(own) ? 'was' : 'were');
  const fetched = oneOf(occasion, `prize ${sold[0]?.name ?? ''}`, [
    'carried into',
    'brought safe into',
    'got into',
  ]);
  const service = bought.every(({ retaken }) => retaken)
    ? 'taken back into the service'
    : 'bought into the service';
  return {
    prose: sentences(
      sold.length > 0 &&
        say`${prizesInWords(sold)} ${was(sold)} ${fetched} ${at}, and condemned as good prize.`,
      restored.length > 0 &&
        say`${prizesInWords(restored)} reached ${at}, where the owners paid the salvage.`,
      bought.length > 0 &&
        say`${prizesInWords(bought)} ${was(bought)} brought into ${at}, surveyed, and ${service}.`,
    ),
    tally: reckoning('Prize', round(sum(prizes.map(({ points }) => points)), 1)),
  };
};

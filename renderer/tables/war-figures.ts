import type { WarTables } from '../../electron/api/types.ts';
import { CONDUCTS, tons } from '../war/wording.ts';
import { counted, minus, percent, signed } from '../words.ts';

export interface Figures {
  rule: string;
  title: string;
  lines: [what: string, figure: string][];
}

function scoreFigures({ shore, trade, objectives, convoy, prizes }: WarTables): Figures['lines'] {
  const { escorted, obscured, squadron } = convoy.modifiers;
  return [
    ['A coast gun put out of action', counted(shore.pointsPerGun, 'point')],
    ['A mast or water tower destroyed', counted(shore.pointsPerWorks, 'point')],
    [
      'A scenario’s bombardment is complete',
      `With ${percent(shore.fullHarm)} of the port’s guns and works out`,
    ],
    [
      'An objective missed',
      `${percent(objectives.penaltyShare)} of its points, after ${objectives.days} days`,
    ],
    [
      'A trade route stopped',
      `${counted(trade.pointsPerStoppedDay, 'point')} a day, by strength ${trade.leastStrength} within ${trade.routeNm} miles`,
    ],
    ['A route ended by a neutral', `${counted(trade.pointsPerClosedWeek, 'point')} a week`],
    [
      'A week’s trade points',
      `The first ${trade.fullPointsAWeek} in full, and ${percent(trade.shareBeyond)} of the rest`,
    ],
    ['A prize is retaken', `On one more face for each ${prizes.nmPerModifier} miles to port`],
    [
      'Convoy begins',
      `After ${tons(convoy.afterTons)} lost or kept in port in ${convoy.weeks} weeks`,
    ],
    [
      'With convoy',
      `The enemy scores ${percent(convoy.lossShare)} for lone steamers and stoppages`,
    ],
    ['An escort guards its route', `Against ${convoy.escortWorth} times its own strength`],
    ['A convoy escorted home without loss', counted(convoy.safePoints, 'point')],
    [
      'An attack on a convoy',
      `Escorted ${signed(escorted)}; dark or thick ${signed(obscured)}; ${convoy.squadronShips} or more attackers ${signed(squadron)}`,
    ],
  ];
}

function neutralFigures({ neutrals }: WarTables): Figures['lines'] {
  const { stages } = neutrals;
  return [
    ['She protests', `At ${minus(stages.protest)}`],
    ['She closes her ports', `At ${minus(stages['ports closed'])}`],
    ['She mines her straits', `At ${minus(stages['straits mined'])}`],
    ['She declares war', `At ${minus(stages.war)}`],
    ['Notice of each step after the protest', counted(neutrals.ultimatumDays, 'day')],
    ['She takes a step back', `At ${neutrals.relentsBy} above the opinion that brought it`],
    ['Mines laid off her coast', signed(neutrals.minefieldOpinion)],
    [
      'An indemnity',
      `${signed(neutrals.indemnity.opinion)} for ${counted(neutrals.indemnity.points, 'point')}, once in ${neutrals.indemnity.everyDays} days`,
    ],
    ['Each week', signed(neutrals.forgivenPerWeek)],
  ];
}

function atlanticFigures({ atlantic }: WarTables): Figures['lines'] {
  const { conducts, modifiers } = atlantic;
  const orders = (['bold', 'wary', 'lie low'] as const).map((conduct): [string, string] => {
    const { nmAWeek, prizes, collier, hunted } = conducts[conduct];
    const haul = conduct === 'lie low' ? 'no prizes' : `prizes ${signed(prizes)}`;
    return [
      CONDUCTS[conduct].label,
      `Coal for ${nmAWeek} miles a week; ${haul}; collier ${signed(collier)}; hunt ${signed(hunted)}`,
    ];
  });
  return [
    ...orders,
    [
      'Prizes',
      `${tons(atlantic.tonsEach)} each; ${atlantic.squadronShips} or more raiders ${signed(modifiers.squadron)}; against a side with no ocean bases ${signed(modifiers.thinTrade)}`,
    ],
    [
      'The hunt',
      `+1 for each week of sinkings, up to ${modifiers.mostNotoriety}; +1 for each ${atlantic.strengthPerHunterModifier} of strength hunting, up to ${modifiers.mostHunters}; by a side with no ocean bases ${signed(modifiers.noStations)}`,
    ],
    ['A chase', `Coal for ${atlantic.chaseNm} miles`],
    [
      'An action',
      `Hunters clearly stronger ${signed(modifiers.odds)}; raiders clearly stronger ${signed(-modifiers.odds)}`,
    ],
    [
      'Raiders turn for home',
      `With coal for under ${atlantic.homewardNm} miles, or ${percent(atlantic.homewardDamage)} of a hull gone`,
    ],
    ['Raiders are interned', `With coal for under ${atlantic.leastNm} miles`],
  ];
}

/** The war's numbers and modifiers, as the campaign has them. */
export function warFiguresOf(war: WarTables): Figures[] {
  return [
    { rule: 'WAR-3', title: 'Points, trade and convoy', lines: scoreFigures(war) },
    { rule: 'WAR-4', title: 'Neutral opinion', lines: neutralFigures(war) },
    { rule: 'WAR-5', title: 'The cruiser war', lines: atlanticFigures(war) },
  ];
}

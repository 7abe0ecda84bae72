import { forceInWords } from '../../names.ts';
import { dayAndMonth } from '../../numbers.ts';
import { say, sentences, ship } from '../../prose.ts';
import { oneOf, type Tellers } from '../../telling.ts';
import { named } from './muster.ts';

export const DOCKYARD_TELLERS: Tellers<
  'sent-to-dock' | 'docked' | 'queue-changed' | 'undocked' | 'rejoined' | 'errand-belayed'
> = {
  'sent-to-dock': ({ force, ships, port, refit }, occasion) => {
    const were = ships.length > 1 ? 'were' : 'was';
    const from = !force.lone && say` of ${forceInWords(force, occasion)}`;
    const why = refit ? 'to refit' : 'for repairs';
    return { prose: say`${named(ships)}${from} ${were} ordered to ${port} ${why}.`, quiet: refit };
  },
  docked: ({ ship: { name }, port, refit, begins, ready }, occasion) => {
    const why = refit ? 'to refit' : 'for repairs';
    const last = occasion.paragraph.at(-1);
    const alike = last?.kind === 'docked' && last.port === port && last.refit === refit;
    if (alike && begins <= occasion.at) {
      const too = oneOf(occasion, name, ['went in too', 'followed her', 'had the next dock']);
      return {
        prose: say`${ship(name)} ${too}, until ${dayAndMonth(ready)}.`,
        quiet: refit,
        follows: true,
      };
    }
    const went = oneOf(occasion, name, ['went into dock', 'was taken in hand', 'was docked']);
    const prose =
      begins > occasion.at
        ? say`${ship(name)} joined the queue at ${port} ${why}: a dock was promised for ${dayAndMonth(begins)}, and the ship for ${dayAndMonth(ready)}.`
        : say`${ship(name)} ${went} at ${port} ${why}, until ${dayAndMonth(ready)}.`;
    return { prose, quiet: refit, follows: alike };
  },
  'queue-changed': ({ ship: { name }, port, ready }) => ({
    prose: say`The yard at ${port} changed its order of work, and now promised ${ship(name)} for ${dayAndMonth(ready)}.`,
    quiet: true,
  }),
  undocked: ({ ship: { name }, port, mended, refit }, occasion) => ({
    prose: mended
      ? oneOf(occasion, name, [
          say`${ship(name)} came out of dock at ${port}, fit for sea.`,
          say`The yard at ${port} finished with ${ship(name)}.`,
          say`${ship(name)} was floated out at ${port}, her defects made good.`,
        ])
      : say`${ship(name)} was taken out of the dockyard’s hands at ${port} with the work unfinished.`,
    quiet: mended && refit,
  }),
  rejoined: ({ force, ships, port, formed }, occasion) => {
    const where = port === null ? 'at sea' : `at ${port}`;
    const ours = forceInWords(force, occasion);
    const last = occasion.paragraph.at(-1)?.kind;
    const follows = last === 'undocked' || last === 'reinforced';
    if (force.lone && formed)
      return { prose: say`${ours} was ready for orders.`, follows, quiet: !follows };
    const prose = formed
      ? sentences(say`${ours} was formed ${where}, with ${named(ships)}.`)
      : say`${named(ships)} joined ${ours} ${where}.`;
    return { prose, follows, quiet: !follows };
  },
  'errand-belayed': ({ force }, occasion) => ({
    prose: sentences(say`${forceInWords(force, occasion)} was kept back for other work.`),
  }),
};

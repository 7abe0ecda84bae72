import { voiced, type Voiced } from '../../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, portInWords } from '../../names.ts';
import { counted, dayAndMonth } from '../../numbers.ts';
import { joined, listOf, say, sentences, ship } from '../../prose.ts';
import { inRotation, nextOf, oneOf, type Tellers, type Wordings } from '../../telling.ts';
import { named } from './muster.ts';

const TAKEN_IN_HAND: Voiced<Wordings<string>> = {
  steam: ['went into dock', 'was taken in hand', 'was docked'],
  sail: ['was hauled in to the yard', 'was taken in hand', 'was given over to the shipwrights'],
};

export const DOCKYARD_TELLERS: Tellers<
  'sent-to-dock' | 'docked' | 'queue-changed' | 'undocked' | 'rejoined' | 'errand-belayed'
> = {
  'sent-to-dock': (sent, occasion) => {
    const { refit } = sent;
    const covers = nextOf(occasion, 'sent-to-dock').filter((other) => other.refit === refit);
    const all = [sent, ...covers];
    const [first, ...others] = [...new Set(all.map(({ port }) => port))].map((port) => ({
      port: portInWords(port),
      ships: all.flatMap((each) => (each.port === port ? each.ships : [])),
    }));
    const ships = first?.ships ?? [];
    const were = ships.length > 1 ? 'were' : 'was';
    const isOneForce = all.every(({ force }) => force.id === sent.force.id) && !sent.force.lone;
    const from = isOneForce && say` of ${forceInWords(sent.force, occasion)}`;
    const verb = oneOf(occasion, 'sent to dock', ['ordered', 'sent']);
    const rest = others.map((each) => say`; ${named(each.ships)} to ${each.port}`);
    const why = refit ? 'to refit' : 'for repairs';
    return {
      prose: say`${named(ships)}${from} ${were} ${verb} to ${portInWords(sent.port)} ${why}${joined(rest)}.`,
      quiet: refit,
      covers,
    };
  },
  docked: (docked, occasion) => {
    const {
      ship: { name },
      refit,
      begins,
      ready,
    } = docked;
    const [port, why] = [portInWords(docked.port), refit ? 'to refit' : 'for repairs'];
    const last = occasion.paragraph.at(-1);
    const follows = last?.kind === 'docked' && last.port === docked.port && last.refit === refit;
    if (begins > occasion.at) {
      const [from, until] = [dayAndMonth(begins), dayAndMonth(ready)];
      const where = !follows && ` at ${port}`;
      const prose = inRotation(occasion, 'docked', [
        say`${ship(name)} had to wait for a dock${where} until ${from}, and was promised for ${until}.`,
        say`There would be no dock${where} for ${ship(name)} before ${from}, and she would not be ready before ${until}.`,
      ]);
      return { prose, quiet: refit, follows };
    }
    const covers = nextOf(occasion, 'docked').filter(
      (other) => other.port === docked.port && other.refit === refit && other.begins <= occasion.at,
    );
    if (covers.length > 0) {
      const terms = [docked, ...covers].map(
        (each) => say`${ship(each.ship.name)} until ${dayAndMonth(each.ready)}`,
      );
      const count = counted(terms.length, 'ship');
      const lead = oneOf(occasion, 'docking', [
        `the yard at ${port} took ${count} in hand ${why}`,
        `${count} went into dock at ${port} ${why}`,
      ]);
      return { prose: sentences(say`${lead}: ${listOf(terms)}.`), quiet: refit, covers };
    }
    const went = oneOf(occasion, name, voiced(occasion, TAKEN_IN_HAND));
    const sequel = say`${ship(name)} ${went} at ${port} ${why}, until ${dayAndMonth(ready)}.`;
    return { prose: sequel, sequel, quiet: refit, follows };
  },
  'queue-changed': ({ ship: { name }, port, ready }) => ({
    prose: say`The yard at ${portInWords(port)} changed its order of work, and now promised ${ship(name)} for ${dayAndMonth(ready)}.`,
    quiet: true,
  }),
  undocked: ({ ship: { name }, port, mended, refit }, occasion) => ({
    prose: mended
      ? inRotation(occasion, 'undocked', [
          say`${ship(name)} came out of dock at ${portInWords(port)}, fit for sea.`,
          say`The yard at ${portInWords(port)} finished with ${ship(name)}.`,
          say`${ship(name)} was floated out at ${portInWords(port)}, her defects made good.`,
        ])
      : say`${ship(name)} was taken out of the dockyard’s hands at ${portInWords(port)} with the work unfinished.`,
    quiet: mended && refit,
    follows: ['undocked', 'rejoined'].includes(occasion.paragraph.at(-1)?.kind ?? ''),
  }),
  rejoined: ({ force, ships, port, formed }, occasion) => {
    const ours = forceInWords(force, occasion);
    const last = occasion.paragraph.at(-1)?.kind;
    const follows = last === 'undocked' || last === 'reinforced';
    const where = !follows && (port === null ? ' at sea' : ` at ${portInWords(port)}`);
    const before = occasion.paragraph.at(-1);
    const isShe =
      before?.kind === 'undocked' && ships.length === 1 && ships[0]?.id === before.ship.id;
    // Their arrival has named the force that they are for.
    if (before?.kind === 'reinforced' && before.forceName === force.name)
      return { prose: [], follows };
    const who = isShe ? 'She' : named(ships);
    if (force.lone && formed)
      return { prose: say`${isShe ? who : ours} was ready for orders.`, follows, quiet: !follows };
    const prose = formed
      ? sentences(say`${ours} was formed${where}, with ${named(ships)}.`)
      : say`${who} joined ${ours}${where}.`;
    return { prose, follows, quiet: !follows };
  },
  'errand-belayed': ({ force }, occasion) => ({
    prose: sentences(say`${forceInWords(force, occasion)} was kept back for other work.`),
  }),
};

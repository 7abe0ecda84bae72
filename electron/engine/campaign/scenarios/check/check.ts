import { faultsOf } from '../../../chart/painted/faults.ts';
import { Refusal } from '../../../refusal.ts';
import type { Setup } from '../../state.ts';
import { worldOf } from '../../umpire.ts';
import type { ScenarioDocument } from '../document.ts';
import { furnish, roughSetupOf } from '../furnishing.ts';
import { checkAge, checkTrade } from './age.ts';
import { checkAims } from './aims.ts';
import { checkDefences } from './defences.ts';
import { Findings, type ScenarioProblem } from './findings.ts';
import { checkFleets } from './fleets.ts';
import { checkPassages } from './passages.ts';
import { checkCountries, checkSides, checkStory } from './powers.ts';

/** All that keeps a scenario from being begun, in the order of the editor's pages. */
export function problemsOf(document: ScenarioDocument): ScenarioProblem[] {
  const seaFaults = document.sea ? faultsOf(document.sea.sea) : [];
  if (seaFaults.length > 0) {
    return seaFaults.map((fault) => ({
      message: `Its sea is unfinished: ${fault}`,
      place: { page: 'story' },
    }));
  }
  const findings = new Findings(worldOf(roughSetupOf(document)));
  checkStory(findings.at({ page: 'story' }));
  checkAge(findings.at({ page: 'story' }));
  checkSides(findings.at({ page: 'sides' }));
  checkCountries(findings.at({ page: 'countries' }));
  checkTrade(findings.at({ page: 'countries' }));
  checkFleets(findings.at({ page: 'forces' }));
  checkDefences(findings.at({ page: 'ports' }));
  checkAims(findings.at({ page: 'objectives' }));
  if (findings.problems.length === 0)
    checkPassages(findings.at({ page: 'forces' }), furnish(document));
  return findings.problems;
}

/** The setup of a scenario that can be played. Any other is refused, with its first problem. */
export function setupFrom(document: ScenarioDocument): Setup {
  const [first, ...others] = problemsOf(document);
  if (!first) return furnish(document);
  const cause = first.message.replace(/\.( [A-Z].*)?$/, '');
  const more = others.length > 0 ? `; the scenario editor lists ${others.length} more` : '';
  throw new Refusal(`This scenario cannot be begun yet: ${cause}${more}.`);
}

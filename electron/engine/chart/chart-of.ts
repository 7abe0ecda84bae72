import type { Scenario } from '../campaign/scenario.ts';
import type { Chart } from './chart.ts';
import { northSea } from './north-sea.ts';
import { paintedChart } from './painted/painted-chart.ts';
import type { Sea } from './painted/sea.ts';
import { withPortChanges } from './port-changes.ts';

/** The chart that a campaign is played on. */
export function chartOf({
  sea,
  scenario,
}: {
  sea?: Sea | undefined;
  scenario?: Pick<Scenario, 'ports' | 'period'>;
}): Chart {
  return withPortChanges(sea ? paintedChart(sea) : northSea(scenario?.period), scenario?.ports);
}

import type { Chart } from './chart.ts';
import { northSea } from './north-sea.ts';
import { paintedChart } from './painted/painted-chart.ts';
import type { Sea } from './painted/sea.ts';

/** The chart that a campaign is played on. */
export function chartOf({ sea }: { sea?: Sea | undefined }): Chart {
  return sea ? paintedChart(sea) : northSea();
}

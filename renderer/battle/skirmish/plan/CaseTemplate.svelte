<!-- @component SKM-7: the template of case shot or a grenade, in centimetres. -->
<script lang="ts">
  import type { Template } from '../../../../electron/api/types.ts';
  import { linePath, ringPath, toward } from '../../shapes.ts';

  const { template }: { template: Template } = $props();

  const d = $derived.by(() => {
    if (template.kind === 'burst') return ringPath(template.at, template.radiusCm);
    const { from, bearingDeg, lengthCm, widthCm } = template;
    const end = toward(from, bearingDeg, lengthCm);
    return `${linePath([from, ...[-90, 90].map((deg) => toward(end, bearingDeg + deg, widthCm / 2))])}Z`;
  });
</script>

<path {d} data-testid="template" />

<style>
  path {
    fill: var(--flame);
    fill-opacity: 0.11;
    stroke: var(--flame);
    stroke-opacity: 0.75;
    stroke-width: 0.8;
    vector-effect: non-scaling-stroke;
  }
</style>

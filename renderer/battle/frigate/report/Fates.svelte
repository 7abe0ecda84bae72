<script lang="ts">
  import ShipFates from '../../report/ShipFates.svelte';
  import type { ReportSides } from '../../rules.ts';
  import ShipFate from './ShipFate.svelte';

  const report: ReportSides = $props();
</script>

<ShipFates {...report} {ShipFate} />

<script lang="ts">
  import type { ChartFrame } from '../chart/base/frame.ts';

  const { frame }: { frame: ChartFrame } = $props();
</script>

<!-- @component Under everything: the wind on the water, and the shore. -->
<script lang="ts">
  import Ground from '../../plan/Ground.svelte';
  import type { Picture } from '../../rules.ts';
  import WindStreaks from '../../sailing/wind/WindStreaks.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { breezeAt } from '../record.ts';

  const { picture }: { picture: Picture } = $props();

  const table = getTable();
  const { replay, playback, side } = $derived(table);
  const { camera, lettered } = $derived(picture);
</script>

<WindStreaks breeze={breezeAt(replay, playback.time)} {camera} />
<Ground {replay} {camera} {side} {lettered} mines={[]} />

<script lang="ts">
  import type { ShipSurvey } from '../../../electron/api/types.ts';
  import Deck from '../../battle/skirmish/deck/Deck.svelte';
  import { pictureOf, viewBoxOf } from './picture.ts';

  const { survey }: { survey: ShipSurvey } = $props();

  const model = $derived(pictureOf(survey));
</script>

<svg class="water" viewBox={viewBoxOf(model)} aria-hidden="true"><Deck {model} own bare /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: var(--height, 72px);
    border-radius: 5px;
  }
</style>

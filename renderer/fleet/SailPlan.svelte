<!-- @component A sailing class from abeam, under all plain sail. -->
<script lang="ts">
  import type { SailingClass } from '../../electron/api/types.ts';
  import Profile from '../battle/sailing/ship/Profile.svelte';
  import { decksOf, standingOf } from './sail-plan.ts';

  interface Props {
    shipClass: Pick<SailingClass, 'type' | 'sail'>;
    own?: boolean;
    hullDamage?: number;
    mastsLost?: number;
  }

  const { shipClass, own = true, hullDamage = 0, mastsLost = 0 }: Props = $props();

  const { rig, ratedGuns } = $derived(shipClass.sail);
  const decks = $derived(decksOf(shipClass.sail));
</script>

<div>
  <Profile
    trim={{ rig, standing: standingOf(shipClass.sail, mastsLost), canvas: 1 }}
    gunsASide={shipClass.type === 'gunboat' ? 0 : Math.ceil(ratedGuns / 2 / decks)}
    {decks}
    {own}
    battered={hullDamage}
    fires={0}
    struck={false}
  />
</div>

<style>
  div {
    height: var(--height, 104px);
  }
</style>

<!-- @component Whether the player throws one kind of roll, for one force or for all. -->
<script lang="ts">
  import type { RollKind } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { choose, hasExceptions, isOwn, withChoice } from './choices.ts';

  interface Props {
    kind: RollKind;
    forceId: string | null;
    label?: string;
  }

  const { kind, forceId, label }: Props = $props();

  const sitting = getSitting();
  const { asks } = $derived(sitting.desk);

  function tick(own: boolean): void {
    const [ticked, force] = [kind, forceId];
    choose(sitting, (chosen) => withChoice(chosen, ticked, force, own));
  }
</script>

<input
  type="checkbox"
  aria-label={label}
  checked={isOwn(asks, kind, forceId)}
  indeterminate={forceId === null && hasExceptions(asks, kind)}
  onchange={({ currentTarget }) => tick(currentTarget.checked)}
/>

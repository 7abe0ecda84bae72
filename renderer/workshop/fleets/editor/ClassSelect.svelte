<!-- @component One of the fleet's own classes, or of Dogger's, which are set out by navy. -->
<script lang="ts">
  import type { Particulars } from '../../../../electron/api/types.ts';
  import type { Yard } from './edits.ts';

  interface Props {
    label: string;
    /** What the empty choice is called, if there is one. */
    none?: string;
    yard: Yard;
    own: Particulars[];
    value: string;
    onchoose: (classId: string) => void;
  }

  const { label, none, yard, own, value, onchoose }: Props = $props();

  /** More than this would make every keystroke slow, so they wait until the list is in use. */
  const ALWAYS_LISTED = 200;
  let inUse = $state(false);

  const listed = $derived(
    inUse || own.length <= ALWAYS_LISTED ? own : own.filter(({ id }) => id === value),
  );
  const navies = $derived(
    yard.nations
      .map(({ id, name }) => ({
        name,
        classes: yard.classes.map((each) => each.shipClass).filter(({ nation }) => nation === id),
      }))
      .filter(({ classes }) => classes.length > 0),
  );
</script>

<select
  class="field"
  aria-label={label}
  bind:value={() => value, onchoose}
  onfocus={() => (inUse = true)}
  onblur={() => (inUse = false)}
>
  {#if none}<option value="">{none}</option>{/if}
  {#if own.length > 0}
    <optgroup label="This fleet’s own">
      {#each listed as { id, name } (id)}<option value={id}>{name} (yours)</option>{/each}
    </optgroup>
  {/if}
  {#each navies as navy (navy.name)}
    <optgroup label={navy.name}>
      {#each navy.classes as { id, name, type } (id)}<option value={id}>
          {name}, {type}
        </option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 100%;
  }
</style>

<!-- @component Gets a place, by a click on the chart or by the name of a square. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Point } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';

  interface Props {
    /** On the button: "Put at sea". */
    label: string;
    /** "the First Squadron", to end "Click the chart to place…". */
    what: string;
    repeats?: boolean;
    onplace: (position: Point, portId: string | null) => void;
  }

  const { label, what, repeats = false, onplace }: Props = $props();

  const editor = getEditor();
  const key = $props.id();
  const pressed = $derived(editor.aim?.key === key);
  let problem = $state<string | null>(null);

  $effect(() => () => {
    if (editor.aim?.key === key) editor.aim = null;
  });

  function aim(): void {
    const hint = `Click the chart to place ${what}.`;
    editor.aim = pressed ? null : { key, hint, repeats, take: (...picked) => onplace(...picked) };
  }

  function name({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    const square = box.value.replace(/[\s-]/g, '').toUpperCase();
    const place = editor.chart.seaPlaces.find((each) => each.square === square);
    problem = place || square === '' ? null : `There is no sea in a square called ${square}.`;
    if (!place) return;
    box.value = '';
    onplace(place.position, null);
  }
</script>

<div class="row">
  <button class="button small" aria-pressed={pressed} aria-label="{label}: {what}" onclick={aim}>
    <Crosshair size={13} aria-hidden="true" />{label}
  </button>
  <input
    class="field"
    aria-label="The square for {what}"
    placeholder="or a square"
    maxlength="8"
    onchange={name}
  />
  {#if problem}<span class="warning" role="alert">{problem}</span>{/if}
</div>

<style>
  input {
    width: 84px;
    padding: 3px 6px;
    font-size: 12px;
  }
</style>

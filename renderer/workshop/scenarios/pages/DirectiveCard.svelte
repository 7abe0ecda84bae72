<!-- @component An objective that a government hands down on a given day of the war. -->
<script lang="ts">
  import type { ScenarioDirective } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import DayBox from '../fields/DayBox.svelte';
  import Figure from '../fields/Figure.svelte';
  import Line from '../fields/Line.svelte';
  import PlaceBox from '../fields/PlaceBox.svelte';
  import PortChoice from '../fields/PortChoice.svelte';
  import Remove from '../fields/Remove.svelte';
  import Words from '../fields/Words.svelte';
  import { DIRECTIVES } from '../wording.ts';

  const { directive, index }: { directive: ScenarioDirective; index: number } = $props();

  const editor = getEditor();
  const { kind, at } = $derived(directive);
</script>

<section class="card stack" aria-label="Objective {index + 1}">
  <Line>
    <h3 class="heading">{index + 1}. {DIRECTIVES[kind]}</h3>
    {#snippet end()}<Remove
        what="objective {index + 1}"
        onclick={() => editor.remove(editor.side.directives ?? [], directive)}
      />{/snippet}
  </Line>
  <Line>
    <Words label="Title" of={directive} field="title" />
    <DayBox
      label="Handed down on"
      day={directive.on}
      onset={(on) => editor.set(directive, { on })}
    />
  </Line>
  <Words label="The government’s words" of={directive} field="text" rows={2} />
  <Line>
    <Figure
      label="Points"
      value={directive.points}
      limit="points"
      onset={(points) => editor.set(directive, { points })}
    />
    <Figure
      label="Least strength"
      value={directive.strength}
      limit="strength"
      onset={(strength) => editor.set(directive, { strength })}
    />
    {#if kind === 'raid trade' || kind === 'show the flag'}
      <Figure
        label="Hours on station"
        value={directive.hours}
        limit="hoursOnStation"
        onset={(hours) => editor.set(directive, { hours })}
      />
    {/if}
  </Line>
  {#if kind === 'bombard'}
    <PortChoice
      label="Port"
      port={directive.port}
      side={editor.enemy}
      onset={(port) => editor.set(directive, { port })}
    />
  {:else}
    <div class="row">
      {#if at}<span class="aside">In {editor.squareAt(at)}.</span>{/if}
      <PlaceBox
        label={at ? 'Move' : 'Place it'}
        what="objective {index + 1}"
        onplace={(position) => editor.set(directive, { at: position })}
      />
    </div>
  {/if}
</section>

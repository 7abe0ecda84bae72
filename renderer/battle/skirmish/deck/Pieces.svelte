<!-- @component A model's guns and figures, with whatever stands between the two. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Figure from './Figure.svelte';
  import Gun from './Gun.svelte';
  import { BASE_CM, type DeckModel, type Handling } from './model.ts';

  interface Props extends Handling {
    model: Pick<DeckModel, 'guns' | 'figures'>;
    children?: Snippet;
  }

  const { model, plain = false, ringed = [], onpoint, children }: Props = $props();

  /** The living stand over the dead. */
  const figures = $derived(
    model.figures.toSorted((a, b) => Number(b.state === 'dead') - Number(a.state === 'dead')),
  );
</script>

{#each model.guns as { at, facingDeg, look, pounds, state, empty = false, title }, gun (gun)}
  <g transform="translate({at.x} {at.y}) rotate({facingDeg})" data-gun={state}>
    <title>{title}</title><Gun {look} {pounds} {state} {empty} />
  </g>
{/each}
{@render children?.()}
{#each figures as figure (figure.key)}
  <!-- The muster list gives the same names to the keyboard. -->
  <g
    role="presentation"
    transform="translate({figure.at.x} {figure.at.y}) rotate({figure.facingDeg})"
    data-figure={figure.state}
    onpointerenter={() => onpoint?.(figure.key)}
    onpointerleave={() => onpoint?.(null)}
  >
    {#if !onpoint}<title>{figure.title}</title>{/if}
    {#if ringed.includes(figure.key)}<circle r={BASE_CM * 1.6} />{/if}
    <Figure look={figure.look} state={figure.state} own={figure.own} {plain} />
  </g>
{/each}

<style>
  circle {
    fill: #ffd24a;
    stroke: #1b1608;
    stroke-width: 0.14;
  }
</style>

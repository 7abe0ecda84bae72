<!-- @component Figures by name, each with his role and his lot. Whoever is pointed at is ringed on deck. -->
<script lang="ts">
  import Figure from '../deck/Figure.svelte';
  import { LOOKS, STATES } from '../deck/of-ship.ts';
  import type { Man } from '../record.ts';
  import { lotOf, manInWords } from '../wording.ts';

  interface Props {
    men: Man[];
    ownSide: number;
    pointed: number | null;
    onpoint: (figure: number | null) => void;
  }

  const { men, ownSide, pointed, onpoint }: Props = $props();
</script>

<ul aria-label="Muster">
  {#each men as man (man.figure)}
    <li>
      <button
        class={[STATES[man.health], { pointed: man.figure === pointed }]}
        aria-label={manInWords(man)}
        onpointerenter={() => onpoint(man.figure)}
        onpointerleave={() => onpoint(null)}
        onfocus={() => onpoint(man.figure)}
        onblur={() => onpoint(null)}
      >
        <svg viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
          <Figure look={LOOKS[man.role]} state={STATES[man.health]} own={man.side === ownSide} />
        </svg>
        <span class="name">{man.name}</span>
        <span class="aside">{[man.role, lotOf(man)].filter(Boolean).join(', ')}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    display: grid;
    grid-template-columns: 17px auto minmax(0, 1fr);
    align-items: center;
    gap: 4px;
    width: 100%;
    min-height: 24px;
    padding: 0 2px;
    border: 0;
    border-radius: 4px;
    background: none;
    text-align: left;
    outline-offset: -2px;
  }

  .pointed {
    background: var(--well);
  }

  .name {
    font: 14.5px/1 var(--serif);
    overflow-wrap: anywhere;
  }

  .dead .name {
    color: var(--muted);
    text-decoration: line-through 1px;
  }

  .aside {
    font-size: 10.5px;
    line-height: 1.05;
    text-align: right;
  }

  :is(.wounded, .down) .aside {
    color: var(--enemy);
  }
</style>

<!-- @component The player's own scenarios, as more of the New campaign form's choices. -->
<script lang="ts">
  import type { OwnOffer } from '../../electron/api/types.ts';
  import { counted } from '../words.ts';

  interface Props {
    offers: OwnOffer[];
    chosen: OwnOffer | undefined;
    onchoose: (name: string) => void;
  }

  const { offers, chosen, onchoose }: Props = $props();
</script>

<div class="own">
  {#each offers as offer (offer.name)}
    {const { name, title, lengthHours, problems } = $derived(offer)}
    <label
      {title}
      {@attach (tile: HTMLElement) =>
        void (offer === chosen && tile.scrollIntoView({ block: 'nearest' }))}
    >
      <input
        type="radio"
        name="scenario"
        aria-label={title}
        checked={offer === chosen}
        onchange={() => onchoose(name)}
      />
      <span class="title">{title}</span>
      <span class={problems.length > 0 ? 'warning' : 'aside'}>
        {problems.length > 0 ? 'unfinished' : counted(Math.round(lengthHours / 24), 'day')}
      </span>
    </label>
  {/each}
</div>

<style>
  .own {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
    gap: 6px 8px;
    max-height: 84px;
    overflow-y: auto;
    margin: -1px;
    padding: 1px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 8px 5px 6px;
    border: 1px solid var(--edge);
    border-radius: 6px;
    white-space: nowrap;
    cursor: pointer;
  }

  label:hover,
  label:has(:checked) {
    border-color: var(--own);
  }

  label:has(:checked) {
    box-shadow: 0 0 0 1px var(--own);
  }

  input {
    margin: 0;
  }

  .title {
    flex: 1;
    overflow: hidden;
    font: 600 16px/1.2 var(--serif);
    text-overflow: ellipsis;
  }
</style>

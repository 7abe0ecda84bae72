<!-- @component Every line of play in the file. -->
<script lang="ts">
  import type { LineOfPlay } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call, type Call } from '../client.ts';
  import { counted } from '../words.ts';
  import { groupsOf, partingOf, stretchOf, titleOf } from './arrangement.ts';
  import LineCard from './LineCard.svelte';

  const TWIGS_AT_A_TIME = 30;

  const sitting = getSitting();
  const { id } = sitting;
  let lines = $state.raw<LineOfPlay[]>([]);
  let twigsShown = $state(TWIGS_AT_A_TIME);
  const { current, named, unnamed, twigs } = $derived(groupsOf(lines));
  const stretch = $derived(stretchOf(sitting.desk.view.role.began, lines));

  $effect(() => {
    const { revision } = sitting.desk;
    void sitting.attempt(call('lines', { id })).then((found) => {
      if (found && revision === sitting.desk.revision) lines = found;
    });
  });

  async function name({ id: lineId }: LineOfPlay, typed: string): Promise<void> {
    const save = async (send: Call): Promise<void> => {
      lines = await send('nameLine', { id, lineId, name: typed });
    };
    sitting.scribe.write(`name of line ${lineId}`, typed, save, { label: 'A line’s name' });
    await sitting.scribe.flush();
  }

  function switchTo({ id: lineId }: LineOfPlay): Promise<boolean> {
    return sitting.move((base) => call('takeLine', { ...base, lineId }));
  }

  async function take(line: LineOfPlay): Promise<void> {
    const [left] = current;
    if (!left || !(await switchTo(line))) return;
    sitting.sheet = null;
    sitting.notice = {
      text: `You are now playing “${titleOf(line)}”. The other line is kept as you left it.`,
      remedy: { label: 'Go back to it', act: () => void switchTo(left) },
    };
  }
</script>

{#snippet cards(group: LineOfPlay[])}
  <ul class="stack">
    {#each group as line (line.id)}
      <LineCard
        {line}
        {stretch}
        parting={partingOf(line, lines)}
        onname={(typed: string) => name(line, typed)}
        ontake={() => take(line)}
      />
    {/each}
  </ul>
{/snippet}

<section class="spread" aria-labelledby="lines">
  <div class="stack">
    <h2 id="lines" tabindex="-1" {@attach (heading: HTMLElement) => heading.focus()}>
      Lines of play
    </h2>
    {#each [['You are playing', current], ['Named', named], ['Not named', unnamed]] as const as [heading, group] (heading)}
      {#if group.length > 0}
        <h3 class="eyebrow">{heading}</h3>
        {@render cards(group)}
      {/if}
    {/each}
    {#if twigs.length > 0}
      <details class="fold" open={named.length + unnamed.length === 0}>
        <summary>
          <span>
            {counted(twigs.length, 'second thought')}: less than a day, taken back by undo
          </span>
        </summary>
        <div class="stack">
          {@render cards(twigs.slice(0, twigsShown))}
          {#if twigs.length > twigsShown}
            <button class="button" onclick={() => (twigsShown += TWIGS_AT_A_TIME)}>
              Show earlier ones
            </button>
          {/if}
        </div>
      </details>
    {:else if lines.length === 1}
      <p class="prose empty">
        There is no other line yet. To see how things might have gone, undo to the moment, and play
        on from there.
      </p>
    {/if}
  </div>
  <aside class="stack">
    <button
      class="button primary"
      aria-keyshortcuts="Escape"
      onclick={() => (sitting.sheet = null)}
    >
      Back to the campaign <kbd>Esc</kbd>
    </button>
    <div class="card stack prose">
      <p>When you undo and play on, what you took back is kept as a line of its own.</p>
      <p>
        Name a line to find it again. You come back to each where you left it, and none is ever
        lost.
      </p>
      <p>
        Your notes stay in the diary whichever line you play, and are marked if they belong to
        another.
      </p>
    </div>
  </aside>
</section>

<style>
  h2 {
    outline: 0;
    font: 600 30px/1.15 var(--serif);
  }

  h3,
  details {
    margin-top: 8px;
  }

  .empty {
    padding: 12px 0;
    color: var(--muted);
    font-style: italic;
  }

  aside {
    position: sticky;
    top: 0;
    gap: 12px;
  }
</style>

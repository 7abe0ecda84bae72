<!-- @component Text with its shape. It takes its face and colour from what is around it. -->
<script lang="ts">
  import type { RichText, Run } from '../../electron/api/types.ts';

  const { text }: { text: RichText } = $props();
</script>

{#snippet line(runs: Run[])}
  {#each runs as { text: words, href, bold, italic, struck, code }, index (index)}
    {#if href}
      <a
        class={{ bold, italic, struck, code }}
        {href}
        title={href}
        target="_blank"
        rel="noreferrer"
      >
        {words}
      </a>
    {:else}
      <span class={{ bold, italic, struck, code }}>{words}</span>
    {/if}
  {/each}
{/snippet}

{#snippet blocks(content: RichText)}
  {#each content as block, index (index)}
    {#if block.kind === 'paragraph'}
      <p>{@render line(block.runs)}</p>
    {:else if block.kind === 'heading'}
      <h4>{@render line(block.runs)}</h4>
    {:else if block.kind === 'quote'}
      <blockquote>{@render blocks(block.content)}</blockquote>
    {:else if block.kind === 'list'}
      <svelte:element this={block.start === null ? 'ul' : 'ol'} start={block.start}>
        {#each block.items as item, place (place)}<li>{@render blocks(item)}</li>{/each}
      </svelte:element>
    {:else if block.kind === 'code'}
      <pre class="code">{block.text}</pre>
    {:else if block.kind === 'table'}
      <table>
        <thead>
          <tr>
            {#each block.header as cell, column (column)}<th>{@render line(cell)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each block.rows as cells, row (row)}
            <tr>
              {#each cells as cell, column (column)}<td>{@render line(cell)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <hr />
    {/if}
  {/each}
{/snippet}

<div class="rich">{@render blocks(text)}</div>

<style>
  .rich,
  blockquote {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    overflow-wrap: anywhere;
  }

  span,
  a,
  pre {
    white-space: pre-wrap;
  }

  a {
    color: inherit;
    text-decoration-thickness: 1px;
    text-underline-offset: 3px;
  }

  h4 {
    margin: 0;
    font-size: 1.12em;
  }

  .bold,
  h4,
  th {
    font-weight: 650;
  }

  .italic {
    font-style: italic;
  }

  .struck {
    text-decoration: line-through;
  }

  .code {
    padding: 0 0.25em;
    border-radius: 3px;
    background: var(--well);
    font-family: ui-monospace, monospace;
    font-size: 0.74em;
  }

  pre.code {
    margin: 0;
    padding: 0.6em 0.8em;
  }

  blockquote {
    margin: 0;
    padding-left: 0.9em;
    border-left: 2px solid var(--line);
  }

  ul,
  ol {
    padding-left: 1.5em;
    list-style: revert;
  }

  table {
    justify-self: start;
    border-collapse: collapse;
    font-size: 0.9em;
  }

  th,
  td {
    padding: 0.15em 1.2em 0.15em 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  hr {
    width: 5em;
    margin: 0.5em auto;
    border: 0;
    border-top: 1px solid var(--edge);
  }
</style>

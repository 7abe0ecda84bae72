<!-- @component Who is at war, who is neutral, and who owns each coast. -->
<script lang="ts">
  import { inSentence } from '../../../words.ts';
  import { getEditor } from '../editor.svelte.ts';
  import { replaceCountry, setStanding, standingOf, STANDINGS } from '../edits.ts';
  import Choice from '../fields/Choice.svelte';
  import Line from '../fields/Line.svelte';
  import { standingsInWords } from '../wording.ts';
  import OwnCountry from './OwnCountry.svelte';
  import RemoteWaters from './RemoteWaters.svelte';

  const editor = getEditor();
  const { scenario, chart } = $derived(editor);
  const present = $derived(
    [
      ...new Set([
        ...chart.coasts.map(({ id }) => scenario.coasts[id] ?? ''),
        ...scenario.sides.flatMap(({ countries, alliedFlags }) => [...countries, ...alliedFlags]),
      ]),
    ].filter((id) => id !== ''),
  );
  const all = $derived(
    [
      ...new Set([
        ...present,
        ...[...editor.stock.countries, ...(scenario.countries ?? [])].map(({ id }) => id),
      ]),
    ]
      .map((id) => [id, editor.countryName(id)] as const)
      .sort(([, one], [, other]) => one.localeCompare(other)),
  );
  const absent = $derived(all.filter(([id]) => !present.includes(id)));
  const standings = $derived(
    STANDINGS.map((each) => [each, standingsInWords(scenario.sides)[each]] as const),
  );
</script>

<h3 class="eyebrow">Allies and neutrals</h3>
<ul class="stack countries">
  {#each present as id, index (index)}
    {const name = $derived(editor.countryName(id))}
    <li>
      <Line>
        <Choice
          bare
          label="{name}, or another country in its place"
          value={id}
          options={all.filter(([each]) => each === id || !present.includes(each))}
          onset={(next) => editor.alter(scenario, (copy) => replaceCountry(copy, id, next))}
        />
        <Choice
          bare
          label="The part of {name}"
          value={standingOf(scenario, id)}
          options={standings}
          onset={(standing) => editor.alter(scenario, (copy) => setStanding(copy, id, standing))}
        />
      </Line>
    </li>
  {/each}
</ul>
<Line>
  {#each scenario.sides as side, place (place)}
    <Choice
      bare
      label="Another country for {inSentence(side.name)}"
      prompt="Another country for {inSentence(side.name)}…"
      value={undefined}
      options={absent}
      onset={(id) =>
        editor.alter(scenario, (copy) =>
          setStanding(copy, id, place === 0 ? 'at war 0' : 'at war 1'),
        )}
    />
  {/each}
</Line>
<p class="aside">
  A side holds the ports of its countries. A friendly neutral’s vessels count as allied when they
  are met. A ship of a foreign class flies the flag of her side’s first country.
</p>
<OwnCountry />

<h3 class="eyebrow">Who owns each coast</h3>
<div class="coasts">
  {#each chart.coasts as { id, name } (id)}
    <Choice
      label={name}
      value={scenario.coasts[id]}
      options={all}
      onset={(owner) => editor.set(scenario.coasts, { [id]: owner })}
    />
  {/each}
  {#if chart.canal !== null}
    <Choice
      label="The {chart.canal}"
      value={scenario.canal}
      options={[['', 'Closed to both sides'], ...all]}
      onset={(canal) => editor.set(scenario, { canal })}
    />
  {/if}
</div>
<RemoteWaters countries={all} />

<style>
  .countries {
    gap: 4px;
  }

  .coasts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 8px;
  }
</style>

<script lang="ts">
  import type { Objective, ScenarioDirective } from '../../../../electron/api/types.ts';
  import { dayOfTime } from '../dates.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from '../fields/Choice.svelte';
  import Figure from '../fields/Figure.svelte';
  import Line from '../fields/Line.svelte';
  import PlaceBox from '../fields/PlaceBox.svelte';
  import SideSwitch from '../fields/SideSwitch.svelte';
  import Words from '../fields/Words.svelte';
  import { DIRECTIVES, OBJECTIVES } from '../wording.ts';
  import DirectiveCard from './DirectiveCard.svelte';
  import ObjectiveCard from './ObjectiveCard.svelte';

  const USUAL_DIRECTIVE = { text: '', strength: 10, hours: 8, points: 15 };
  const OBJECTIVE_KINDS = Object.entries(OBJECTIVES).map(
    ([kind, { label }]) => [kind as Objective['kind'], label] as const,
  );

  const editor = getEditor();
  const DIRECTIVE_KINDS = Object.entries(DIRECTIVES).filter(
    ([kind]) => !editor.underSail || !kind.endsWith('mines'),
  ) as [ScenarioDirective['kind'], string][];
  const { side, scenario } = $derived(editor);
  const { objectives, directives = [] } = $derived(side);
  const { gate } = $derived(scenario);

  function addObjective(kind: Objective['kind']): void {
    const { text, points: pointsEach } = OBJECTIVES[kind];
    editor.alter(objectives, (copy) => copy.push({ kind, text, ships: [], pointsEach }));
  }

  function addDirective(kind: ScenarioDirective['kind']): void {
    const directive = {
      ...USUAL_DIRECTIVE,
      on: dayOfTime(scenario.begins),
      kind,
      title: DIRECTIVES[kind] ?? '',
    };
    const isMinework = kind === 'lay mines' || kind === 'sweep mines';
    if (isMinework) directive.strength = 0;
    if (isMinework || kind === 'bombard') directive.hours = 0;
    editor.set(side, { directives: [...directives, directive] });
  }
</script>

<SideSwitch />
{#if scenario.scope === 'war'}
  <p class="aside">
    In a war each government hands down objectives of its own, about once a week. Any that you add
    here are handed down as well, on their day.
  </p>
  {#each directives as directive, index (index)}<DirectiveCard {directive} {index} />{/each}
  <Choice
    bare
    label="Add an objective"
    prompt="Add an objective…"
    value={undefined}
    options={DIRECTIVE_KINDS}
    onset={addDirective}
  />
{:else}
  {#each objectives as objective, index (index)}
    <ObjectiveCard {objective} {index} />
  {:else}
    <p class="card prose">
      With no objectives, this side scores only by the ships that it sinks or takes, and the program
      keeps its forces to their opening orders.
    </p>
  {/each}
  <Choice
    bare
    label="Add an objective"
    prompt="Add an objective…"
    value={undefined}
    options={OBJECTIVE_KINDS}
    onset={addObjective}
  />
{/if}

<h3 class="eyebrow">Handicap</h3>
<div class="row">
  <Figure
    bare
    label="Handicap"
    value={side.handicap}
    limit="handicap"
    onset={(handicap) => editor.set(side, { handicap })}
  />
  <span class="aside">points that this side starts with, to make an uneven war a fair game.</span>
</div>

<h3 class="eyebrow">The way out of the chart</h3>
<Line>
  <Words label="It leads to" of={gate} field="name" />
  <Figure
    label="Radius, in miles"
    value={gate.radiusNm}
    limit="gateRadiusNm"
    onset={(radiusNm) => editor.set(gate, { radiusNm })}
  />
</Line>
<div class="row">
  <span class="aside">
    Ships that must get out leave here, in {editor.squareAt(gate.position)}.
  </span>
  <PlaceBox
    label="Move"
    what="the way out"
    onplace={(position) => editor.set(gate, { position })}
  />
</div>

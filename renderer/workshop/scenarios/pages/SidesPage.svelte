<script lang="ts">
  import type { Action, Meeting } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from '../fields/Choice.svelte';
  import SideSwitch from '../fields/SideSwitch.svelte';
  import Words from '../fields/Words.svelte';

  const trader = getEditor().underSail ? 'trader' : 'steamer';
  const MEETINGS: [Meeting, string][] = [
    ['neutral steamer', `A neutral ${trader}`],
    ['hostile steamer', `An enemy ${trader}`],
    ['hostile fishing boat', 'An enemy fishing boat'],
    ['hostile fishing boat inshore', 'One off our own coast'],
  ];
  const ACTIONS: [Action, string][] = [
    ['pass', 'Let her pass'],
    ['avoid', 'Avoid her'],
    ['search', 'Stop and search'],
    ['prize', 'Take her as a prize'],
    ['sink', 'Sink her'],
  ];

  const editor = getEditor();
  const { side } = $derived(editor);

  function list({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    const commanders = currentTarget.value.split('\n').map((line) => line.slice(0, 200));
    editor.alter(side, (copy) => (copy.commanders = commanders), 'commanders');
  }
</script>

<SideSwitch />
<Words label="Name" of={side} field="name" />
<Words
  label="Briefing"
  of={side}
  field="briefing"
  rows={7}
  placeholder="What this side’s commander is told. It opens his diary."
/>
<label class="labelled">
  Commanders, one to a line, the most senior first
  <textarea
    class="field"
    rows="5"
    maxlength="10000"
    placeholder="Leave this empty, and Dogger finds officers from the side’s first navy."
    value={side.commanders.join('\n')}
    oninput={list}></textarea>
</label>
<fieldset>
  <legend>What the program’s captains do on meeting</legend>
  <div class="customs">
    {#each MEETINGS as [meeting, label] (meeting)}
      <Choice
        {label}
        value={side.doctrine[meeting]}
        options={meeting === 'neutral steamer' ? ACTIONS.slice(0, 3) : ACTIONS}
        onset={(action) => editor.set(side.doctrine, { [meeting]: action })}
      />
    {/each}
  </div>
</fieldset>

<style>
  textarea {
    resize: vertical;
  }

  .customs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>

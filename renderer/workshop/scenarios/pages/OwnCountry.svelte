<!-- @component Adds a country that Dogger does not know to the lists. -->
<script lang="ts">
  import { getEditor } from '../editor.svelte.ts';

  const editor = getEditor();
  let name = $state('');
  let adjective = $state('');
  let news = $state('');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const country = {
      id: name.trim().toLowerCase(),
      name: name.trim(),
      adjective: adjective.trim(),
    };
    const known = editor.stock.countries.some(({ id }) => id === country.id);
    if (!known) {
      editor.alter(editor.scenario, (scenario) => {
        const others = (scenario.countries ?? []).filter(({ id }) => id !== country.id);
        scenario.countries = [...others, country];
      });
    }
    news = `${country.name} is ${known ? 'already' : 'now'} in the lists on this page.`;
    [name, adjective] = ['', ''];
  }
</script>

<details class="fold">
  <summary>A country that is not in the lists</summary>
  <form onsubmit={add}>
    <label class="labelled">
      Its name <input
        class="field"
        required
        pattern=".*\S.*"
        maxlength="40"
        placeholder="Chile"
        bind:value={name}
      />
    </label>
    <label class="labelled">
      Its ships are <input
        class="field"
        maxlength="40"
        placeholder="Chilean"
        bind:value={adjective}
      />
    </label>
    <button class="button">Add the country</button>
  </form>
  <p class="aside" role="status">{news}</p>
</details>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
    padding-block: 4px;
  }
</style>

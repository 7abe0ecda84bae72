// Runs in an exported page. It steps the chart through the turns, and keeps it with the reading.
/* global document, window */
{
  const WATCH_MS = 4 * 60 * 60 * 1000;
  /** Tracks fade after a day, and are gone after a week. */
  const AGES = [
    [0, 'ahead'],
    [1, 'now'],
    [7, 'fresh'],
    [43, 'old'],
    [Infinity, 'gone'],
  ];
  /** How far down the window the eye is taken to be. */
  const READING_LINE = 0.3;
  const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

  const chart = document.querySelector('#chart');
  const slider = chart.querySelector('input');
  const [back, on] = chart.querySelectorAll('button');
  const layers = [...chart.querySelectorAll('g[data-turn]')];
  const passages = [...document.querySelectorAll('main [data-turn]')];
  const [first, last] = [Number(slider.min), Number(slider.max)];
  const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  const turnOf = (element) => Number(element.dataset.turn);

  let shown = null;
  let steppedToY = null;

  const inWords = (turn) => {
    const began = new Date(Date.parse(chart.dataset.began) + (turn - 1) * WATCH_MS);
    const hour = (more) => `${String(began.getUTCHours() + more).padStart(2, '0')}:00`;
    return `Turn ${turn} · ${dates.format(began)}, ${hour(0)}–${hour(4)}`;
  };

  /** The step before the first turn is the whole chart. */
  const show = (turn) => {
    if (turn === shown) return;
    shown = turn;
    const isWhole = turn === first;
    for (const layer of layers) {
      const [, age] = AGES.find(([turns]) => turn - turnOf(layer) < turns);
      const wanted = isWhole ? 'whole' : age;
      if (layer.dataset.age !== wanted) layer.dataset.age = wanted;
    }
    for (const passage of passages) passage.classList.toggle('now', turnOf(passage) === turn);
    const words = isWhole ? 'All turns' : inWords(turn);
    chart.querySelector('.when').textContent = words;
    slider.value = turn;
    slider.setAttribute('aria-valuetext', words);
    back.setAttribute('aria-disabled', isWhole);
    on.setAttribute('aria-disabled', turn === last);
  };

  /** On a narrow screen the chart lies over the top of the text. */
  const readingY = () => {
    const { left, bottom } = chart.getBoundingClientRect();
    const top = left < passages[0].getBoundingClientRect().right ? bottom : 0;
    return top + (window.innerHeight - top) * READING_LINE;
  };

  const stepTo = (wanted) => {
    const turn = Math.max(first, Math.min(last, wanted));
    show(turn);
    const passage =
      passages.find((each) => turnOf(each) === turn) ??
      passages.findLast((each) => turnOf(each) < turn);
    // The first move may pin the chart, and so shift the reading line.
    for (let move = 0; passage && move < 2; move++) {
      window.scrollBy(0, passage.getBoundingClientRect().top - readingY() + 1);
    }
    steppedToY = window.scrollY;
  };

  /** By halving, since a war has many thousands. */
  const lastAbove = (y) => {
    let [from, to] = [0, passages.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (passages[middle].getBoundingClientRect().top <= y) from = middle + 1;
      else to = middle;
    }
    return passages[from - 1];
  };

  const follow = () => {
    if (window.scrollY === steppedToY) return;
    steppedToY = null;
    // The line runs on to the foot of the last screen, or its passages would never be reached.
    const { innerHeight, scrollY } = window;
    const leftPx = document.documentElement.scrollHeight - innerHeight - scrollY;
    const y = Math.max(readingY(), innerHeight - leftPx);
    const passage = lastAbove(y);
    show(passage && scrollY > 0 ? turnOf(passage) : first);
  };

  back.addEventListener('click', () => stepTo(shown - 1));
  on.addEventListener('click', () => stepTo(shown + 1));
  slider.addEventListener('input', () => stepTo(slider.valueAsNumber));
  window.addEventListener('scroll', follow, { passive: true });
  window.addEventListener('keydown', (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    stepTo(shown + step);
  });

  chart.querySelector('.steps').hidden = false;
  show(first);
}

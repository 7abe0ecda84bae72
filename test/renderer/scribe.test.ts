import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Failure } from '../../renderer/client.ts';
import { Words } from '../../renderer/diary/writing/draft.ts';
import { Scribe } from '../../renderer/diary/writing/scribe.svelte.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A file that takes `delayMs` over each request, and refuses words that hold `refusing`. */
function desk() {
  const file = { saved: [] as string[], delayMs: 0, refusing: 'nothing' };
  const save = async (words: string) => {
    if (file.delayMs > 0) await new Promise((done) => setTimeout(done, file.delayMs));
    if (words.includes(file.refusing)) throw new Error('The disk is full.');
    file.saved.push(words);
  };
  const scribe = new Scribe(null as never);
  const write = (id: string, words: string) => scribe.write(id, words, () => save(words));
  return { file, save, scribe, write };
}

describe('the scribe', () => {
  it('saves at a pause, and every two seconds for someone who makes none', async () => {
    const { file, scribe, write } = desk();
    for (let keys = 1; keys <= 25; keys++) {
      write('note', String(keys));
      await vi.advanceTimersByTimeAsync(100);
    }
    expect([file.saved, scribe.busy]).toEqual([['20'], true]);
    await vi.advanceTimersByTimeAsync(400);
    expect([file.saved, scribe.busy]).toEqual([['20', '25'], false]);
  });

  it('hands words that a damaged file refuses to the scribe of its copy', async () => {
    const call = vi.fn(async (_name: string, { id }: { id: string }) => {
      if (id === 'war') throw new Failure('It is damaged.', 'damaged');
    });
    const [scribe, heir] = [new Scribe(call as never), new Scribe(call as never)];
    scribe.write('reminder', 'Mines', (send) => send('remind', { id: 'war', text: 'Mines' }));
    expect(await scribe.keeps('reminder')).toBe(false);
    await scribe.handOver(heir, 'copy');
    expect(call).toHaveBeenLastCalledWith('remind', { id: 'copy', text: 'Mines' });
    expect([scribe.busy, scribe.problem, heir.busy]).toEqual([false, null, false]);
  });

  it('never lets a slow save overtake a later one', async () => {
    const { file, write } = desk();
    file.delayMs = 5000;
    write('note', 'old');
    await vi.advanceTimersByTimeAsync(500);
    file.delayMs = 0;
    write('note', 'new');
    await vi.runAllTimersAsync();
    expect(file.saved).toEqual(['old', 'new']);
  });

  it('keeps what is refused, saves the rest, and tries again by itself', async () => {
    const { file, scribe, write } = desk();
    file.refusing = 'Coal';
    write('note', 'Coal is short');
    write('caption', 'The van');
    expect([await scribe.keeps('note'), await scribe.keeps('caption')]).toEqual([false, true]);
    expect([scribe.problem, scribe.unsaved]).toEqual(['The disk is full.', ['Coal is short']]);
    file.refusing = 'nothing';
    await vi.advanceTimersByTimeAsync(2000);
    expect([scribe.problem, file.saved]).toEqual([null, ['The van', 'Coal is short']]);
  });

  it('sends the latest words from a closing page, without waiting for an answer', async () => {
    const { file, scribe, write } = desk();
    write('note', 'Last words');
    scribe.sendAtOnce(null as never);
    expect(file.saved).toEqual(['Last words']);
  });
});

describe('words that wait', () => {
  /** A host with one note, which it guards as the real one does. */
  function host(text: string) {
    const file = { text, fault: null as null | 'full' | 'unanswered' };
    const call = async (_: string, { markdown, over }: { markdown: string; over: string[] }) => {
      if (file.fault === 'full') throw new Failure('Full.', 'full');
      if (![markdown, ...over].includes(file.text)) throw new Failure('Clash.', 'clash', file.text);
      file.text = markdown;
      if (file.fault) throw new Failure('No answer.', file.fault);
    };
    let kept = 'null';
    const stash = { read: () => JSON.parse(kept), keep: (it) => (kept = JSON.stringify(it)) };
    const load = () => new Scribe(call as never, stash as never);
    const type = (scribe: Scribe, markdown: string) => {
      scribe.write('note', markdown, (send) => send('writeNote', { markdown } as never), {
        seen: text,
      });
      return scribe.flush();
    };
    return { file, load, type };
  }

  it('outlast a reload, and are forgotten once they are saved', async () => {
    const { file, load, type } = host('Old');
    const first = load();
    await type(first, 'Newer');
    file.fault = 'full';
    await type(first, 'Newest');
    const second = load();
    expect(second.waiting('note')?.words).toBe('Newest');
    file.fault = null;
    await second.flush();
    expect([file.text, load().busy]).toEqual(['Newest', false]);
  });

  it('do not clash with their own save whose answer was lost', async () => {
    const { file, load, type } = host('Old');
    const scribe = load();
    file.fault = 'unanswered';
    await type(scribe, 'Newer');
    file.fault = null;
    await type(scribe, 'Newest');
    expect([file.text, scribe.problem]).toEqual(['Newest', null]);
  });

  it.each([
    ['mine', 'Mine'],
    ['theirs', 'Theirs'],
  ] as const)('overwrite another window’s only if he says so: %s', async (winner, left) => {
    const { file, load, type } = host('Old');
    const scribe = load();
    file.text = 'Theirs';
    await type(scribe, 'Mine');
    await vi.advanceTimersByTimeAsync(5000);
    expect([file.text, scribe.clash]).toEqual(['Theirs', { id: 'note', theirs: 'Theirs' }]);
    await scribe.settle(scribe.clash!, winner);
    expect([file.text, scribe.problem, scribe.clash]).toEqual([left, null, null]);
  });
});

describe('a box', () => {
  function box(initial: string) {
    const { file, save, scribe } = desk();
    const sitting = {
      scribe,
      notice: null,
      rereadLog: async () => true,
      attempt: async (it) => it,
    };
    const words = new Words(sitting as never, { id: 'note', initial, gone: 'It is gone.', save });
    return { file, sitting, words };
  }

  it('writes nothing if nothing was typed', async () => {
    const { file, words } = box('Old words');
    expect([await words.finish(), file.saved]).toEqual([true, []]);
  });

  it('stays open while its words are refused', async () => {
    const { file, words } = box('');
    file.refusing = 'Coal';
    words.type('Coal');
    expect(await words.finish()).toBe(false);
    file.refusing = 'nothing';
    expect([await words.finish(), file.saved]).toEqual([true, ['Coal']]);
  });

  it('that is emptied keeps the old words until it closes, and then offers them back', async () => {
    const { file, sitting, words } = box('Old words');
    words.type(' ');
    await vi.runAllTimersAsync();
    expect(file.saved).toEqual(['Old words']);
    await words.finish();
    expect(file.saved.at(-1)).toBe('');
    sitting.notice!.remedy.act();
    await vi.runAllTimersAsync();
    expect(file.saved.at(-1)).toBe('Old words');
  });
});

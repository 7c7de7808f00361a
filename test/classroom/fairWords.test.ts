// Entries that share a word, and the keys for spelling, followed from a list to its results and its review.
import { describe, expect, test } from 'vitest';
import { WORD_LIST } from '../../src/classroom/lists/saves.ts';
import { toMatchList } from '../../src/classroom/places.ts';
import { toHomework } from '../../src/classroom/results/link.ts';
import { findHardEntries } from '../../src/classroom/results/matches.ts';
import { filePiles, pileId } from '../../src/classroom/results/matching.ts';
import { tally } from '../../src/classroom/results/tally.ts';
import { savedPractice } from '../../src/classroom/review/saves.ts';
import { findExtraLetters } from '../../src/game/keys.ts';
import { planMatch, playingOrder } from '../../src/modes/teams/dealing.ts';
import { matchAlone } from '../../src/modes/teams/match.ts';
import { startMatch } from '../../src/modes/teams/mode.ts';
import { playableEntries } from '../../src/modes/teams/playable.ts';
import { makeSave } from '../../src/platform/format.ts';
import { memoryDevice } from '../device.ts';
import { OPTIONS } from '../tab.ts';
import { openClassroom, openHomework } from './tab.ts';

const openWith = (list) => openClassroom(memoryDevice({ 'hushword:list:a': makeSave(WORD_LIST, list) }));
const lose = (tab) => tab.send('giveUp').agree().enter('');

function deal(tab, list, each) {
  const source = toMatchList(tab.world, list);
  const plan = planMatch({ source, names: ['Owls'], each, cluesShown: true }, []);
  return tab.send('start', startMatch(tab.state, { ...plan, matchId: tab.saves.newId() }, source.options));
}

describe.each([
  [
    { word: 'Morgen', clue: 'morning' },
    { word: 'morgen', clue: 'tomorrow' },
  ],
  [
    { word: 'Bank', clue: 'bench' },
    { word: 'Bank', clue: 'It keeps money' },
  ],
])('%o and %o', (first, second) => {
  const other = { word: 'Hund', clue: 'dog' };
  const list = { id: 'a', name: 'Woche', language: 'de', task: 'guess', entries: [first, second, other] };

  function resultFor(entries, lost) {
    const results = entries.map((entry) => ({ ...entry, won: entry !== lost }));
    return toHomework({ ...matchAlone(entries, true), results }, list.name, 'Ana', 1);
  }

  test('both play, and the same word with the same clue is a repeat', () => {
    const repeat = { word: first.word.toUpperCase(), clue: ` ${first.clue.toUpperCase()}` };
    expect(playableEntries([...list.entries, repeat], { ...OPTIONS, language: 'de' })).toEqual(list.entries);
  });

  test('each has its own turn, and is hard by itself', async () => {
    const tab = await openWith(list);
    deal(tab, list, 1).enter(first.word, '');
    expect(deal(tab, list, 1).mode.match.entries).toEqual([second]);
    expect(findHardEntries(lose(tab).saves, list, [])).toEqual([second]);
    expect(deal(tab, list, 3).mode.match.entries).toEqual([other, first, second]);
  });

  test('a turn that was noted by its word alone was the first one’s', () => {
    const played = [{ word: first.word.toLowerCase() }];
    expect(playingOrder(list.entries, played, 'de')).toEqual([second, other, first]);
  });

  test('a result marks the right one, in whichever order they were played', async () => {
    const table = tally(list.entries, [resultFor([other, second, first], second)]);
    expect(findHardEntries((await openWith(list)).saves, list, [table])).toEqual([second]);
  });

  test.each(['Woche', 'Renamed'])(
    'results find the list %s, also those of a release that sent only the first',
    (name) => {
      const sendings = [list.entries, [first, other]];
      const piles = sendings.map((entries) => ({ id: pileId(resultFor(entries)), count: 1, newest: 1 }));
      const copy = { name: 'Woche', options: { ...OPTIONS, language: 'de' }, entries: sendings[1] };
      for (const copies of [[], [copy]]) {
        const filed = filePiles(piles, copies, [{ ...list, name }]);
        expect(filed.map((pile) => [pile.sent?.entries, pile.list?.id])).toEqual(
          sendings.map((sent) => [sent, 'a']),
        );
      }
    },
  );

  test('each has its own card for review', async () => {
    const tab = lose(lose(await openHomework({ entries: list.entries })));
    expect(savedPractice(tab.saves).cards).toMatchObject([first, second]);
  });
});

describe('the keys for spelling', () => {
  const entries = ['chat', 'élève', 'GARÇON', 'cœur'].map((word) => ({ word, clue: 'French' }));
  const list = { id: 'a', name: 'Semaine', language: 'en', task: 'spell', entries };
  const FRENCH = [...'çèœ'];

  test.each([
    ['fr', "l'élève;cœur;R2-D2!", ''],
    ['de', 'Straße;Crème;nin\u0303o', 'èñ'],
    ['en', 'cat /kæt/;boy (garçon);猫', ''],
    ['ru', 'моло\u0301ко;їжак;TV', 'tvї'],
  ])('in %s, %s add "%s"', (language, words, letters) => {
    const found = findExtraLetters(
      words.split(';').map((word) => ({ word })),
      language,
    );
    expect(found.join('')).toBe(letters);
  });

  test('are the same for every word of homework', async () => {
    const tab = await openHomework({ entries, task: 'spell' });
    for (const { word } of entries) {
      expect(tab.screen.listLetters).toEqual(FRENCH);
      tab.enter(word, '');
    }
  });

  test('are the whole list’s in a match of one word, after a reload, and in its practice', async () => {
    const first = deal(await openWith(list), { ...list, entries: entries.slice(0, 1) }, 1).enter('shat');
    expect(first.screen.listLetters).toEqual(FRENCH);
    first.close();
    const tab = await (await openClassroom(first.device)).resume();
    expect(tab.screen.listLetters).toEqual(FRENCH);
    await tab.enter('chat', '', 'chat', '').press('playHard');
    expect([tab.session.id, tab.screen.listLetters]).toEqual(['practice', FRENCH]);
  });
});

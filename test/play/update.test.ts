import { describe, expect, test } from 'vitest';
import { matchOfList, matchOfTurns, standings } from '../../src/game/match.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { offerOf } from '../../src/play/resuming.ts';
import { OPTIONS, PETS, table, thoughtOf } from './table.ts';

const inMatch = (match = matchOfList(['Owls', 'Bees'], PETS, true)) =>
  table().send('startMatch', { mode: { match, name: 'Pets' }, options: OPTIONS });
const LINK = {
  shared: { options: OPTIONS, cluesShown: true, name: null, entries: [PETS[0]] },
  link: 'abc',
  saved: null,
};

describe('two players', () => {
  test('go through the three stages, and only a round in play outlives the tab', () => {
    const tab = table();
    const steps = ['cat', 'cat', ''].map((text) => [tab.enter(text).view.stage, tab.effect('save').isKept]);
    expect(steps).toEqual([
      [1, true],
      [2, false],
      [0, false],
    ]);
  });

  test('keep a refused secret in the field, through a change of rules', () => {
    const tab = table({ rules: 'nine' })
      .enter('apple')
      .send('chooseOptions', { change: { rules: 'classic' } });
    expect(tab.state.draft).toBe('apple');
    expect(tab.effect('saveSettings').change).toEqual({ rules: 'classic' });
  });

  test('are asked before an address ends their round', () => {
    const tab = table().enter('cat').send('loaded', { query: '?lang=de&rules=ten' });
    expect(inEnglish(tab.state.question.text)).toBe('This address ends the round in progress.');
    expect(tab.view.stage).toBe(1);
    expect(tab.agree().view).toMatchObject({ stage: 0, language: 'de' });
    expect(tab.state.notices.map(({ message }) => inEnglish(message))).toEqual([
      expect.stringContaining('"ten"'),
    ]);
  });
});

describe('a match', () => {
  test('scores each word at Enter, and notes it', () => {
    const tab = inMatch().enter('cat', '', ...'bcefhi', '');
    expect(standings(tab.mode.match)).toMatchObject({ isOver: true, leaders: ['Owls'] });
    expect(tab.effect('noteWord').result).toEqual({ word: 'dog', won: false });
  });

  test('has players set the secrets in turn', () => {
    const tab = inMatch(matchOfTurns(['A', 'B'], 1)).enter('cat', 'cat', '');
    expect([tab.view.stage, standings(tab.mode.match).setter]).toEqual([0, 1]);
  });

  test('ends early only when that is agreed, and counts the round at the reveal', () => {
    const tab = inMatch().enter('cat').send('endMatch');
    expect(standings(tab.mode.match).isOver).toBe(false);
    expect(standings(tab.agree().mode.match)).toMatchObject({ isOver: true, leaders: ['Owls'] });
    expect(tab.send('closeMatch').mode.kind).toBe('twoPlayers');
  });
});

describe('the computer', () => {
  const pick = { entry: PETS[0], categories: ['Animals'], widened: null, candidates: null, used: [] };

  test('sets a word, and the round is recorded once', () => {
    const tab = table().send('pick');
    tab.send('picked', { turn: tab.effect('pick').turn, pick }).enter('cat');
    expect(tab.effect('record').view.outcome).toBe('won');
    expect(table({}, tab.state.session).send('loaded', { query: null }).effect('record').isNew).toBe(false);
  });

  test('does not replace a secret that was entered while it picked', () => {
    const tab = table().send('pick');
    const { turn } = tab.effect('pick');
    expect(tab.enter('owl').send('picked', { turn, pick }).state.session.game.secret).toBe('owl');
  });

  test('guesses apart from the field, and makes each move once', () => {
    const tab = table().send('type', { text: 'cat' }).send('computerGuesses');
    tab.send('thought', { turn: tab.effect('think').turn, thought: thoughtOf('e') });
    const { action } = tab.effect('wait');
    expect([tab.state.draft, tab.screen.typed]).toEqual(['', 'e']);
    tab.enter('');
    expect(tab.effect('think').view.wrong).toEqual(['E']);
    expect(tab.send(action.type, action).effects).toEqual([]);
  });
});

describe('coming back', () => {
  test('a new tab is offered the newest unfinished game, until it starts its own', () => {
    const finished = table().send('linkOpened', LINK).enter('cat').state.session;
    const saves = [
      { id: 'a', session: finished },
      { id: 'b', session: inMatch().enter('cat', '').state.session },
    ];
    const tab = table().send('foundSaves', { saves });
    expect(inEnglish(offerOf(tab.state).where)).toBe('Pets, word 2 of 2');
    expect(tab.send('continue').effects).toEqual([{ kind: 'load', id: 'b' }]);
    expect(tab.send('resume', { saved: saves[1] }).state.session).toBe(saves[1].session);
    expect(offerOf(table().send('foundSaves', { saves }).enter('owl').state)).toBeNull();
  });

  test('a link goes back to where it stood, finished too', () => {
    const first = table().send('linkOpened', LINK).enter('z', 'cat');
    expect(first.effect('save').isKept).toBe(true);
    const again = table().send('linkOpened', { ...LINK, saved: { id: 'a', session: first.state.session } });
    expect(again.view).toMatchObject({ stage: 2, remaining: 5 });
  });
});

describe('slips', () => {
  test('a guess that comes too late stays at the reveal, and the next screen keeps the result', () => {
    const tab = table().enter('cat', 'cat', 's');
    expect(tab.view.stage).toBe(2);
    expect(inEnglish(tab.enter('').state.lastResult)).toBe('Last round: “cat”, found in 1 guess');
    expect(tab.enter('dog').state.lastResult).toBeNull();
  });

  test('giving up asks first', () => {
    const tab = table().enter('cat').send('giveUp');
    expect([tab.view.stage, tab.agree().view.outcome]).toEqual([1, 'lost']);
  });

  test('new lives wait for the next round, in a match too', () => {
    const tab = inMatch().enter('z').send('chooseLives', { lives: 9 });
    expect([tab.view.remaining, tab.state.question]).toEqual([5, null]);
    expect(tab.enter('cat', '').view.remaining).toBe(9);
  });

  test('early typing is played into a new round, never a resumed one or a link', () => {
    const early = { entered: ['owl', 'z'], typed: 'o', hasLink: false };
    expect(table().send('typedEarly', early).state).toMatchObject({
      draft: 'o',
      session: { game: { secret: 'owl' } },
    });
    for (const [tab, hasLink] of [
      [table().enter('cat'), false],
      [table(), true],
    ]) {
      const { session } = tab.state;
      expect(tab.send('typedEarly', { ...early, hasLink }).state).toMatchObject({
        session,
        draft: '',
        notices: [{}],
      });
    }
  });

  test('a clue that went out in a link is not given to the next secret', () => {
    const tab = table()
      .send('type', { text: 'cat' })
      .send('setClue', { text: 'It purrs', shown: true })
      .send('copyLink');
    const entryFor = (text) =>
      tab.send('type', { text }).send('copyLink').effect('copyLink').shared.entries[0];
    expect(['cat ', 'dog'].map(entryFor)).toEqual([{ word: 'cat', clue: 'It purrs' }, { word: 'dog' }]);
  });

  test('the computer’s win is called its own', () => {
    const tab = table().send('type', { text: 'a' }).send('computerGuesses');
    tab.send('thought', { turn: tab.state.turn, thought: thoughtOf('a') }).enter('');
    expect(inEnglish(tab.screen.message)).toBe('The secret was a. It took the computer 1 guess.');
    expect(tab.send('shareResult').effect('shareResult').guesser).toBe('computer');
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchOfList, matchOfTurns } from '../../src/game/match.ts';
import { isAtStake } from '../../src/play/resuming.ts';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import { DEVICE_SAVE } from '../../src/saves/sessionFormats.ts';
import { update } from '../../src/play/update.ts';
import { OPTIONS, PETS, table, thoughtOf } from './table.ts';

const shared = (name) => ({ options: OPTIONS, cluesShown: false, name, entries: name ? PETS : [PETS[0]] });
const REPLACING = [
  { type: 'chooseOptions', change: { rules: 'phrase' } },
  { type: 'loaded', query: '?rules=nine' },
  {
    type: 'startMatch',
    mode: { match: matchOfList(['A', 'B'], PETS, false), name: 'Pets' },
    options: OPTIONS,
  },
  { type: 'startMatch', mode: { match: matchOfTurns(['A', 'B'], 1), name: null }, options: OPTIONS },
  { type: 'linkOpened', shared: shared(null), link: 'one', saved: null, time: 1, playerId: 7 },
  { type: 'linkOpened', shared: shared('Pets'), link: 'many', saved: null, time: 1, playerId: 7 },
];
const CONTROLS =
  'hint giveUp pick computerGuesses copyLink shareMatch endMatch closeMatch daily stop sendBack next undo saveList sayIt dismissOffer replayList continue';
const action = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom('cat', 'dog', 'a', 'z', '').map((text) => ({ type: 'enter', text })),
  },
  { weight: 3, arbitrary: fc.constantFrom(...CONTROLS.split(' ')).map((type) => ({ type })) },
  { weight: 2, arbitrary: fc.boolean().map((isYes) => ({ type: 'answer', isYes })) },
  fc.constantFrom(...REPLACING),
);

/** What the outside world would answer. */
function replyTo(effect) {
  const { kind, turn } = effect;
  const pick = {
    entry: { word: 'cat' },
    categories: [],
    widened: null,
    candidates: ['cat', 'dog'],
    used: [],
  };
  if (kind === 'pick') return { type: 'picked', turn, pick };
  if (kind === 'openDaily') {
    return {
      type: 'dailyOpened',
      language: 'en',
      day: '2026-12-25',
      entry: PETS[0],
      isPlayed: false,
      saved: null,
    };
  }
  return kind === 'think' ? { type: 'thought', turn, thought: thoughtOf('tacdogzqx'[turn % 9]) } : [];
}

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

function everyStep(check) {
  const modes = new Set();
  const starts = fc.constantFrom(
    [],
    [{ type: 'pick' }],
    [{ type: 'type', text: 'cat' }, { type: 'computerGuesses' }],
    [{ type: 'daily' }],
    [REPLACING[4]],
  );
  fc.assert(
    fc.property(starts, fc.array(action, { minLength: 10, maxLength: 25 }), (start, actions) => {
      let { state } = table();
      for (const queue = [...start, ...actions]; queue.length > 0;) {
        const next = queue.shift();
        const result = update(frozen(state), next);
        check(state, next, result);
        queue.unshift(...result.effects.flatMap(replyTo));
        state = result.state;
        modes.add(state.session.mode.kind);
      }
    }),
  );
  expect(modes).toEqual(
    new Set(['computerGuesses', 'computerSets', 'daily', 'inMatch', 'inRally', 'twoPlayers']),
  );
}

test('states and effects are plain data, and no state is changed in place', () => {
  everyStep((_, __, result) => expect(JSON.parse(JSON.stringify(result))).toEqual(result));
});

test('every change to the session is saved, in a form that opens again', () => {
  everyStep((before, _, { state: { session }, effects }) => {
    if (session === before.session) return;
    expect(effects.find(({ kind }) => kind === 'save').session).toBe(session);
    expect(parseSave(DEVICE_SAVE, makeSave(DEVICE_SAVE, { session, time: 1 })).data.session).toEqual(session);
  });
});

test('nothing replaces a game in progress without asking', () => {
  everyStep((before, taken, { state }) => {
    const { link, mode, game } = before.session;
    if (!isAtStake(before.session) || !REPLACING.includes(taken)) return;
    if (taken.type === 'startMatch' && link === 'many') {
      // A match needn't ask where a list's link loses nothing: before its first move, or when its result is kept.
      if (mode.match.results.length + game.moves.length === 0) return;
      if (state.session.ended?.mode === mode) return;
    }
    // The link of homework that was ended early takes it up again.
    if (taken.link === link && mode.match?.rounds < PETS.length) {
      expect(state.session.mode.match.results).toEqual(mode.match.results);
    } else expect(state.session).toBe(before.session);
  });
});

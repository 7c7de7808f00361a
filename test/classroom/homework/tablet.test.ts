// Pupils pass one device round. The model knows only who gave a name, what she typed, and which words she saw end.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allFragments } from '../../../src/classroom/results/bundles.ts';
import { makeHomework, parseHomework } from '../../../src/classroom/results/link.ts';
import { findHomework } from '../../../src/classroom/results/linksInText.ts';
import { tally, typedIn } from '../../../src/classroom/results/tally.ts';
import { makeFragment } from '../../../src/modes/friend/link.ts';
import { findOffer } from '../../../src/play/saving.ts';
import { memoryDevice } from '../../device.ts';
import { runs } from '../../seed.ts';
import { OPTIONS } from '../../tab.ts';
import { openClassroom } from '../tab.ts';

const ENTRIES = ['cat', 'dog', 'hen'].map((word, at) => ({ word, clue: `Pet ${at}` }));
const LINKS = Object.fromEntries(
  ['guess', 'both', 'spell'].map((task) => [
    task,
    makeFragment({ options: OPTIONS, cluesShown: true, name: 'Pets', entries: ENTRIES, task }),
  ]),
);
const NAMES = ['Anouk', 'Bertil', 'Zoë Ito', 'Дарья', 'Emeka', 'Farida'];
const WAYS_TO_TYPE = [String, (name) => ` ${name.toUpperCase()} `, (name) => name.replace(' ', '')];
const FOUR_DAYS = 4 * 86_400_000;

const simplify = (name) => name.toLowerCase().replaceAll(' ', '');
const pick = (items, choice) => items[choice % items.length];
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const isAtDoor = (tab) => tab.screen.placeholder === 'field.name';
const isAtHome = (tab) => tab.controls.includes('daily');
const countRight = (words) => [...words.values()].filter(({ isRight }) => isRight).length;

async function check(firstTask, steps) {
  const device = memoryDevice();
  const pupils = [];
  /** Each has a tab, the pupil who holds it, and the name that was last entered at its door. */
  const seats = [{ tab: await openClassroom(device) }, { tab: await openClassroom(device) }];
  const named = (name) => pupils.filter((pupil) => simplify(pupil.name) === simplify(name));
  const findTask = ({ mode }) => mode.task ?? 'guess';
  const findWork = ({ tab, pupil }) => (pupil.work[findTask(tab)] ??= { tries: [new Map()] });

  function addPupil(name) {
    // Her misspelling is like nobody else's, so it can be told wherever it turns up.
    const pupil = { name, names: [simplify(name)], slip: `qx${'uvwxyz'[pupils.length]}q`, work: {} };
    pupils.push(pupil);
    return pupil;
  }

  function enterName(seat, typed) {
    const name = typed.trim();
    const isName = name !== '' && name.length <= 24;
    const isNew = isName && named(name).length === 0;
    if (isNew && pupils.length === 6) return;
    if (isName) Object.assign(seat, { entered: name, namesakes: named(name) });
    if (isNew) seat.pupil = addPupil(name);
    seat.tab.enter(typed);
  }

  function enterGuess(seat, text) {
    const { tab } = seat;
    const isFirstTry = tab.view.guesses === 'spellings' && tab.view.stage === 1 && tab.view.guessCount === 0;
    if (isFirstTry && tab.mode.kind === 'homework') findWork(seat).typed = text;
    tab.enter(text);
  }

  function press(seat, choice, name, wanted) {
    const { tab, pupil, entered } = seat;
    const all = tab.screen.controls.filter(({ action }) => !isAtHome(tab) || action.type === 'review');
    const preferred = all.filter(({ action }) => action.type === wanted);
    const { action } = pick(preferred.length > 0 ? preferred : all, choice) ?? findOffer(tab.store) ?? {};
    if (!action || (action.type === 'addPupil' && pupils.length === 6)) return;
    const place = all
      .filter((each) => each.action.type === action.type)
      .findIndex((each) => each.action === action);
    if (action.type === 'addPupil') seat.pupil = addPupil(entered);
    if (action.type === 'choosePupil') seat.pupil = seat.namesakes[place];
    if (action.type === 'review' && !pupil) {
      const known = isAtHome(tab) ? pupils : seat.namesakes;
      expect(known, 'Review is offered only once she is known').toHaveLength(1);
      seat.pupil = known[0];
    }
    if (action.type === 'playAgain') findWork(seat).tries.push(new Map());
    if (action.type === 'showGames') return tab.send('continue', { id: pick(tab.state.games, choice).id });
    tab.send(action.type, action);
    if (action.type !== 'editName') return;
    pupil.name = name.trim();
    pupil.names.push(simplify(name));
    tab.send('rename', { name });
  }

  async function act(seat, move, choice, junk) {
    const { tab, pupil } = seat;
    const name = pick(WAYS_TO_TYPE, choice >> 3)(pick(NAMES, choice));
    if (move in LINKS) return tab.follow(LINKS[move]);
    if (move === 'home') return tab.send('home');
    if (move === 'wait') {
      return tab.send('woken', { today: new Date((device.time += FOUR_DAYS)).toISOString().slice(0, 10) });
    }
    if (move === 'reload') return (seat.tab = await tab.reload());
    if (move === 'close') {
      tab.close();
      return (seat.tab = await openClassroom(device));
    }
    if (isAtHome(tab) && move !== 'press' && move !== 'review') return tab.follow(LINKS[firstTask]);
    if (['press', 'review', 'editName'].includes(move)) return press(seat, choice, name, move);
    if (tab.screen.isEnd && move !== 'enter') return press(seat, choice, name);
    if (isAtDoor(tab) && tab.controls.includes('addPupil') && move === 'right') {
      return press(seat, choice, name);
    }
    if (isAtDoor(tab)) {
      return enterName(seat, { enter: '', junk: pick(['  ', 'n'.repeat(25), name], choice) }[move] ?? name);
    }
    const typed = { right: tab.session.game.secret, wrong: pupil.slip, junk, enter: '' }[move];
    enterGuess(seat, tab.screen.stage === 2 && move !== 'junk' ? '' : typed);
  }

  /** Notes a word that has ended in her hands. Its second go changes nothing. */
  function watch(seat) {
    const { tab } = seat;
    if (isAtDoor(tab) || isAtHome(tab)) seat.pupil = null;
    else expect(seat.pupil, 'work shows only after a name').toBeTruthy();
    if (!seat.pupil || tab.mode.kind !== 'homework' || tab.screen.isEnd) return;
    const { stage, secret, guesses, outcome, history } = tab.view;
    const work = findWork(seat);
    const words = work.tries.at(-1);
    const isSpelt = guesses === 'spellings';
    if (stage !== 2 || words.has(secret) || isSpelt !== (findTask(tab) !== 'guess')) return;
    const isRight = isSpelt ? history.length > 0 && work.typed === secret : outcome === 'won';
    const isSlip = isSpelt && history.length > 0 && work.typed === seat.pupil.slip;
    words.set(secret, { isRight, slip: isSlip ? work.typed : '' });
  }

  function checkScreen(seat) {
    const { tab, pupil, entered = '' } = seat;
    const offer = isAtHome(tab) && tab.offer;
    const labels = tab.screen.controls.map(({ label }) => label);
    const shown = simplify(JSON.stringify([{ ...tab.screen, controls: labels }, tab.state.notices, offer]));
    const isAsked = tab.controls.includes('addPupil');
    const own = pupil?.names ?? (isAsked ? [simplify(entered)] : []);
    const others = pupils.filter((other) => other !== pupil).map(({ slip }) => slip);
    const secrets = [...NAMES.map(simplify).filter((name) => !own.includes(name)), ...others];
    expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
    if (!pupil) return;
    const { results, entries } = tab.mode.match;
    if (tab.mode.kind === 'review') {
      const played = Object.values(pupil.work).flatMap(({ tries }) =>
        tries.flatMap((words) => [...words.keys()]),
      );
      return expect(played).toEqual(expect.arrayContaining(entries.map(({ word }) => word)));
    }
    const words = findWork(seat).tries.at(-1);
    expect(results.map(({ word }) => word)).toEqual([...words.keys()].slice(0, results.length));
    expect(words.size - results.length).toBeLessThanOrEqual(tab.view.stage === 2 ? 1 : 0);
    if (!tab.screen.isEnd) return;
    const { right, won } = tab.screen.headline.args;
    expect(right ?? won, 'the score is hers').toBe(countRight(words));
  }

  /** The table that these results give has each of her tries once, under her latest name. */
  function checkResults(fragments) {
    const { rows, columns, pupils: count } = tally(ENTRIES, fragments.map(parseHomework));
    const byId = new Map(rows.map(({ result }) => [result.player.id, []]));
    for (const { pupil, right, outcomes, result } of rows) {
      const words = outcomes.flatMap((outcome, at) =>
        outcome ? `${columns[at].entry.word} ${/^qx.q$/.exec(typedIn(outcome))?.[0] ?? ''}` : [],
      );
      byId.get(result.player.id).push([simplify(pupil.replace(/ \(\d\)$/, '')), right, words.sort()]);
    }
    const expected = pupils
      .map(({ name, work }) =>
        Object.values(work)
          .flatMap(({ tries }) => tries.filter(({ size }) => size > 0))
          .map((words) => [
            simplify(name),
            countRight(words),
            [...words].map(([word, { slip }]) => `${word} ${slip}`).sort(),
          ]),
      )
      .filter((tries) => tries.length > 0);
    expect(sorted([...byId.values()].map(sorted))).toEqual(sorted(expected.map(sorted)));
    expect([count, fragments.length]).toEqual([expected.length, expected.flat().length]);
  }

  for (const [index, move, choice, junk, isYes] of steps) {
    const seat = seats[index];
    await act(seat, move, choice, junk);
    const tab = await seat.tab.settle();
    while (tab.state.question) await tab.send('answer', { isYes }).settle();
    seats.forEach(watch);
    seats.forEach(checkScreen);
    checkResults(allFragments(tab.saves));
    for (const { link } of tab.handouts.splice(0).filter(({ title }) => title === 'door.handIn')) {
      checkResults(findHomework(link.url).map(makeHomework));
    }
  }
}

const weighted = (weight, ...moves) => ({ weight, arbitrary: fc.constantFrom(...moves) });
const moves = fc.oneof(
  weighted(16, 'right', 'right', 'wrong'),
  weighted(6, 'press'),
  weighted(3, 'junk', 'enter'),
  weighted(2, 'review', 'wait'),
  weighted(3, 'reload', 'close', 'home', ...Object.keys(LINKS)),
);
const step = fc.tuple(
  fc.constantFrom(0, 0, 0, 1),
  moves,
  fc.nat(239),
  fc.string({ unit: 'grapheme' }),
  fc.boolean(),
);
const plays = fc.noBias(fc.array(step, { maxLength: 250, size: 'max' }));

test('each finished word is kept once under its pupil, and is shown to no other', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(LINKS)), plays, (task, steps) => check(task, steps)),
    runs(64),
  ));

test('a name that is corrected in one tab holds for her work in another', () => {
  // The choice of 0 is Anouk at the door, and then Yes. The choice of 1 is Bertil.
  const by = (seat, ...moves) => moves.map((move) => [seat, move, 0, '', true]);
  return check('guess', [
    ...by(0, 'guess', ...Array(7).fill('right')),
    ...by(1, 'spell', 'right', 'press'),
    [0, 'editName', 1, '', true],
    ...by(1, 'right'),
  ]);
});

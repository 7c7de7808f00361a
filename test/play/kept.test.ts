// Several tabs play at random over one storage. The model knows only what they show, and what a new tab is offered.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFragment } from '../../src/modes/friend/link.ts';
import { matchOfList } from '../../src/modes/teams/match.ts';
import { loadRecord } from '../../src/modes/words/saves.ts';
import { giveName, openClassroom } from '../classroom/tab.ts';
import { memoryDevice } from '../device.ts';
import { runs } from '../seed.ts';
import { OPTIONS, PETS, playMatch } from '../tab.ts';

const link = (name, entries) => makeFragment({ options: OPTIONS, cluesShown: true, name, entries });
const [SECRET, LIST] = [link(null, [PETS[0]]), link('Pets', PETS)];

const STARTS = {
  plain: (tab) => tab.enter('owl'),
  computer: (tab) => tab.send('type', { text: 'bad' }).press('computerGuesses'),
  run: (tab) => tab.press('pick'),
  daily: (tab) => tab.press('daily'),
  rally: (tab) => tab.follow(SECRET),
  teams: (tab) => playMatch(tab, matchOfList(['Owls', 'Bees'], PETS, true)),
  homework: (tab) => tab.follow(LIST),
};
const FROM_ANYWHERE = ['rally', 'teams', 'homework'];
const ENDINGS = ['giveUp', 'stop', 'endMatch'];

const MOVES = {
  miss: (tab) => tab.enter([...'zqxjkv'][tab.view.guessCount % 6]),
  win: (tab) => tab.enter(tab.screen.stage === 2 ? '' : (tab.session.game.secret ?? 'hen')),
  end: (tab) =>
    ENDINGS.filter((type) => tab.controls.includes(type))
      .map((type) => () => tab.press(type))
      .at(-1)?.(),
};

const isAtHome = (tab) => tab.controls.includes('daily');
const open = (device, storage) => openClassroom(device, {}, { tab: storage });
const copy = ({ items, time }) => Object.assign(memoryDevice(Object.fromEntries(items)), { time });

/** Which thing is played, and how far it has got. */
function identify({ game, mode }) {
  const thing = mode.kind === 'computer' ? 'plain' : mode.kind;
  return {
    thing,
    stoppedAt: mode.kind === 'homework' && game.secret === null ? mode.match.results : null,
    place: JSON.stringify([mode.kind, game.secret, game.moves, mode.played, mode.match?.results]),
  };
}

/** The game on view, from its first move until its end screen. */
function findPlayed({ session: { game, mode }, session, screen, handedOut }) {
  const hasMoved = game.moves.length > 0;
  const isOn =
    {
      plain: screen.stage === 1,
      computer: screen.stage === 1,
      daily: screen.stage === 1 && hasMoved,
      rally: screen.stage === 0 ? !mode.isOver && handedOut.length === 0 : screen.stage === 1 && hasMoved,
    }[mode.kind] ??
    (!screen.isEnd && (hasMoved || (mode.played ?? mode.match.results.length) > 0));
  return isOn ? identify(session) : null;
}

async function findOffered(device) {
  return (await open(copy(device))).state.games.map(identify);
}

const has = (games, game) => games.some((each) => each?.place === game.place);

async function check(first, steps) {
  const device = memoryDevice();
  const tabs = [];
  /** The words that have ended in a tab which wrote the record afterwards. */
  const recorded = new Set();
  /** Tabs whose game may be missing from the device, as it was full or had a newer plain round. */
  const unkept = new Set();
  let wasEverFull = false;
  let offered = [];

  async function add(index, storage) {
    const tab = await open(device, storage);
    tab.endedWords = new Set();
    tab.store.watch(({ session: { mode }, done }) => {
      if (tab.view.stage !== 2 || !['submit', 'giveUp', 'stop'].includes(done?.type)) return;
      if (mode.kind === 'run') tab.endedWords.add(`${mode.id} ${mode.played}`);
      if (mode.kind === 'daily') tab.endedWords.add(mode.day);
    });
    tabs[index] = tab;
  }

  async function act(index, name, choice) {
    const tab = tabs[index];
    if (name in MOVES) return MOVES[name](tab);
    if (name in STARTS) return (isAtHome(tab) || FROM_ANYWHERE.includes(name)) && STARTS[name](tab);
    if (name === 'home') return tab.send('home');
    if (name === 'continue') {
      const { taken, games } = tab.state;
      const id = taken ?? games[choice % games.length]?.id;
      return isAtHome(tab) && id && tab.send('continue', { id });
    }
    tab.close();
    await add(index, name === 'reload' ? tab.storage : undefined);
  }

  for (const index of [0, 1, 2]) await add(index);
  for (const [index, wanted, choice, isYes, isFull] of [
    [0, 'first', 0, true],
    [0, 'miss', 0, true],
    ...steps,
  ]) {
    const name = wanted === 'first' ? first : wanted;
    const played = tabs.map(findPlayed);
    const [wasAtHome, own] = [isAtHome(tabs[index]), identify(tabs[index].session).thing];
    const stored = String([...device.items]);
    const record = device.items.get('hushword:record');
    device.room = isFull ? 0 : Infinity;
    await act(index, name, choice);
    const tab = await tabs[index].settle();
    const agreed = [];
    while (tab.state.question) {
      if (isYes) agreed.push(tab.state.question.title.id);
      await tab.send('answer', { isYes }).settle();
    }
    if (tab.mode.kind === 'door') await giveName(tab);
    wasEverFull ||= isFull;
    const playing = tabs.map(findPlayed);
    const before = offered;
    if (String([...device.items]) !== stored) offered = await findOffered(device);

    const { thing } = identify(tab.session);
    const isMove = name in MOVES && !wasAtHome;
    const isNewRound = wasAtHome && !isAtHome(tab) && thing === 'plain' && name !== 'continue';
    const isReplaced = (game) => agreed.includes('ask.replace') && game.thing === thing;
    const isThere = (game) => has([...playing, ...offered], game);
    const lostInTabs = played.filter((game, at) => {
      if (!game || isThere(game) || isReplaced(game)) return false;
      if (at !== index) return true;
      return !(isMove || agreed.includes('ask.unsaved') || (name === 'close' && unkept.has(index)));
    });
    const lostOnDevice = before.filter((game) => {
      if (isThere(game) || isReplaced(game) || (isNewRound && game.thing === 'plain')) return false;
      // Homework that was stopped goes on with its next word when it is opened.
      if (game.stoppedAt && JSON.stringify(game.stoppedAt) === JSON.stringify(tab.mode.match?.results)) {
        return false;
      }
      // A tab writes its game over an earlier state of it, at a move, or at a reload if that failed before.
      return !(game.thing === own && (isMove || (name === 'reload' && unkept.has(index))));
    });
    expect({ name, lostInTabs, lostOnDevice }).toEqual({ name, lostInTabs: [], lostOnDevice: [] });

    playing.forEach((game, at) => {
      if (game ? has(offered, game) : !wasEverFull) return unkept.delete(at);
      expect(wasEverFull || game.thing === 'plain', 'a game under way is on the device').toBe(true);
      unkept.add(at);
    });
    const counts = tabs.map(({ saves }) => loadRecord(saves).tallies.classic?.played ?? 0);
    if (device.items.get('hushword:record') !== record) tab.endedWords.forEach((word) => recorded.add(word));
    expect(counts).toEqual(tabs.map(({ endedWords }) => new Set([...recorded, ...endedWords]).size));
    if (wasEverFull) continue;
    const things = playing.flatMap((game) => (game && game.thing !== 'plain' ? game.thing : []));
    expect(things, 'one tab plays each thing').toEqual([...new Set(things)]);
  }
}

const weighted = (weight, ...names) => ({ weight, arbitrary: fc.constantFrom(...names) });
const stepNames = fc.oneof(
  weighted(8, 'miss', 'win'),
  weighted(3, 'first'),
  weighted(5, 'continue'),
  weighted(2, ...Object.keys(STARTS)),
  weighted(2, 'home'),
  weighted(3, 'close', 'reload', 'end'),
);
const stepsWith = (isFull) =>
  fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 1, 1, 2), stepNames, fc.nat(5), fc.boolean(), isFull), {
    maxLength: 100,
    size: 'max',
  });
const plays = fc.noBias(
  fc.oneof(stepsWith(fc.constant(false)), stepsWith(fc.boolean()), stepsWith(fc.boolean())),
);

test.each(Object.keys(STARTS))(
  'around %s, no game is lost without a question and no word counts twice',
  (first) =>
    fc.assert(
      fc.asyncProperty(plays, (steps) => check(first, steps)),
      runs(48),
    ),
);

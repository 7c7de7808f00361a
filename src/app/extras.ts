// All that the first screen can do without: dialogs, links and the computer's words. It is fetched as one file.
import { render } from 'lit-html';
import { makeLink } from '../links/address.ts';
import { nameOf, parseFragment, type Shared } from '../links/invitation.ts';
import { makeResult } from '../links/result.ts';
import { causeOf, message } from '../messages/message.ts';
import { backupDialog } from '../page/dialogs/backup.ts';
import { finalePanel, handInDialog } from '../page/dialogs/finale.ts';
import { gameDialog, questionDialog } from '../page/dialogs/gameDialogs.ts';
import { editorDialog } from '../page/dialogs/lists/editor.ts';
import { libraryDialog } from '../page/dialogs/lists/library.ts';
import { showModal, type Modal } from '../page/dialogs/modal.ts';
import { sendAllDialog } from '../page/dialogs/sendAll.ts';
import { setupDialog } from '../page/dialogs/setup.ts';
import { shareDialog } from '../page/dialogs/share.ts';
import { byId, HAS_KEYBOARD } from '../page/dom.ts';
import { resultsDialog } from '../page/dialogs/results.ts';
import type { GameStore } from '../page/store.ts';
import '../page/styles/dialogsPart.css';
import { worksheetPages } from '../page/worksheet.ts';
import { copy, offerToShare } from '../platform/clipboard.ts';
import { download } from '../platform/download.ts';
import { fetchSingleFile, siteAddress } from '../platform/home.ts';
import { previewOf } from '../platform/listReading.ts';
import { unpack } from '../platform/packed.ts';
import { say } from '../platform/say.ts';
import type { Store } from '../platform/store.ts';
import type { Effect } from '../play/actions.ts';
import { dailyLink } from '../play/modes/daily.ts';
import { isBuiltIn } from '../play/order.ts';
import { forgetWord, noteWord } from '../saves/practice.ts';
import { loadRecord } from '../saves/record.ts';
import { wasSentHere } from '../saves/sentLinks.ts';
import type { Sessions } from '../saves/sessions.ts';
import type { Saves } from '../saves/storage.ts';
import { againstPar } from '../words/par.ts';
import { dailyFor, pickFor, poolFor, recordRound } from './computerWords.ts';
import { startFeatures } from './features.ts';
import { playReview } from './hardWords.ts';
import { rematch } from './setup.ts';
import { playInTeams, saveSharedList } from './sharedLists.ts';
import { today } from './today.ts';
import type { Dialogs, World } from './world.ts';

export interface Extras {
  readonly dialogs: Dialogs;
  perform(effect: Effect): Promise<void>;
  openLink(fragment: string): void;
  linkTo(shared: Shared): ReturnType<typeof makeLink>;
  resultOf(effect: Effect & { kind: 'shareResult' }): string;
  poolFor: typeof poolFor;
}

export function startExtras(game: GameStore, saves: Saves, sessions: Sessions): Extras {
  const site = siteAddress();
  const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();
  const browser = {
    say,
    random: Math.random,
    today,
    site,
    read: previewOf,
    download,
    print: () => window.print(),
    copy,
    offerToShare,
    focus,
  };
  const features = startFeatures({ game, saves, ...browser });
  const { world } = features;

  mount(game, () => gameDialog(game.screen, game.dispatch));

  mount(features.library, libraryDialog);
  mount(features.editor, editorDialog);
  mount(features.share, shareDialog);
  mount(features.setup, setupDialog);
  mount(features.handIn, handInDialog);
  const showFinale = (): void => {
    const { state, dispatch } = features.handIn;
    render(finalePanel(game.state.session, state, dispatch, game.dispatch), byId('finale'));
  };
  for (const store of [game, features.handIn]) store.watch(showFinale);

  mount(game, () => questionDialog(game.screen, game.dispatch));

  mount(features.backup, backupDialog);
  mount(features.results, resultsDialog);
  mount(features.sendAll, sendAllDialog);

  const paper = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'paper' }));
  features.paper.watch((sheet) => render(sheet && worksheetPages(sheet), paper));
  // Phones and tablets may say this while their preview is still open, and then lay the page out again.
  if (HAS_KEYBOARD) addEventListener('afterprint', () => features.paper.dispatch({ type: 'close' }));

  /** Keeps a dialog in step with its store, and with the interface's language. */
  function mount<State, Action>(
    store: Store<State, Action>,
    modalOf: (state: State, dispatch: (action: Action) => void) => Modal | null,
  ): void {
    const holder = document.body.appendChild(document.createElement('div'));
    const show = (): void => showModal(holder, modalOf(store.state, store.dispatch));
    store.watch(show);
    game.watch(({ ui }, before) => ui !== before.ui && show());
  }

  return {
    dialogs: world.dialogs,
    perform: (effect) => perform(effect, world, sessions),
    openLink(fragment) {
      const shared = parseFragment(fragment);
      if (typeof shared === 'string') return game.dispatch({ type: 'linkRefused', problem: shared });
      const [link, time] = [nameOf(shared), Math.floor(saves.now() / 1000)];
      const playerId = Math.floor(world.random() * 2 ** 32);
      const [saved, isOwn] = [sessions.fromLink(link), wasSentHere(saves, shared)];
      game.dispatch({ type: 'linkOpened', shared, link, time, playerId, saved, isOwn });
    },
    linkTo: (shared) => makeLink(shared, site),
    resultOf({ view, guesser, daily }) {
      const url = site === null ? '' : `${site}?lang=${view.language}#today`;
      return makeResult(view, say, guesser, daily && { ...daily, url });
    },
    poolFor,
  };
}

async function perform(effect: Effect, world: World, sessions: Sessions): Promise<void> {
  const { game, saves, dialogs } = world;
  const { dispatch } = game;
  switch (effect.kind) {
    case 'openDaily': {
      const { language } = effect;
      const daily = await dailyFor(saves, language);
      if (!daily) return dispatch({ type: 'notify', message: message('pick.noWords'), until: 'stage' });
      const saved = sessions.fromLink(dailyLink(language, daily.day));
      return dispatch({ type: 'dailyOpened', language, ...daily, saved });
    }
    case 'pick':
      return dispatch({ type: 'picked', turn: effect.turn, pick: await pickFor(saves, effect.request) });
    case 'record':
      return dispatch({
        type: 'recorded',
        record: recordRound(saves, effect.view, effect.daily, effect.isNew),
      });
    case 'noteWord':
      return isBuiltIn(game.state.session) ? undefined : noteWord(saves, effect, world.today());
    case 'forgetWord':
      return isBuiltIn(game.state.session) ? undefined : forgetWord(saves, effect);
    case 'rematch':
      return rematch(world);
    case 'review':
      return playReview(world);
    case 'showLink':
      return dialogs.share(effect.shared);
    case 'saveList':
      return saveSharedList(world, effect.shared);
    case 'playInTeams':
      return playInTeams(world, effect.shared);
    case 'closeDialogs':
      dispatch({ type: 'show', dialog: null });
      return dialogs.closeAll();
    case 'downloadGame':
      return fetchSingleFile().then(
        (file) => download('hushword.html', file, 'text/html'),
        (error: unknown) => dispatch({ type: 'show', dialog: { name: 'help', problem: causeOf(error) } }),
      );
    case 'open': {
      if (effect.dialog === 'lists') return dialogs.library();
      if (effect.dialog === 'matchSetup') return dialogs.setup(null);
      if (effect.dialog === 'licences') {
        return dispatch({ type: 'show', dialog: { name: 'licences', text: unpack('/licences.txt') } });
      }
      const { tallies, days } = loadRecord(saves);
      const tally = tallies[game.state.session.game.options.rules] ?? null;
      return dispatch({
        type: 'show',
        dialog: { name: 'settings', tally, pars: againstPar(days?.en ?? {}) },
      });
    }
    default:
      // `showDialogs` needs only that this file has come, and effects.ts carries out the rest.
      return;
  }
}

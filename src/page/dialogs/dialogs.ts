// The dialogs, which are fetched when the first of them is opened.
import '../styles/dialogsPart.css';

export { openClue } from './clue.ts';
export { closeDialogs } from './dialog.ts';
export { followState } from './question.ts';
export { openHelp } from './help.ts';
export { openFile, openLists } from './lists/library.ts';
export { showFinale } from './finalePanel.ts';
export { playSharedInTeams, saveSharedList } from './lists/fromLink.ts';
export { openResultLink } from './results/results.ts';
export { noteWord } from '../../platform/savedPractice.ts';
export { openMatchSetup } from './matchSetup.ts';
export { openSettings } from './settings.ts';
export { openResult, openShare } from './share.ts';

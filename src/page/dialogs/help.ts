import { RULES } from '../../game/index.ts';
import { messages } from '../../game/messages.ts';
import { element } from '../dom.ts';
import { openDialog, primary } from './dialog.ts';

const STEPS = [
  'One player types a secret and presses Enter.',
  'The other types or taps a guess, and presses Enter.',
  'The secret is revealed. Enter starts a new round.',
];

export function openHelp(): void {
  const ruleSets = RULES.map((rules) => {
    const { name, summary } = messages.rules[rules];
    return element('p', {}, element('b', {}, `${name}. `), summary);
  });
  const licences = element('a', { href: 'licences.txt', target: '_blank' }, 'Licences and credits');
  openDialog({
    title: 'How to play',
    body: [
      element('ol', {}, ...STEPS.map((step) => element('li', {}, step))),
      ...ruleSets,
      element('p', {}, 'Esc clears the field. In Phrase, the Up key brings back an earlier guess.'),
      element('p', { className: 'quiet' }, 'No account, no adverts, no tracking. ', licences),
    ],
    buttons: [primary('Play', true)],
  });
}

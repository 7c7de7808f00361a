// German and Dutch lists mark where a verb comes apart: `mit/singen`, `an|rufen`, `op·staan`.
import { setOf } from './words.ts';

const PREFIXES = setOf(`ab an auf aus bei da dar durch ein entgegen fern fest fort frei heim her hin hoch
  kennen leid los mit nach rad raus rein rüber runter sauber spazieren statt teil um unter über vor voran
  vorbei weg weh weiter wieder zu zurecht zurück zusammen
  aan achter af bij binnen deel dicht klaar langs mee na neer om onder op plaats rond samen schoon tegen
  terug thuis uit vast voor`);
/** `her`, `hin` and `da` join the other prefixes: `heraus`, `hinein`, `dabei`. */
const DIRECTION = /^(?:her|hin|da|vor)(?=..)/;
/** Also English words, as in `door/garden`. */
const DUTCH_PREFIXES = setOf('in door over toe open');

const INFINITIVE = /^\p{Ll}+(?:en|[lr]n|aan)$|^(?:sein|tun|zijn)$/u;
/** They end like verbs, but `vor/hinten` is a choice. */
const NO_VERBS = setOf(`oben unten hinten innen außen drinnen draußen neben gegen wegen zwischen offen
  geschlossen binnen buiten boven beneden tegen tussen open gesloten alleen`);

const SPLIT_WORD = /(\p{L}+) ?(\/\/?|[|·•]) ?(\p{L}+)|\p{L}+/gu;
/** Two prefixes for one verb: `ein-/aussteigen`, `an/aus/ziehen`. */
const SHARED_VERB = /(\p{L}+)(?:-\/(\p{L}+)|\/(\p{L}+\/\p{L}+))?/gu;

export function joinVerbs(text: string, language = 'nl'): string {
  return text
    .replace(SHARED_VERB, repeatVerb)
    .replace(SPLIT_WORD, (written, prefix = '', mark = '', verb = '') =>
      isPrefix(prefix.toLowerCase(), mark, language) && INFINITIVE.test(verb) && !NO_VERBS.has(verb)
        ? prefix + jointOf(prefix, verb) + verb
        : written,
    );
}

function repeatVerb(written: string, first: string, joined?: string, split?: string): string {
  const second = (joined ?? split)?.replace('/', '');
  if (second === undefined || !PREFIXES.has(first) || !INFINITIVE.test(second)) return written;
  const lengths = [...PREFIXES].filter((prefix) => second.startsWith(prefix)).map(({ length }) => length);
  const verb = second.slice(Math.max(...lengths, 0));
  const isPair =
    verb !== second && (split === undefined || split.endsWith(`/${verb}`)) && !NO_VERBS.has(verb);
  return isPair ? `${first}${verb} / ${second}` : written;
}

function isPrefix(word: string, mark: string, language: string): boolean {
  if (PREFIXES.has(word) || PREFIXES.has(word.replace(DIRECTION, ''))) return true;
  return DUTCH_PREFIXES.has(word) && (language === 'nl' || mark !== '/');
}

/** `da sein` and `Rad fahren` are two words, and Dutch parts two vowels: `mee-eten`. */
function jointOf(prefix: string, verb: string): string {
  if (verb === 'sein' || verb === 'zijn' || prefix === 'spazieren' || prefix === 'Rad') return ' ';
  return /^(?:naa|[mt][eo]ee)/.test(prefix + verb) ? '-' : '';
}

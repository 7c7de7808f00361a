import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseForms } from '../../src/game/notation/forms.ts';
import {
  giveUp,
  matchOfList,
  nextGame,
  standings,
  startWith,
  submit,
  view,
  withResult,
} from '../../src/index.ts';
import { GAME } from '../../src/game/schemas.ts';

const start = (entry, rules = 'classic') =>
  nextGame(matchOfList(['Ann'], [entry], true), { rules, language: 'en', lives: 6 });

test.each([
  ['die Lampe (-n)', 'die Lampe', 'die Lampen'],
  ['der Hund, -e', 'der Hund'],
  ['das Haus, ¨-er', 'das Haus'],
  ['die Maus, Mäuse', 'die Maus'],
  ['bright [adj.]', 'bright', 'bright adj'],
  ['(sich) freuen', 'freuen', 'sich freuen'],
  ['(to) run (away)', 'run', 'to run', 'run away', 'to run away'],
  ['colo(u)r', 'color', 'colour'],
  ["l'ami(e)", "l'ami", "l'amie"],
  ['sofa/couch', 'sofa', 'couch'],
  ['car / motor vehicle', 'car', 'motor vehicle'],
  ['el/la pianista', 'el pianista', 'la pianista'],
  ['el/la amigo/a', 'el amigo', 'la amiga'],
  ['el actor/la actriz', 'el actor', 'la actriz'],
  ['heureux/-euse', 'heureux', 'heureuse'],
  ['he/she/it goes', 'he goes', 'it goes'],
  ['to be/get tired', 'to be tired', 'to get tired'],
  ['to miss sb./sth.', 'to miss', 'to miss sb.', 'to miss sth.', 'to miss someone'],
  ['mit/singen', 'mitsingen'],
  ['quick; fast', 'quick', 'fast'],
  ['wow (!)', 'wow'],
])('%s plays as %s', (word, board, ...others) => {
  for (const rules of ['classic', 'phrase']) {
    for (const guess of [word, board, ...others]) {
      expect(view(submit(start({ word }, rules), guess))).toMatchObject({
        outcome: 'won',
        secret: word,
        board: board.toUpperCase(),
      });
    }
    expect(view(submit(start({ word }, rules), 'el amiga')).outcome).toBeNull();
  }
});

test.each([
  'cat',
  'km/h',
  '24/7',
  '1 / 2 cup',
  'and/or',
  'Sí, claro',
  'Hello, world',
  'big, large',
  '(adj.)',
  '1 (one)',
  'open (end',
  'http://a.example/b',
])('%s stays whole', (word) => {
  expect(parseForms({ word })).toEqual({ word, accepted: [word] });
  expect(start({ word })).toEqual(startWith({ word }, {}, true));
});

test('an entry whose bare word has no key plays whole', () => {
  expect(start({ word: 'ʃ (esh)' }).secret).toBe('ʃ (esh)');
});

test('nine takes only letters, for the bare word', () => {
  const game = start({ word: 'sofa/couch' }, 'nine');
  expect(view(submit(game, 'couch'))).toMatchObject({ board: '----', outcome: null });
});

test('the clue blanks every form, and a save keeps them', () => {
  const game = start({ word: 'sofa/couch', clue: 'A couch or sofa' });
  expect(view(game).clue).toBe('A ___ or ___');
  expect(v.parse(GAME, { ...game, message: null })).toEqual({ ...game, message: null });
});

test.each([{ word: 'AC/DC', literal: true }, { word: 'cat (n.)' }])('$word is missed as written', (entry) => {
  const match = withResult(matchOfList(['Ann'], [entry], true), giveUp(start(entry)));
  expect(standings(match).missed).toEqual([entry]);
});

// Each line is an entry, its board, and then every other accepted form.
const NOTATION = {
  de: `mit/singen = mitsingen
    zu/schauen = zuschauen
    um/steigen = umsteigen
    an|rufen = anrufen
    ab·fahren = abfahren
    heraus/finden = herausfinden
    sich an/ziehen = sich anziehen
    (sich) um/ziehen = umziehen = sich umziehen
    da/sein = da sein
    an/fangen, fing an, hat angefangen = anfangen
    auf/stehen, steht auf = aufstehen
    auf/stehen (steht auf) = aufstehen
    ein-/aussteigen = einsteigen = aussteigen
    an/aus/ziehen = anziehen = ausziehen
    Rad/fahren = Rad fahren
    der/die Angestellte, -n = der Angestellte = die Angestellte
    der Apfel, Ä- = der Apfel
    die Lampe -n = die Lampe = die Lampen
    vor/hinten = vor = hinten
    auf/zu = auf = zu
    schnell/rasch = schnell = rasch
    laufen/rennen = laufen = rennen
    der/die Angestellte = der Angestellte = die Angestellte
    Lehrer/in = Lehrer = Lehrerin
    Lehrer*innen = Lehrer = Lehrerinnen
    der Kollege/-in = der Kollege = die Kollegin
    der/die Schüler(in) = der Schüler = die Schülerin
    Arzt/in = Arzt
    der Arzt, ¨-e / die Ärztin, -nen = der Arzt = die Ärztin
    die Lampe (-n) = die Lampe = die Lampen
    der Hund, -e = der Hund = die Hunde
    das Museum, -en = das Museum
    der Baum, ¨-e = der Baum
    das Fenster, - = das Fenster
    das Ei, die Eier = das Ei = die Eier
    Hund, der = Hund = der Hund
    r Tisch = Tisch
    Katze {f} = Katze
    Hund m = Hund
    Foto, Photo = Foto = Photo
    Lehrer*in* = Lehrer = Lehrerin
    die Eltern Pl. = die Eltern
    etw. backen = backen = etwas backen
    jdn. besuchen = besuchen = jemanden besuchen
    jdm. helfen = helfen = jemandem helfen
    jdn./etw. ab/holen = abholen = jdn. abholen = jemanden abholen = etw. abholen = etwas abholen
    helfen + Dat. = helfen
    warten auf +A = warten auf
    denken an + Akk. = denken an
    danken (+ Dativ) = danken`,
  nl: `op/staan = opstaan
    in/pakken = inpakken
    mee|eten = mee-eten
    binnen/buiten = binnen = buiten
    iem. helpen = helpen = iemand helpen`,
  en: `quick; fast = quick = fast
    tidy; neat = tidy = neat
    to give up; to stop = to give up = to stop
    to begin, to start = to begin = to start
    car/motor vehicle = car = motor vehicle
    mobile phone/cell phone = mobile phone = cell phone
    get up/stand up = get up = stand up
    take a bath/shower = take a bath = take a shower = shower
    catch/miss the bus = catch the bus = miss the bus
    make/earn money = make money = earn money
    a/an = a = an
    the/a = the
    door/garden = door = garden
    out/in = out = in
    look after sb = look after = look after somebody = look after someone
    enjoy + -ing = enjoy
    happy adj. = happy
    run v. = run
    run v = run
    record n/v = record
    lorry (BE)/truck (AE) = lorry = truck
    Who is it?/Who are you? = Who is it? = Who are you?
    n. apple = apple
    cat /kæt/ n. = cat
    cat [kæt] = cat
    go (went, gone) = go
    study(ies) = study
    book(s) = book = books
    because* = because
    because** = because
    island • = island
    *friend = friend
    knight† = knight
    bank² = bank
    Mrs.* = Mrs.
    ice cream * = ice cream
    bright* (adj.) = bright
    colour*, color = colour = color
    grey, gray = grey = gray
    plough, plow = plough = plow
    centre, center = centre = center
    tyre, tire = tyre = tire
    mum, mom = mum = mom
    cheque, check = cheque = check
    jail, gaol = jail = gaol
    kerb, curb = kerb = curb
    sceptic, skeptic = sceptic = skeptic
    draught, draft = draught = draft
    doughnut, donut = doughnut = donut
    aeroplane, airplane = aeroplane = airplane
    pyjamas, pajamas = pyjamas = pajamas
    cosy, cozy = cosy = cozy
    axe, ax = axe = ax
    yoghurt, yogurt = yoghurt = yogurt
    all right, alright = all right = alright
    e-mail, email = e-mail = email
    child, children = child = children`,
  es: `alto, a = alto = alta
    alto, -ta adj. = alto = alta
    libro nm = libro
    la mano, las manos = la mano = las manos
    inglés, a = inglés = inglesa
    profesor(a) = profesor = profesora
    el amigo/a = el amigo = la amiga
    bueno/a/os/as = bueno = buena = buenos = buenas
    casa (f) = casa
    ayudar a algn = ayudar a = ayudar a alguien`,
  fr: `actif, ve = actif = active
    heureux, heureuse = heureux = heureuse
    beau, belle = beau = belle
    premier, ière = premier = première
    vieux, vieille = vieux = vieille
    bon (ne) = bon = bonne
    blanc, che = blanc = blanche
    étudiant·e = étudiant = étudiante
    un(e) acteur(trice) = un acteur = une actrice
    le cheval, les chevaux = le cheval = les chevaux
    maison n.f. = maison
    élève m/f = élève
    aider qn = aider = aider quelqu'un
    parler de qc = parler de = parler de quelque chose
    pour que + subj. = pour que`,
  tr: `-e bakmak = bakmak
    gitmek (-e) = gitmek`,
  it: 'attore, trice = attore = attrice',
  pt: 'o/a estudante = o estudante = a estudante',
  sv: `bil, -en, -ar = bil
    hjälpa ngn = hjälpa`,
  fi: 'auttaa jkta = auttaa',
  pl: 'dobry, -a, -e = dobry = dobra = dobre',
  cs: 'nový, -á, -é = nový = nová = nové',
  ru: `новый, -ая, -ое = новый = новая = новое
    помогать кому-л. = помогать
    книга ж. = книга
    ноль, нуль = ноль = нуль
    учить(ся) = учить = учиться`,
  el: 'καλός, -ή, -ό = καλός = καλή = καλό',
  he: `תלמיד/ה = תלמיד = תלמידה
    שולחן ז׳ = שולחן`,
  ar: `معلم/ة = معلم = معلمة
    كتاب ج كتب = كتاب = كتب`,
};

test.each(
  Object.entries(NOTATION).flatMap(([language, lines]) =>
    lines.split('\n').map((line) => [language, ...line.trim().split(' = ')]),
  ),
)('in %s, %s has the board %s and no misspelt form', (language, word, board, ...others) => {
  expect(parseForms({ word }, language)).toEqual({ word: board, accepted: [board, word, ...others] });
  expect(parseForms({ word, literal: true }, language).word).toBe(word);
  // Without the number, nothing would be left, so the clue would show as written.
  const clue = [board, ...others, 1].join(' / ');
  const game = nextGame(matchOfList(['Ann'], [{ word, clue }], true), {
    rules: 'classic',
    language,
    lives: 6,
  });
  expect(view(game).clue.replace(/\b(?:der|die|das|la|un) /g, '')).not.toMatch(/\p{L}/u);
  for (const guess of [word, board, ...others]) expect(view(submit(game, guess)).outcome).toBe('won');
});

test.each(
  `I am|Vitamin C|yes, please|Dr. Who|Roe v. Wade|500 nm|10 m|5 p.m.|the letter f|rock n roll|Plan B|Malcolm X
  |modern art.|meal prep|salt + pepper|salt + ginger|Ctrl + A|C++|2 + 2|N/A|w/o|m/s|I think so.|bye, bye|no, no
  |Hello, Helen|eat, ate|go, went, gone|the more, the merrier|no pain, no gain|ready, steady, go|live, die
  |I came; I saw|To err is human; to forgive, divine.|Paris, France|1,000|Thanks, Tom|one, two, three|me, too
  |nein, danke|Ja, das ist gut|der Mann, der lacht|oui, merci|Moi, je mange|bueno, no|ya lo vi|hier er vi
  |wat is dat|ну что ж|да, конечно|صباح جميل|col·legi|mother-in-law|10:30|note:this|e Roma è bella
  |Well, well, well|come in, please|Good morning, everyone|so, so|wait, what|here, there|ice cream
  |km²|C#|Disney+|2 * 3|5*|salt • pepper|sing, sang, sung|cat, dog|now, no|10, 100`
    .split('|')
    .map((phrase) => phrase.trim()),
)('the phrase %s is not cut', (word) => {
  for (const language of ['en', 'de', 'nl', undefined]) {
    expect(parseForms({ word }, language).word).toBe(word);
  }
});

test.each([
  ['because*', 'because'],
  ['island •', 'island'],
  ['grey, gray', 'grey'],
  ['grey, gray', 'gray'],
])('%s is spelt rightly as %s', (word, typed) => {
  expect(view(submit(start({ word, clue: 'a clue' }, 'spell'), typed)).outcome).toBe('won');
});

test('a Czech preposition is no label', () => {
  expect(parseForms({ word: 'věřit v' }, 'cs').word).toBe('věřit v');
});

test('any mix of marks gives a few forms, none of them empty, and the entry is one', () => {
  const piece = fc.constantFrom(...'( ) [ / / , ; | + - . a ve an sb nm der rufen Hund'.split(' '), ' ', ' ');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 40 }), (pieces) => {
      const word = `x${pieces.join('')}`.replace(/ +/g, ' ').trim();
      const forms = parseForms({ word });
      expect(forms.accepted[0]).toBe(forms.word);
      expect(forms.accepted).toContain(word);
      expect(forms.accepted).not.toContain('');
      expect(forms.accepted.length).toBeLessThanOrEqual(24);
    }),
    { seed: 1, numRuns: 500 },
  );
});

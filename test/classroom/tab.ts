// A tab with the classroom in it. It notes what was downloaded, printed and handed out.
import { connectClassroom } from '../../src/classroom/connect.ts';
import { classroom } from '../../src/classroom/feature.ts';
import { makePreview } from '../../src/classroom/lists/read/reading.ts';
import { inEnglish } from '../../src/classroom/messages/english.ts';
import { connectTeams } from '../../src/modes/teams/connect.ts';
import { teams } from '../../src/modes/teams/feature.ts';
import { memoryDevice } from '../device.ts';
import { headless, headlessModes, openTab, OPTIONS, PETS } from '../tab.ts';

/** `changes` replaces some of the services. The tab gains `world` and each dialog. */
export function openClassroom(device = memoryDevice(), changes = {}, choices = {}) {
  const features = (tab) => [
    ...headlessModes(tab).filter(({ modes }) => modes !== teams.modes),
    headless(classroom, (store) => start(tab, store, changes)),
  ];
  return openTab(device, { features, isPreloaded: true, say: inEnglish, ...choices });
}

function start(tab, store, { read = makePreview, ...changes }) {
  const { saves } = store;
  const { settle } = tab;
  const readings = [];
  Object.assign(tab, { downloads: [], printed: [], handouts: [] });
  connectTeams(store);
  const services = {
    store,
    saves,
    say: inEnglish,
    today: () => store.clock.today(),
    pause: async () => {},
    site: 'https://example.org/hushword/',
    read(request) {
      readings.push(read(request));
      return readings.at(-1);
    },
    download: (name, text) => tab.downloads.push({ name, text }),
    handOut: (handout) => tab.handouts.push(handout),
    focus() {},
    ...changes,
  };
  const printer = { print: (sheet) => tab.printed.push(sheet), close() {} };
  Object.assign(tab, connectClassroom(services, printer));
  tab.settle = async () => {
    await settle();
    while (readings.length > 0) await Promise.allSettled(readings.splice(0)).then(settle);
    return tab;
  };
}

/** Opens a link to a list of pets, or to what `rest` makes of it. That leads to the door. */
export async function openDoor(rest = {}, tab = null) {
  const shared = { options: OPTIONS, cluesShown: true, name: 'Pets', entries: PETS, ...rest };
  return (tab ?? (await openClassroom())).send('listLink', { shared }).settle();
}

/** Gives her name at the door, and says that it is she if she is asked. */
export async function giveName(tab, name = 'Ana') {
  await tab.enter(name).settle();
  return tab.controls.includes('choosePupil') ? tab.press('choosePupil') : tab;
}

export const openHomework = async (rest = {}, tab = null, name = 'Ana') =>
  giveName(await openDoor(rest, tab), name);

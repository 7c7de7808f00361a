// Sends a class's results on as one link or file. A pupil may do it, so no name or score is shown.
import { message, type PlainId } from '../../messages/message.ts';
import { linkWith } from '../../modes/friend/link.ts';
import type { World } from '../world.ts';
import { makeClassFile, makeClassFragment } from './linksInText.ts';

export function sendAll(world: World, title: PlainId, name: string, fragments: readonly string[]): void {
  const { site, say } = world;
  const link = linkWith(makeClassFragment(fragments), site);
  const warnings = link.warnings.map((each) => (each.id === 'link.long' ? message('handIn.all.long') : each));
  const fileName = say(message('dialog.results.fileName', { name: name || message('dialog.share.list') }));
  world.handOut({
    title,
    link: { ...link, warnings },
    intro: message('handIn.all.how', { count: fragments.length }),
    download: () => world.download(`${fileName}.txt`, makeClassFile(fragments, site), 'text/plain'),
  });
}

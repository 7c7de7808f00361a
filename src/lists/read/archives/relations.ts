// The parts of an .xlsx or .docx file may have any name: each points to the ones that it needs.
import { find } from './xml.ts';
import { partName, type Archive } from './zip.ts';

export interface Relation {
  readonly id: string | undefined;
  /** The end of its address, which the strict and the usual format share. */
  readonly type: string | undefined;
  readonly path: string;
}

/** The empty path is the package itself. */
export function relationsOf(archive: Archive, path: string): Relation[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const list = `${folder}_rels/${path.slice(folder.length)}.rels`;
  return find(archive.has(list) ? archive.xml(list) : undefined, 'Relationship')
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id, Type, Target = '' } }) => ({
      id: Id,
      type: Type?.split('/').pop(),
      path: partName(/^[/\\]/.test(Target) ? Target : folder + Target),
    }));
}

/** The workbook or document. A script may write only its usual name. */
export function mainPart(archive: Archive): string | undefined {
  const named = relationsOf(archive, '').find(({ type }) => type === 'officeDocument')?.path;
  return named ?? archive.names.find((name) => /^(xl\/workbook|word\/document\d*)\.xml$/.test(name));
}

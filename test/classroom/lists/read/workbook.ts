import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

/** `edit` gives each part's new name and text. */
export const edited = (bytes, edit) =>
  zipOf(
    Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => edit(name, strFromU8(part)))),
  );

const pointerTo = (type, target) =>
  `<Relationships><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;

function cellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function sheetXml(rows) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cellXml(value, 'ABCDEFGH'[column] + (row + 1))).join('')}</row>`;
  const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
  return `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>${data}</sheetData></worksheet>`;
}

/** A small .xlsx file. Each sheet is rows of cells, or the XML of its rows. */
export function workbookOf(...sheets) {
  const each = (xmlOf) => sheets.map((_, index) => xmlOf(index + 1)).join('');
  return zipOf({
    '_rels/.rels': pointerTo('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((n) => `<sheet name="Week ${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="rId${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(rows)]),
    ),
  });
}

/** A small .ods file, with a hidden sheet before these rows. */
export const odsOf = (rows) =>
  zipOf({
    'content.xml': `<d><style name="h"><table-properties display="false"/></style><spreadsheet><table name="A" style-name="h"><table-row><table-cell><p>no</p></table-cell></table-row></table><table name="B">${rows}</table></spreadsheet></d>`,
  });

export const run = (text, look = '') =>
  `<w:r><w:rPr>${look}</w:rPr><w:t>${text.replaceAll('\t', '</w:t><w:tab/><w:t>')}</w:t></w:r>`;

export const paragraph = (text, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;

const tableCell = (text) =>
  `<w:tc>${text
    .split('\n')
    .map((line) => paragraph(line))
    .join('')}</w:tc>`;

export const tableOf = (rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(tableCell).join('')}</w:tr>`).join('')}</w:tbl>`;

/** A small .docx file. */
export const documentOf = (body, styles = '') =>
  zipOf({
    '_rels/.rels': pointerTo('officeDocument', 'word/document.xml'),
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': pointerTo('styles', 'styles.xml'),
    'word/styles.xml': `<w:styles>${styles}</w:styles>`,
  });

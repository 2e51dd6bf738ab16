import { strToU8, zipSync } from 'fflate';

type Value = string | number | boolean | Date | null;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(value: Value, at: string) {
  if (value === null) return '';
  if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  if (value instanceof Date) return `<c r="${at}" t="d"><v>${value.toISOString()}</v></c>`;
  return `<c r="${at}" t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`;
}

const rowXml = (row: Value[], index: number) =>
  `<row r="${index + 1}">${row.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`)).join('')}</row>`;

/** The least that is an .xlsx. A sheet is its rows, or their XML. */
export function workbook(sheets: Record<string, Value[][] | string>): Buffer {
  const all = Object.entries(sheets);
  const list = all.map(([name], id) => `<sheet name="${escaped(name)}" sheetId="${id + 1}" r:id="r${id}"/>`);
  const links = all.map(
    (_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/${id}.xml"/>`,
  );
  const files = [
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${list.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...all.map(([, rows], id) => [
      `xl/worksheets/${id}.xml`,
      `<worksheet ${MAIN}><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(files.map(([name, xml]) => [name, strToU8(xml!)])), { level: 1 }));
}

/** Small files that ask for far more memory than the limits allow. */
export const SWELLING = {
  'a sheet of 40 MB': () => workbook({ Party: ' '.repeat(40 * 2 ** 20) }),
  'one cell in the far corner': () => workbook({ Party: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
};

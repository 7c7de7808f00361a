export function percentile(values, rank) {
  return values.toSorted((first, second) => first - second)[Math.ceil((values.length * rank) / 100) - 1];
}

/** Prints Markdown, so that a run can be pasted into the docs. */
export function printTable(header, rows) {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => String(row[column]).length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  console.log(
    ['', line(header), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join('\n'),
  );
}

export function percentile(values, rank) {
  return values.toSorted((first, second) => first - second)[Math.ceil((values.length * rank) / 100) - 1];
}

/** A row for a figure of this build and of the baseline. */
export function compare(name, [now, then], unit, aim = '') {
  const shown = (value) => `${value.toFixed(value < 1000 ? 1 : 0)} ${unit}`;
  return [name, shown(now), shown(then), `${(now / then).toFixed(2)}×`, aim];
}

/** A row for a figure of this build only. */
export function alone(name, value, aim) {
  return [name, value, '', '', aim];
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

// The arrow keys in a table whose cells take the focus.

export function moveInGrid(event: KeyboardEvent): void {
  const cell = event.target;
  if (!(cell instanceof HTMLTableCellElement) || event.altKey || event.metaKey) return;
  const { rowIndex: row, cells } = cell.parentElement as HTMLTableRowElement;
  const column = cell.cellIndex;
  const right = getComputedStyle(cell).direction === 'rtl' ? -1 : 1;
  const moves: Record<string, readonly [row: number, column: number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - right],
    ArrowRight: [row, column + right],
    Home: [row, 0],
    End: [row, cells.length - 1],
  };
  const to = moves[event.key];
  if (!to) return;
  event.preventDefault();
  cell.closest('table')?.rows[to[0]]?.cells[to[1]]?.focus();
}

const FILES_TYPE = 'Files';

/** Left alone, the browser would open a dropped file in place of the game. */
export function connectFileDrop(onDrop: (file: File) => void): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes(FILES_TYPE) && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    onDrop(file);
  });
}

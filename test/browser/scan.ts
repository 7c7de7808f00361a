import jsQR from 'jsqr';

/** Reads the QR code from the pixels of a screenshot, as a phone in the room would. */
export async function scan(page) {
  const screenshot = (await page.screenshot({ scale: 'css' })).toString('base64');
  const { width, height, pixels } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return { width: image.width, height: image.height, pixels: new Uint8Array(data.buffer).toBase64() };
  }, screenshot);
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)?.data;
}

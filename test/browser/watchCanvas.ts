/** Runs in the page. Counts frames, and keeps what the last one wrote, with each text's box in CSS pixels. */
export function watchCanvas() {
  const watched = (window.watched = { frames: 0, texts: [] });
  const context = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = Object.getOwnPropertyDescriptors(context);
  context.clearRect = function (...area) {
    if (!this.canvas.isConnected) return clearRect.value.apply(this, area);
    watched.frames++;
    watched.texts = [];
    clearRect.value.apply(this, area);
  };
  context.fillText = function (text, x, y) {
    if (!this.canvas.isConnected) return fillText.value.call(this, text, x, y);
    const ink = this.measureText(text);
    const toPage = new DOMMatrix().scale(1 / devicePixelRatio).multiply(this.getTransform());
    const from = toPage.transformPoint({
      x: x - ink.actualBoundingBoxLeft,
      y: y - ink.actualBoundingBoxAscent,
    });
    const to = toPage.transformPoint({
      x: x + ink.actualBoundingBoxRight,
      y: y + ink.actualBoundingBoxDescent,
    });
    watched.texts.push({
      text,
      colour: this.fillStyle,
      left: from.x,
      top: from.y,
      right: to.x,
      bottom: to.y,
    });
    fillText.value.call(this, text, x, y);
  };
}

/** What the screen shows of an element. A colour is [red, green, blue], and `at` takes shares of the box. */
export async function pixelsOf(locator) {
  const page = locator.page();
  const clip = await locator.evaluate((element) => element.getBoundingClientRect().toJSON());
  const png = await page.screenshot({ clip });
  return decode(page, png.toString('base64'));
}

/** Has the browser decode a screenshot. */
async function decode(browser, base64: string) {
  const [width, height, text] = await browser.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([data]));
    await new Promise((resolve) => (reader.onload = resolve));
    return [image.width, image.height, reader.result.split(',')[1]];
  }, base64);
  const bytes = Buffer.from(text, 'base64');
  const colors = Array.from({ length: width * height }, (_, at) => [
    ...bytes.subarray(4 * at, 4 * at + 3),
  ]);
  return {
    width,
    height,
    colors,
    at: (x: number, y: number) => colors[Math.floor(y * height) * width + Math.floor(x * width)],
    /** The share of the pixels that have this colour, give or take rounding. */
    shareOf: (color: number[]) =>
      colors.filter((each) => differenceOf(each, color) <= 2).length / colors.length,
  };
}

export function differenceOf(color: number[], other: number[]) {
  return Math.max(...color.map((value, channel) => Math.abs(value - other[channel])));
}

const CHUNK_UNITS = 8192;
const SNIFFED_BYTES = 4096;
/** Bytes 0x80 to 0x9f in Windows-1252, which is what files labelled Latin-1 really hold. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** A well-formed UTF-8 sequence (Unicode's table 3-7), or else a byte of the range above. */
const NOT_LATIN_1 =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\x9f]/g;

function unitsToText(units: Uint8Array | Uint16Array): string {
  let text = '';
  for (let start = 0; start < units.length; start += CHUNK_UNITS) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(start, start + CHUNK_UNITS));
  }
  return text;
}

function decodeSequence(sequence: string): string {
  const first = sequence.charCodeAt(0);
  if (sequence.length === 1) return WINDOWS_1252[first - 0x80];
  let point = first & (0x7f >> sequence.length);
  for (let index = 1; index < sequence.length; index++) {
    point = (point << 6) | (sequence.charCodeAt(index) & 0x3f);
  }
  return String.fromCodePoint(point);
}

/** Which of a UTF-16 unit's two bytes is the high one; undefined for other encodings. */
function findHighByte(bytes: Uint8Array): 0 | 1 | undefined {
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 0;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 1;
  // With no byte-order mark: boards are ASCII, so their high bytes are zero.
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) <= sample.length / 8) return undefined;
  return zeros[0] > zeros[1] ? 0 : 1;
}

/**
 * Reads UTF-16, UTF-8 or Latin-1, and files pasted together from the last two. TextDecoder is
 * missing from some engines that run the rules.
 */
export function decodeText(bytes: Uint8Array): string {
  const high = findHighByte(bytes);
  if (high === undefined) return unitsToText(bytes).replace(NOT_LATIN_1, decodeSequence);
  const units = new Uint16Array(bytes.length >> 1);
  return unitsToText(units.map((_, at) => (bytes[2 * at + high] << 8) | bytes[2 * at + 1 - high]));
}

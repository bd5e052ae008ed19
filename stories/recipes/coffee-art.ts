// A real campaign would give the URLs of its files. These are inline, so that the recipe is whole.

export const BEAN = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="96" height="96">
    <g transform="rotate(35 12 12)">
      <ellipse cx="12" cy="12" rx="8.2" ry="11" fill="#5a2e14" stroke="#f8ecd9" stroke-width=".8"/>
      <ellipse cx="9.5" cy="9" rx="2.4" ry="5" fill="#fff" opacity=".16"/>
      <path d="M12 2c-4 6 4 13 0 20" fill="none" stroke="#e5b887" stroke-width="1.7" stroke-linecap="round"/>
    </g>
  </svg>`,
)}`;

const SAMPLES_PER_SECOND = 16_000;
const NOTE_SAMPLES = 2400;

/** A WAV file of a spoon against a cup, once for each pitch. */
function clink(...pitches: number[]): string {
  const samples = pitches.flatMap((hz) =>
    Array.from({ length: NOTE_SAMPLES }, (_, index) => {
      const turn = (2 * Math.PI * hz * index) / SAMPLES_PER_SECOND;
      const fade = (1 - index / NOTE_SAMPLES) ** 3;
      return 128 + Math.round((22 * Math.sin(turn) + 8 * Math.sin(2.7 * turn)) * fade);
    }),
  );
  const words = (...values: number[]): string =>
    String.fromCharCode(...new Uint8Array(Uint32Array.from(values).buffer));
  // PCM in one channel, with a byte for each sample.
  const format = words(16, 0x1_0001, SAMPLES_PER_SECOND, SAMPLES_PER_SECOND, 0x8_0001);
  const data = `data${words(samples.length)}${String.fromCharCode(...samples)}`;
  return `data:audio/wav;base64,${btoa(`RIFF${words(36 + samples.length)}WAVEfmt ${format}${data}`)}`;
}

export const SOUNDS = { eat: clink(1760), won: clink(1320, 1760, 2640), lost: clink(880, 660) };

import { GameError } from '@gamelets/core/internal/errors';
import type { Player } from '../../player/contract';

const SAMPLE_RATE = 48_000;

/** By URL: undefined while it loads, and for good if it fails. */
type Recordings = Map<string, AudioBuffer | undefined>;

/** They outlast muting, so that nothing is fetched or reported twice. */
const recordingsByPlayer = new WeakMap<Player, Recordings>();

async function fetchRecording(url: string): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  // An offline context needs no gesture, and any other can play what it decodes.
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer());
}

/** Fetches those of a host's `sounds` that are new, and returns all that have been asked for. */
export function loadRecordings(player: Player, sounds: object = {}): Recordings {
  const recordings: Recordings = recordingsByPlayer.get(player) ?? new Map();
  recordingsByPlayer.set(player, recordings);
  for (const [type, url] of Object.entries(sounds)) {
    if (typeof url !== 'string' || recordings.has(url)) continue;
    recordings.set(url, undefined);
    fetchRecording(url).then(
      (recording) => recordings.set(url, recording),
      (cause) => {
        const message = `The ${type} sound failed to load: ${url.slice(0, 200)}`;
        player.report(new GameError('load-failed', message, { cause }));
      },
    );
  }
  return recordings;
}

import type { Finding } from './report';
import { quantile } from './statistics';

const FRAME_MS = 1000 / 60;

/** Whether input is painted within a frame, given the time that each event took. */
export function paintFinding(measure: string, timesMs: number[]): Finding {
  const [median, slow] = [0.5, 0.95].map((share) => quantile(timesMs, share));
  return {
    measure,
    result: `median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`,
    target: `95% ≤ ${FRAME_MS.toFixed(1)} ms`,
    isMet: slow <= FRAME_MS,
  };
}

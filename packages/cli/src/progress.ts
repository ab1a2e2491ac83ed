import type { RoundReport } from "@boostwood/core";
import { SingleBar } from "cli-progress";
import { formatScores } from "./format.ts";

const PHASES = { search: "choosing rounds", fit: "training" };

/** A bar of rounds on standard error. It draws nothing unless that is a terminal. */
export function createProgress(): { update(report: RoundReport): void; stop(): void } {
  const bar = new SingleBar({
    format: "{phase} [{bar}] {value}/{total} {scores}",
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
  });
  return {
    update({ phase, round, rounds, scores }) {
      const payload = { phase: PHASES[phase], scores: formatScores(scores[0] ?? {}) };
      if (round === 1 || !bar.isActive) {
        bar.stop();
        bar.start(rounds, round, payload);
      } else bar.update(round, payload);
    },
    stop: () => bar.stop(),
  };
}

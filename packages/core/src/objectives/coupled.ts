import type { Engine, Steps } from "../kernels/engine.ts";
import type { Settings } from "../options/settings.ts";
import { type Range, widen } from "../storage/ranges.ts";
import { Share } from "../storage/share.ts";
import { read, type Values, write } from "../storage/values.ts";
import { createDerivatives } from "./lesson.ts";
import type { Derivatives, Derive, Lesson, Objective } from "./objective.ts";

/**
 * For a loss in which a row's derivatives depend on other rows' scores. Every rank gets all the scores, and keeps the
 * derivatives of its `own` rows. Those of the rest may be left out.
 */
export function coupled(
  derivatives: (engine: Engine, lesson: Lesson, settings: Settings, own: Range) => Derive,
): Objective["derivatives"] {
  return (engine, lesson, settings) => {
    const { share, store, pages, outputs } = lesson;
    if (!share.isSplit) return derivatives(engine, lesson, settings, share.own);
    const whole = { ...lesson, pages: share.cluster.gather(pages).flat(), share: Share.alone(lesson.rows) };
    const [derive, all] = [derivatives(engine, whole, settings, share.own), createDerivatives(whole)];
    function* deriveAll(scores: Values, weights: Values, out: Derivatives, peaks: Float64Array): Steps<void> {
      yield* derive(share.complete(store, scores), share.complete(store, weights), all, peaks);
      for (const range of pages.map((page) => widen(page, outputs))) {
        write(out.gradients, range).set(read(all.gradients, range));
        write(out.hessians, range).set(read(all.hessians, range));
      }
    }
    return (...given) => store.briefly(deriveAll(...given));
  };
}

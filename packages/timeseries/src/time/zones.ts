// A local time is kept as the instant at which a clock in UTC shows the same.

const zoned = (instant: number, zone: string) =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);

/** The local time at an instant. */
export function wallOf(instant: number, zone: string): number {
  return instant + zoned(instant, zone).offsetNanoseconds / 1e6;
}

/** The instant of a local time. Of two it is the earlier, unless the later is asked for. */
export function instantOf(
  wall: number,
  zone: string,
  disambiguation: "compatible" | "later" = "compatible",
): number {
  return zoned(wall, "UTC").toPlainDateTime().toZonedDateTime(zone, { disambiguation }).epochMilliseconds;
}

/** A zone's offset at an instant, such as `+02:00`. */
export function offsetAt(instant: number, zone: string): string {
  return zoned(instant, zone).offset;
}

/** Whether a value names a zone. */
export function isZone(value: unknown): boolean {
  try {
    return typeof value === "string" && Boolean(zoned(0, value));
  } catch {
    return false;
  }
}

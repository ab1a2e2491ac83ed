const UNITS = "kmgt";

/** The bytes that text such as `512MB` or `1.5 GiB` stands for, or NaN. Each unit is 1,024 of the last. */
export function parseSize(size: string | number): number {
  const [, amount, unit] = /^\s*(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?\s*$/i.exec(String(size)) ?? [];
  return Number(amount) * 1024 ** (unit ? UNITS.indexOf(unit.toLowerCase()) + 1 : 0);
}

/** Bytes in words. */
export function formatSize(bytes: number): string {
  const power = Math.min(Math.max(Math.floor(Math.log2(bytes) / 10), 1), UNITS.length);
  const amount = bytes / 1024 ** power;
  return `${amount < 9.95 ? Number(amount.toFixed(1)) : Math.round(amount)} ${UNITS[power - 1].toUpperCase()}B`;
}

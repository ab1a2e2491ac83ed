/** Markup that is safe to write out as it is. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Html | string | number | false | undefined | Part[];

function write(part: Part): string {
  if (Array.isArray(part)) return part.map(write).join("");
  if (part instanceof Html) return part.text;
  return part === false || part === undefined
    ? ""
    : String(part).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Markup in which every value is escaped, unless it is markup itself. */
export function html(texts: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: texts }, ...parts.map(write)));
}

const STYLE = new Html(`
  body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: white; max-width: 1040px; margin: 0 auto; padding: 16px; overflow-wrap: anywhere }
  h1 { font-size: 1.6em; line-height: 1.25; margin-bottom: 0.2em }
  h2 { font-size: 1.25em; margin-top: 1.8em; border-bottom: 1px solid #ddd }
  p { max-width: 46em }
  table { border-collapse: collapse; margin: 1em 0 }
  th, td { text-align: left; vertical-align: top; padding: 4px 14px 4px 0; border-bottom: 1px solid #eee }
  th { font-weight: 600; overflow-wrap: normal }
  td.figure { font-variant-numeric: tabular-nums; white-space: nowrap }
  .note, details table { font-size: 0.85em }
  .charts { display: flex; flex-wrap: wrap; gap: 12px 20px; align-items: flex-start }
  .charts svg { max-width: 100%; height: auto; break-inside: avoid }
  summary { cursor: pointer }
`);

/** A whole page, which loads nothing and runs nothing. */
export function page(title: string, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
${body}
</body>
</html>
`.text;
}

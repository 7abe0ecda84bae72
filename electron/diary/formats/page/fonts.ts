import cyrillicItalic from '@fontsource-variable/eb-garamond/files/eb-garamond-cyrillic-wght-italic.woff2?inline';
import cyrillic from '@fontsource-variable/eb-garamond/files/eb-garamond-cyrillic-wght-normal.woff2?inline';
import latinItalic from '@fontsource-variable/eb-garamond/files/eb-garamond-latin-wght-italic.woff2?inline';
import latin from '@fontsource-variable/eb-garamond/files/eb-garamond-latin-wght-normal.woff2?inline';

const FACES = [
  { script: /\p{Script=Latin}/u, range: 'U+0-3FF,U+2000-2FFF', normal: latin, italic: latinItalic },
  { script: /\p{Script=Cyrillic}/u, range: 'U+400-4FF', normal: cyrillic, italic: cyrillicItalic },
];

/** The type that these texts need. The chart's labels were placed by its widths. */
export function fontsFor(texts: Iterable<string>): string {
  const needed = new Set<(typeof FACES)[number]>();
  for (const text of texts) {
    for (const face of FACES) if (face.script.test(text)) needed.add(face);
  }
  return FACES.filter((face) => needed.has(face))
    .flatMap((face) =>
      (['normal', 'italic'] as const).map(
        (style) =>
          `@font-face{font-family:'EB Garamond';font-style:${style};font-weight:400 800;unicode-range:${face.range};src:url(${face[style]})}`,
      ),
    )
    .join('\n');
}

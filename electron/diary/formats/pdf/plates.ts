import type { Content } from 'pdfmake/interfaces';
import type { Picture } from '../../document.ts';
import { drawingOf } from '../../drawings/drawing.ts';
import { INK, shape } from '../../drawings/ink.ts';
import { svgOf } from '../../drawings/svg.ts';
import type { Shape, Subject } from '../../drawings/types.ts';
import { FONT, inlinesOf, MEASURE_PT, piecesOf } from './type.ts';

const TALLEST_PHOTOGRAPH_PT = 330;

/** The typesetter's SVG has no `paint-order` and no fallback fonts, and its paper is white. */
function forPrint(child: Shape | string): (Shape | string)[] {
  if (typeof child === 'string') {
    return piecesOf(child).map(({ text, isEmoji }) =>
      isEmoji ? shape('tspan', { 'font-family': FONT.emoji }, [text]) : text,
    );
  }
  const { tag, attributes } = child;
  const children = child.children?.flatMap(forPrint);
  const printed = shape(
    tag,
    attributes.fill === INK.paper ? { ...attributes, fill: '#ffffff' } : attributes,
    children,
  );
  return 'paint-order' in attributes ? [printed, shape('g', {}, children)] : [printed];
}

export function drawn(subject: Subject, widthPt = MEASURE_PT): Content {
  const { root, ...size } = drawingOf(subject);
  const svg = svgOf({ ...size, root: { ...root, children: root.children?.flatMap(forPrint) } });
  return { svg, width: widthPt, alignment: 'center' };
}

/** What the typesetter knows a photograph by. */
export function imageNameOf({ number }: Picture): string {
  return `photograph-${number}`;
}

export function plateOf(plate: Picture): Content {
  const { caption, subject } = plate;
  const picture: Content =
    subject.kind === 'photograph'
      ? {
          image: imageNameOf(plate),
          fit: [MEASURE_PT, TALLEST_PHOTOGRAPH_PT],
          alignment: 'center',
        }
      : drawn(subject);
  const words: Content = { text: inlinesOf(caption), style: 'caption' };
  return {
    stack: caption.trim() ? [picture, words] : [picture],
    unbreakable: true,
    margin: [0, 10, 0, 0],
  };
}

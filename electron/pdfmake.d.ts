/** The parts of pdfmake that its `createPdf` is made of. It publishes no types for them. */
declare module 'pdfmake/js/LayoutBuilder.js' {
  import type { Content, Style, StyleDictionary } from 'pdfmake/interfaces';

  export interface LaidPage {
    /** The first line of a text has its ID. */
    items: { item: { id?: string } }[];
  }
  type Running = () => Content;
  type Builder = new (
    size: { width: number; height: number; orientation: 'portrait' },
    margins: Record<'left' | 'top' | 'right' | 'bottom', number>,
    svgMeasure: object,
  ) => Layout;
  interface Layout {
    writer: { context(): { y: number } };
    registerTableLayouts(layouts: object): void;
    layoutDocument(
      content: Content[],
      pdf: object,
      styles: StyleDictionary,
      defaultStyle: Style,
      background?: undefined,
      header?: Running,
      footer?: Running,
    ): LaidPage[];
  }
  const exported: { default: Builder };
  export default exported;
}

declare module 'pdfmake/js/Renderer.js' {
  import type { LaidPage } from 'pdfmake/js/LayoutBuilder.js';

  const exported: { default: new (pdf: object) => { renderPages(pages: LaidPage[]): void } };
  export default exported;
}

declare module 'pdfmake/js/SVGMeasure.js' {
  const exported: { default: new () => object };
  export default exported;
}

declare module 'pdfmake/js/tableLayouts.js' {
  export const tableLayouts: object;
}

/** The bundler turns a font or a WebAssembly module into a `data:` URL. */
declare module '*inline' {
  const dataUrl: string;
  export default dataUrl;
}

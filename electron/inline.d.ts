/** The bundler turns a font or a WebAssembly module into a `data:` URL, and a style sheet into text. */
declare module '*inline' {
  const dataUrl: string;
  export default dataUrl;
}

/** The bundler turns a script into its text. */
declare module '*.js?raw' {
  const script: string;
  export default script;
}

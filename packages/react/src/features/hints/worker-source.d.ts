/** A worker, bundled to a string by scripts/worker-source.ts. */
declare module '*.worker?source' {
  const source: string;
  export default source;
}

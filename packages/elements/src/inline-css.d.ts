/** The build gives such a stylesheet as a string. */
declare module '*.css?inline' {
  const text: string;
  export default text;
}

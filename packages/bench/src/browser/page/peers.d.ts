// These two packages come without types.
declare module 'react-snake-lib' {
  export const Snake: import('react').ComponentType<Record<string, unknown>>;
}

declare module 'react-chrome-dino' {
  const commonJsExports: { default: import('react').ComponentType };
  export default commonJsExports;
}

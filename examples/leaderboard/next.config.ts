import type { NextConfig } from 'next';

// Or Next.js would take the repository around this app for its root.
const config: NextConfig = { turbopack: { root: import.meta.dirname } };

export default config;

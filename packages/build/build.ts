import { buildPackages } from './packages.ts';

await buildPackages();
console.log('Built packages/core/dist and packages/react/dist');

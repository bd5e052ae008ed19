import { buildPackages } from './packages.ts';

await buildPackages();
console.log('Built the dist folders of packages/core, packages/react and packages/elements');

import { buildPackages } from './packages.ts';

await buildPackages();
console.log('Built the dist folder of each package');

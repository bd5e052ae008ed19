// Fetched for a mode other than classic.
export { ARCADE_ART as arcade } from './arcade';
export { ASSAULT_ART as assault } from './assault/art';

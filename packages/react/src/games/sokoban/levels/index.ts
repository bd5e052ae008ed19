// Fetched for any levels but the campaign's first.
export { CAMPAIGN_LEVELS } from './campaign';
export { loadLevels, readFile } from './load';
export { Picker } from './Picker';

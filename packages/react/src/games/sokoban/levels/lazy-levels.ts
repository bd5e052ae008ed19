// Fetched for any level but one that the host spells out, or the campaign's first.
export { CAMPAIGN_LEVELS } from './campaign';
export { findFirstLevel } from './first-level';
export { forgetPickOnPlay, openFile, pickNext } from './pick';
export { Picker } from './Picker';
export { tellOfProblems } from './problems';
export { resolveCollection } from './resolve-collection';

export { createReferee } from './referee';
export type { ContestEntry, Referee, RefereeOptions, RefereeVerdict, Ticket } from './types';

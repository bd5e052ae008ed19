export * from './sliding-puzzle';
export * from './snake';
export * from './sokoban';
export * from './star-war';

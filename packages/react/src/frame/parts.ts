// `@gamelets/react/parts`: what a layout is made of, the default one too.
export { Board } from '../parts/Board';
export { Command, type CommandProps } from '../parts/Command';
export { Pad } from '../parts/Pad';
export { Panel, type PanelProps } from '../parts/Panel';
export { Stats } from '../parts/Stats';
export { Toolbar } from '../parts/Toolbar';
export { useCommand, useCommands, type CommandState, type UsedCommand } from '../parts/useCommand';
export { useGameController } from './useGameController';

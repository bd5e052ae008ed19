type CommonKey = 'lang' | 'start' | 'pause' | 'resume' | 'restart' | 'quit' | 'playAgain' | 'watch' | 'sound' | 'fullScreen' | 'options' | 'move' | 'up' | 'down' | 'left' | 'right' | 'keySpace' | 'keyEscape' | 'best' | 'loading' | 'playing' | 'paused' | 'won' | 'lost' | 'error' | 'newBest' | 'close' | 'replay' | 'replayPlay' | 'replayPosition' | 'replaySpeed' | 'replayTimes' | 'replayClose' | 'demo' | 'takeOver';
type PuzzleKey = CommonKey | 'solved' | 'moves' | 'undo' | 'redo' | 'hint' | 'solve' | 'blocked' | 'boardRow' | 'listSeparator' | 'hintThinking' | 'hintMove' | 'hintSolving' | 'hintStop' | 'hintLost' | 'hintUndo' | 'hintGaveUp';

export type { CommonKey as C, PuzzleKey as P };

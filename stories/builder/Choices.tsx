import type { ReactElement, ReactNode } from 'react';
import { LanguageSwitch, type LanguageProps } from '../site/LanguageSwitch';
import { Switch } from '../site/Switch';
import { THEMES } from '../site/themes';
import { WIDTHS, type Design } from './design';
import { GAMES, type GameId } from './games';

const GAME_LABELS = Object.fromEntries(
  Object.entries(GAMES).map(([id, { label }]) => [id, label]),
) as Record<GameId, string>;

function Row({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="builder-row">
      <b>{name}</b>
      <div>{children}</div>
    </div>
  );
}

interface FieldProps {
  readonly name: string;
  readonly value?: string;
  onChange(value: string): void;
}

function Options({
  options,
  name,
  value,
  onChange,
}: FieldProps & { options: object }): ReactElement {
  const keys = Object.keys(options);
  const labels = Object.fromEntries(keys.map((key) => [key, key]));
  return (
    <Row name={name}>
      <Switch name={name} labels={labels} value={value ?? keys[0]} onChange={onChange} />
    </Row>
  );
}

function Color({ name, value, onChange }: FieldProps): ReactElement {
  return (
    <label className="builder-color" data-unset={value ? undefined : ''}>
      <input
        type="color"
        value={value ?? '#808080'}
        onChange={({ target }) => onChange(target.value)}
      />
      {name}
    </label>
  );
}

interface ChoicesProps extends LanguageProps {
  readonly design: Design;
  onChange(changes: Partial<Design>): void;
}

export function Choices({
  design,
  onChange,
  language,
  onLanguageChange,
}: ChoicesProps): ReactElement {
  const { modes, boards, piece, picture } = GAMES[design.game];

  /** The look is kept, and what belonged to the last game is not. */
  function pickGame(game: GameId): void {
    onChange({
      game,
      mode: undefined,
      board: undefined,
      piece: undefined,
      picture: '',
      hasSample: false,
    });
  }

  return (
    <div className="builder-choices">
      <Row name="Game">
        <Switch name="Game" labels={GAME_LABELS} value={design.game} onChange={pickGame} />
      </Row>
      <Options
        name="Mode"
        options={modes}
        value={design.mode}
        onChange={(mode) => onChange({ mode })}
      />
      {boards && (
        <Options
          name="Board"
          options={boards}
          value={design.board}
          onChange={(board) => onChange({ board })}
        />
      )}
      <Row name="Width">
        <input
          type="range"
          aria-label="Width"
          {...WIDTHS}
          value={design.width}
          onChange={({ target }) => onChange({ width: target.valueAsNumber })}
        />
        <span>{design.width} px</span>
      </Row>
      <Row name="Theme">
        <Switch
          name="Theme"
          labels={THEMES}
          value={design.theme}
          onChange={(theme) => onChange({ theme })}
        />
      </Row>
      <Row name="Colours">
        <Color name="Accent" value={design.accent} onChange={(accent) => onChange({ accent })} />
        <Color name="Frame" value={design.frame} onChange={(frame) => onChange({ frame })} />
        <Color name={piece.label} value={design.piece} onChange={(piece) => onChange({ piece })} />
        <button
          type="button"
          onClick={() => onChange({ accent: undefined, frame: undefined, piece: undefined })}
        >
          Clear
        </button>
      </Row>
      <Row name="Picture">
        <input
          type="url"
          aria-label={picture.label}
          placeholder={`${picture.label}: a URL`}
          value={design.picture}
          onChange={({ target }) => onChange({ picture: target.value, hasSample: false })}
        />
        <button
          type="button"
          aria-pressed={design.hasSample}
          onClick={() => onChange({ picture: '', hasSample: !design.hasSample })}
        >
          Sample
        </button>
      </Row>
      <Row name="Language">
        <LanguageSwitch language={language} onLanguageChange={onLanguageChange} />
      </Row>
    </div>
  );
}

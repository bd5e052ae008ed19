import { snake, sokoban } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame, useGameState } from '@gamelets/react';
import { zhCN } from '@gamelets/react/zh-CN';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';

const GAMES = Object.entries({ Sokoban, SlidingPuzzle, StarWar, Snake });

test.each([
  [Sokoban, { level: '####\n#$.#\n####' }, 'invalid-level', /player/],
  [Sokoban, { level: '######\n#@$$.#\n######' }, 'invalid-level', /2 boxes but 1 goal/],
  [Sokoban, { level: '#####\n#@$.\n#####' }, 'invalid-level', /open/],
  [SlidingPuzzle, { size: 1 }, 'invalid-option', /size .* 2 to 20/],
  [SlidingPuzzle, { tiles: [2, 1, 3, 0] }, 'unsolvable-tiles', /unsolvable/],
  [StarWar, { lives: NaN }, 'invalid-option', /lives .* NaN/],
  [Snake, { size: 101 }, 'invalid-option', /5 to 100/],
  [Snake, { replay: '{"format":9}' }, 'unknown-format', /format 9/],
])('bad input %# shows in the frame and reaches onError once', async (Game, props, code, cause) => {
  const onError = vi.fn();
  render(<Game {...props} onError={onError} />, { wrapper: StrictMode });
  expect((await screen.findByRole('alert')).textContent).toMatch(cause);
  expect(screen.getByRole('application').dataset.status).toBe('error');
  expect(onError.mock.calls).toMatchObject([[{ code }]]);
});

test.each(GAMES)("%s passes on a div's attributes, and no others", (_, Game) => {
  const error = vi.spyOn(console, 'error');
  render(<Game id="mine" className="wide" aria-label="Mine" sound={false} onEnd={() => {}} />);
  expect(screen.getByRole('application', { name: 'Mine' })).toMatchObject({
    id: 'mine',
    className: 'gamelets wide',
  });
  expect(screen.queryByRole('button', { name: 'Sound' })).toBeNull();
  expect(error).not.toHaveBeenCalled();
});

test.each(GAMES)('%s has no English left in Chinese', (_, Game) => {
  const { container } = render(<Game messages={zhCN} />);
  const labels = [...container.querySelectorAll('[aria-label]')].map(
    (element) => element.ariaLabel,
  );
  expect(container.firstChild.lang).toBe('zh-CN');
  container.querySelectorAll('kbd').forEach((key) => key.remove());
  expect([container.textContent, ...labels].join(' ').replaceAll(/Esc|StarWar/g, '')).not.toMatch(
    /[a-z]{3}/i,
  );
});

test('a message stays text', () => {
  render(<Snake messages={{ 'snake.title': '<b>{nothing}</b>' }} />);
  expect(screen.getByText('<b>{nothing}</b>').children).toHaveLength(0);
});

test("a host's key handler runs first and may prevent the game's", async () => {
  const onKeyDown = (event) => event.key === 'Enter' && event.preventDefault();
  render(<Snake autoFocus onKeyDown={onKeyDown} />);
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('application').dataset.status).toBe('ready');
  await userEvent.keyboard(' ');
  expect(screen.getByRole('application').dataset.status).toBe('playing');
});

test.each([
  [Snake, snake, 'start', 'playing 0'],
  [Sokoban, sokoban, 'pause', 'paused 0'],
])('a controller puts buttons and scores anywhere: %#', async (Game, game, method, shown) => {
  function Page() {
    const controller = useGame(game);
    const text = useGameState(controller, ({ status, summary }) => `${status} ${summary.score}`);
    return (
      <>
        <button onClick={controller[method]}>{text}</button>
        <Game controller={controller} />
      </>
    );
  }
  render(<Page />, { wrapper: StrictMode });
  const [button] = screen.getAllByRole('button');
  await userEvent.click(button);
  expect(button.textContent).toBe(shown);
  expect(shown).toContain(screen.getByRole('application').dataset.status);
});

test("a host's end screen gets the result", async () => {
  render(
    <SlidingPuzzle autoFocus tiles={[1, 2, 0, 3]} endScreen={({ moves }) => `Only ${moves}`} />,
  );
  await userEvent.keyboard('{ArrowLeft}');
  expect(screen.getByText('Only 1').dataset.part).toBe('end-screen');
});

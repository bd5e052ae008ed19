import { useRef, useState, type ReactElement } from 'react';
import { Board } from '../parts/Board';
import { Button } from '../parts/Button';
import { Command } from '../parts/Command';
import { useConfig, usePlayer } from '../parts/context';
import { usePlayerState } from '../parts/hooks';
import { useModule } from '../parts/on-demand';
import { Pad } from '../parts/Pad';
import { Stats } from '../parts/Stats';
import { Toolbar } from '../parts/Toolbar';
import { useCommands } from '../parts/useCommand';
import { hasEnded } from '../player/state';
import { useFit } from './useFit';

const MENU_ICON = 'M4 6h16M4 12h16M4 18h16';

function Header(): ReactElement {
  return (
    <div data-part="header">
      <Stats />
      {useCommands('header').map(({ name }) => (
        <Command key={name} name={name} look="icon" />
      ))}
    </div>
  );
}

/** A header, the board and a footer. In a small slot, the bars fold into a menu. */
export function DefaultLayout(): ReactElement {
  const player = usePlayer();
  const { props, t } = useConfig();
  const [hasHeader, hasFooter, hasPad, hasCards] = (
    ['header', 'footer', 'pad', 'overlay'] as const
  ).map((part) => !props.hideParts?.includes(part));
  const frame = useRef<HTMLDivElement>(null);
  const fit = useFit(frame);
  const [isOwnGame, isReady, isOver] = usePlayerState(({ show, status }) => [
    !show,
    status === 'ready',
    hasEnded(status),
  ]);
  const cardNeedsRoom = fit ? fit === 'wide' && isOver : isReady || isOver;
  const isPadCovered = isOwnGame && hasFooter && hasPad && hasCards && cardNeedsRoom;
  const hasMenu = hasFooter && isOwnGame && !!fit?.includes('folded');
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  if (isMenuOpen && !hasMenu) setIsMenuOpen(false);
  const menu = useModule(() => import('./Menu'), isMenuOpen ? 'now' : hasMenu && 'soon');

  function openMenu(): void {
    // The menu covers the board.
    player.interrupt();
    setIsMenuOpen(true);
  }

  return (
    <div ref={frame} data-part="frame" data-fit={fit} data-covered={isPadCovered || undefined}>
      {hasHeader && <Header />}
      <Board />
      {hasFooter && (
        <div data-part="footer">
          <Toolbar>
            {hasMenu && (
              <Button name="menu" label={t('menu')} icon={MENU_ICON} look="tool" run={openMenu} />
            )}
          </Toolbar>
          {hasPad && <Pad />}
        </div>
      )}
      {isMenuOpen && menu && <menu.Menu onClose={() => setIsMenuOpen(false)} />}
    </div>
  );
}

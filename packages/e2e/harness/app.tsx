// The page that the browser tests drive. It renders nothing until a test calls `harness.mount`.
import * as core from '@gamelets/core';
import { createAutopilot as createSnakePilot } from '@gamelets/core/snake/autopilot';
import * as gamelets from '@gamelets/react';
import * as lazy from '@gamelets/react/lazy';
import { SokobanEditor } from '@gamelets/react/sokoban-editor';
import '@gamelets/react/styles.css';
import * as React from 'react';
import * as ReactDOM from 'react-dom';
import * as ReactClient from 'react-dom/client';
import { layout } from './layout';
import { OneButton } from './one-button';
import { OwnGame } from './own-game';

const CALLBACKS = ['onStart', 'onScoreChange', 'onEnd', 'onQuit', 'onError', 'onPausedChange'];

const EDITOR_CALLBACKS = ['onChange', 'onVerdict', 'onError'];

/**
 * Mounts a game in StrictMode. Callbacks are logged to `events` unless `props` has its own.
 * `Place` is a component of the host's that goes round it.
 */
function mount(name, props = {}, parent = document.querySelector('main'), Place = React.Fragment) {
  const container = parent.appendChild(parent.ownerDocument.createElement('div'));
  const root = ReactClient.createRoot(container);
  const ref = React.createRef();
  const events = [];
  const log = (type) => (value) =>
    events.push({
      type,
      value: value instanceof Error ? { code: value.code, message: value.message } : value,
    });
  const mounted = {
    container,
    events,
    commits: 0,
    get handle() {
      return ref.current;
    },
    render(next) {
      const Game = name.startsWith('lazy ')
        ? lazy[name.slice('lazy '.length)]
        : { ...gamelets, OneButton, OwnGame, SokobanEditor }[name];
      const types = Game === SokobanEditor ? EDITOR_CALLBACKS : CALLBACKS;
      const callbacks = Object.fromEntries(types.map((type) => [type, log(type)]));
      ReactDOM.flushSync(() =>
        root.render(
          <React.StrictMode>
            <Place>
              <React.Profiler id="game" onRender={() => mounted.commits++}>
                <Game {...callbacks} {...next} ref={ref} />
              </React.Profiler>
            </Place>
          </React.StrictMode>,
        ),
      );
    },
    unmount: () => root.unmount(),
  };
  mounted.render(props);
  harness.games.push(mounted);
  return mounted;
}

const loadServer = () => import('react-dom/server');
const harness = {
  loadServer,
  createSnakePilot,
  core,
  gamelets,
  React,
  ReactDOM,
  ReactClient,
  mount,
  layout,
  games: [],
};
Object.assign(window, { harness });

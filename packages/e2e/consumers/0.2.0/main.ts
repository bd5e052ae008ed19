// A program written against 0.2.0, which uses all that it made public. It checks itself, and says
// how that went in an <output>. It is never edited.
import '@gamelets/react/styles.css';
import * as campaigns from './campaigns';
import * as components from './components';
import * as elements from './elements';
import * as hooks from './hooks';
import * as markup from './markup';
import * as modes from './modes';
import * as ownGame from './own-game';
import { clear } from './page';
import * as rules from './rules';

async function runScenes(): Promise<string[]> {
  const failures: string[] = [];
  // The markup's scenes come last, since they look back on the others.
  const modules = [rules, modes, components, campaigns, hooks, ownGame, elements, markup];
  const scenes = modules.flatMap((module) => Object.entries(module));
  for (const [name, scene] of scenes) {
    try {
      await scene();
    } catch (error) {
      failures.push(`${name}: ${error}`);
    }
    clear();
  }
  return failures;
}

void runScenes().then((failures) => {
  const output = document.body.appendChild(document.createElement('output'));
  output.textContent = failures.join('\n') || 'passed';
});

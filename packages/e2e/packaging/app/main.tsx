import '@gamelets/react/styles.css';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App';

const main = document.querySelector('main')!;
if (main.hasChildNodes()) hydrateRoot(main, <App />);
else createRoot(main).render(<App />);

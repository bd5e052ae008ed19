export { en } from '@gamelets/react/en';

export const STAR_WAR_OPTION_MESSAGES = {
  'star-war.mode': 'Mode',
  'star-war.classic': 'Classic',
  'star-war.arcade': 'Arcade',
  'star-war.classicHelp': 'The fleet holds its fire, and each enemy scores 1.',
  'star-war.arcadeHelp':
    'The fleet fires back and quickens as it thins. Higher rows score more, shields wear away, and a bonus saucer passes.',
};

// Lengths are pixels of the upright field, and speeds are pixels a tick. The ship, the enemies,
// bullets and bombs have the sizes of the other modes.
export const ASSAULT_WIDTH = 720;

/** High enough for a thumb to rest below the ship without hiding it. */
export const ASSAULT_SHIP_Y = 850;
export const ASSAULT_SHIP_SPEED = 6;
/** Only this square in the ship's middle can be hit, so a graze of a wing is a near miss. */
export const COCKPIT_SIZE = 32;
export const ASSAULT_BULLET_SPEED = 8;

/** How near an enemy's centre must come to the cockpit to ram it. */
export const RAM_RADIUS = 18;
export const BOSS_WIDTH = 180;
export const BOSS_HEIGHT = 100;
export const DROP_RADIUS = 18;
export const DROP_SPEED = 3;

export const WARNING_TICKS = 40;
export const CHAIN_TICKS = 150;
export const POWER_TICKS = 800;

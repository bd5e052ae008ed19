/** There are none where a permissions policy or an insecure page has taken gamepads away. */
export function connectedPads(view: Window): Gamepad[] {
  try {
    return view.navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

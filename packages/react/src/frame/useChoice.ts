import { useState } from 'react';

/** A setting that the host gives and the player may change. A new value from the host wins. */
export function useChoice<Value>(given: Value): [Value, (value: Value) => void] {
  const [choice, setChoice] = useState({ given, value: given });
  if (!Object.is(choice.given, given)) setChoice({ given, value: given });
  return [choice.value, (value) => setChoice({ given, value })];
}

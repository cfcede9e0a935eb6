import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/** A value as it stood at the last pause in typing, for a query that should not follow every key. */
export function usePaused<Value>(value: Value): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return paused;
}

import { useEffect, useState } from 'react';

/** A value as it stood at the last pause in typing, for a query that should not follow every key. */
export function usePaused<Value>(value: Value, pauseMs = 200): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), pauseMs);
    return () => clearTimeout(timer);
  }, [value, pauseMs]);
  return paused;
}

import { isUnderWay, type Job, jobs } from '@talad/contract';
import { useApi } from './queries';

/** Follows a job to its end, which the server tells at once. With an empty id it follows none. */
export function useJob(id: string): Job | undefined {
  return useApi(
    jobs.get,
    { id, waitMs: 400 },
    {
      enabled: id !== '',
      meta: { quiet: true },
      refetchInterval: ({ state: { data, error } }) => (!data || isUnderWay(data)) && (error ? 1000 : 50),
    },
  ).data;
}

import { useNavigate } from 'react-router-dom';
import { recordLink } from '@/kit/route';

export const jobPaths = { list: '/jobs', batch: '/jobs/batch' };

export function useOpenBatch(): (batch: { id: string }) => void {
  const navigate = useNavigate();
  return ({ id }) => void navigate(recordLink(jobPaths.batch, id));
}

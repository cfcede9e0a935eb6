import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useJob } from '../api/use-job';
import { fileAddress, JobProgress } from '../page/job-progress';
import { Skeleton } from '../page/states';
import { useText } from '../text';
import { Button } from '../ui/button';
import { DialogFooter } from '../ui/dialog';
import { words } from '../words';
import { text } from './text';

/** Inside a dialog: follows a job that makes a file, and then offers the file. */
export function FileJob({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const t = useText();
  const job = useJob(id);
  return (
    <>
      {job ? <JobProgress job={job} /> : <Skeleton lines={1} />}
      <DialogFooter>
        <Button asChild variant="outline">
          <Link to="/files" onClick={onClose}>
            {t(text.openFiles)}
          </Link>
        </Button>
        {job?.fileId && (
          <Button asChild autoFocus>
            <a href={fileAddress(job.fileId)} download>
              <Download />
              {t(words.download)}
            </a>
          </Button>
        )}
      </DialogFooter>
    </>
  );
}

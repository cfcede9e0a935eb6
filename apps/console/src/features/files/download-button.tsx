import { failureOf, files, type StoredFile } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { explain, request } from '@/kit/api/client';
import { queryClient } from '@/kit/api/queries';
import { Confirm } from '@/kit/page/confirm';
import { fileAddress } from '@/kit/page/job-progress';
import { showPopup } from '@/kit/popups';
import { useText } from '@/kit/text';
import { Button, type ButtonProps } from '@/kit/ui/button';
import { words } from '@/kit/words';
import { text } from './text';

/** The browser does not say when a download has begun. */
const REFRESH_AFTER_MS = 1000;

function download(id: string): void {
  Object.assign(document.createElement('a'), { href: fileAddress(id), download: '' }).click();
  setTimeout(() => void queryClient.invalidateQueries(), REFRESH_AFTER_MS);
}

/** Asks the server at the click, so that a bank file which a colleague has just taken is not taken unawares. */
export function DownloadButton({ id, ...button }: { id: string } & ButtonProps): ReactElement {
  const t = useText();
  const [taken, setTaken] = useState<StoredFile>();
  const check = useMutation({
    mutationFn: () => request(files.get, { id }),
    onSuccess: (file) =>
      file.kind === 'bank' && (file.firstDownloadAt || file.settled || file.restored)
        ? setTaken(file)
        : download(id),
    onError: (error) => showPopup({ tone: 'error', title: explain(failureOf(error)) }),
  });
  return (
    <>
      <Button {...button} onClick={() => check.mutate()}>
        <Download />
        {button.size !== 'icon-sm' && t(words.download)}
      </Button>
      {taken && (
        <Confirm
          title={
            taken.firstDownloadAt
              ? t(text.taken, { who: taken.downloadedBy[0], when: bangkokDateTime(taken.firstDownloadAt) })
              : t(text.maybeTaken)
          }
          description={t(
            taken.settled ? text.settledWarning : taken.restored ? text.restoredWarning : text.takenWarning,
          )}
          label={t(text.again)}
          onConfirm={() => {
            download(id);
            setTaken(undefined);
          }}
          onClose={() => setTaken(undefined)}
        />
      )}
    </>
  );
}

import { staff } from '@talad/contract';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DialogForm } from '@/kit/form/record-forms';
import { TextField } from '@/kit/form/text-field';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { DeleteButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { staffPaths } from './paths';
import { columns } from './staff-inputs';
import { text } from './text';

export default function PositionList(): ReactElement {
  const t = useText();
  const [adding, setAdding] = useState(false);
  const add = useCan()(staff.createPosition) && (
    <Button onClick={() => setAdding(true)}>
      <Plus />
      {t(text.addPosition)}
    </Button>
  );
  return (
    <Page title={staff.positions.title} actions={add}>
      <DataTable
        operation={staff.positions}
        filters={<SearchFilter label={text.searchPositions} />}
        emptyHint={text.noPositions}
        cells={{
          name: ({ id, name }) => <RowLink to={`${staffPaths.list}?positionId=${id}`}>{name}</RowLink>,
        }}
        actions={({ id, name, staffCount }) =>
          staffCount === 0 && (
            <DeleteButton
              operation={staff.deletePosition}
              input={{ id }}
              name={name}
              warning={text.positionWarning}
              messages={{ success: text.positionDeleted, failure: text.positionDeleteFailed }}
            />
          )
        }
      />
      {adding && (
        <DialogForm
          title={t(text.addPosition)}
          operation={staff.createPosition}
          initial={{ name: '' }}
          messages={{ success: text.positionAdded, failure: text.positionAddFailed }}
          onClose={() => setAdding(false)}
        >
          <TextField name="name" label={columns.name.label} />
        </DialogForm>
      )}
    </Page>
  );
}

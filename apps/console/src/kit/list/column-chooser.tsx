import type { Column, ListOperation } from '@talad/contract';
import { Columns3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text';
import { Button } from '../ui/button';
import { Choice } from '../ui/input';
import { Popover, PopoverContent, PopoverTrigger } from '../ui/popover';
import { text } from './text';
import type { ListTable } from './use-list-table';

export function ColumnChooser({
  operation,
  table,
}: {
  operation: ListOperation;
  table: ListTable;
}): ReactElement {
  const t = useText();
  const lastOne = table.getVisibleLeafColumns().length === 1;
  return (
    <Popover>
      <PopoverTrigger asChild>
        <Button variant="outline">
          <Columns3 />
          {t(text.columns)}
        </Button>
      </PopoverTrigger>
      <PopoverContent aria-label={t(text.columns)} className="grid px-3 py-2">
        {table.getAllLeafColumns().map((column) => (
          <Choice
            key={column.id}
            type="checkbox"
            checked={column.getIsVisible()}
            disabled={lastOne && column.getIsVisible()}
            onChange={column.getToggleVisibilityHandler()}
          >
            {t((operation.columns[column.id] as Column).label)}
          </Choice>
        ))}
        <Button variant="outline" size="sm" className="mt-2" onClick={() => table.setColumnVisibility({})}>
          {t(text.resetColumns)}
        </Button>
      </PopoverContent>
    </Popover>
  );
}

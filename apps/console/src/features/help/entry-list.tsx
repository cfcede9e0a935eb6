import { help, type HelpAudience, type HelpLevel, type HelpRow } from '@talad/contract';
import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useAction } from '@/kit/api/use-action';
import { DialogForm, useEdit } from '@/kit/form/record-forms';
import { formatValue } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { RowButton, RowLink } from '@/kit/list/rows';
import { AddButton, DeleteButton } from '@/kit/page/buttons';
import { recordLink } from '@/kit/route';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { words } from '@/kit/words';
import { EntryInputs, stateColumn, underLabel, useParents } from './entry-inputs';
import { editorPath, HelpPage, titleOf, useHelpPlace } from './help-page';
import { addText, NEW_ARTICLE, saveMessages, text } from './text';

/** The titles, sub-titles or articles of one audience. */
export default function EntryList(): ReactElement {
  const { audience, level = 'title' } = useHelpPlace();
  return <Entries key={audience + level} audience={audience} level={level} />;
}

function Entries({ audience, level }: { audience: HelpAudience; level: HelpLevel }): ReactElement {
  const t = useText();
  const [editing, setEditing] = useState<HelpRow | 'new'>();
  const parents = useParents(audience, level);
  const close = (): void => setEditing(undefined);
  const path = editorPath(audience, level);
  const isArticle = level === 'article';
  return (
    <HelpPage
      action={
        isArticle ? (
          <AddButton operation={help.create} to={recordLink(path, NEW_ARTICLE)} label={addText.article} />
        ) : (
          <Button onClick={() => setEditing('new')}>
            <Plus />
            {t(addText[level])}
          </Button>
        )
      }
    >
      <DataTable
        operation={help.list}
        fixed={{ audience, level }}
        emptyHint={text.emptyHint}
        filters={
          <>
            <SearchFilter label={words.search} />
            {level !== 'title' && <PickerFilter name="parentId" label={underLabel} options={parents} />}
            {isArticle && (
              <SelectFilter name="state" label={stateColumn.label} options={stateColumn.values} />
            )}
          </>
        }
        cells={{
          titleEn: (row) =>
            isArticle ? (
              <RowLink to={recordLink(path, row.id)}>{row.titleEn}</RowLink>
            ) : (
              <RowButton onClick={() => setEditing(row)}>{row.titleEn}</RowButton>
            ),
          state: ({ state }) =>
            state && (
              <Badge tone={state === 'published' ? 'good' : 'neutral'}>
                {formatValue(state, stateColumn)}
              </Badge>
            ),
        }}
        actions={(row) => (
          <>
            <MoveButton row={row} direction="up" />
            <MoveButton row={row} direction="down" />
            <DeleteButton
              operation={help.delete}
              input={{ id: row.id }}
              name={titleOf(row)}
              warning={text.deleteWarning}
              messages={{ success: text.deleted, failure: text.deleteFailed }}
            />
          </>
        )}
      />
      {editing === 'new' && (
        <DialogForm
          title={t(addText[level])}
          operation={help.create}
          initial={{ audience, level, parentId: null, titleEn: '', titleTh: '' }}
          messages={saveMessages}
          onClose={close}
        >
          <EntryInputs audience={audience} level={level} />
        </DialogForm>
      )}
      {typeof editing === 'object' && <EditHeading heading={editing} onClose={close} />}
    </HelpPage>
  );
}

function EditHeading({ heading, onClose }: { heading: HelpRow; onClose: () => void }): ReactElement {
  const t = useText();
  return (
    <DialogForm
      title={t(words.editNamed, { name: `“${titleOf(heading)}”` })}
      {...useEdit(help.update, heading)}
      messages={saveMessages}
      onClose={onClose}
    >
      <EntryInputs audience={heading.audience} level={heading.level} />
    </DialogForm>
  );
}

/** At either end it stays focusable, so that someone moving a row by keyboard keeps their place. */
function MoveButton({ row, direction }: { row: HelpRow; direction: 'up' | 'down' }): ReactElement {
  const t = useText();
  const move = useAction(help.move, { failure: text.moveFailed });
  const [Icon, label, atEnd] =
    direction === 'up' ? [ArrowUp, text.moveUp, row.isFirst] : [ArrowDown, text.moveDown, row.isLast];
  return (
    <Button
      variant="ghost"
      size="icon-sm"
      aria-label={t(label, { name: titleOf(row) })}
      aria-disabled={atEnd}
      className="aria-disabled:pointer-events-none aria-disabled:opacity-30"
      onClick={() => !atEnd && move.mutate({ id: row.id, direction })}
    >
      <Icon />
    </Button>
  );
}

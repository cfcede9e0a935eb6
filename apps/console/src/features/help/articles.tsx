import { help, type HelpEntry, type Operation } from '@talad/contract';
import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { SelectField } from '@/kit/form/choice-fields';
import { Form, type FormProps, SubmitButton } from '@/kit/form/form';
import { FRESH, useEdit } from '@/kit/form/record-forms';
import { SAVED, UnsavedGuard } from '@/kit/form/unsaved-guard';
import { lastAddressOf } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { words } from '@/kit/words';
import { BodyField } from './body-field';
import { EntryInputs, stateColumn } from './entry-inputs';
import EntryList from './entry-list';
import { editorPath, useHelpPlace } from './help-page';
import { addText, NEW_ARTICLE, saveMessages, text } from './text';

/** The list of articles, or with `?id=` the editor of one. */
export default function Articles(): ReactElement {
  const id = useRecordId();
  const { audience } = useHelpPlace();
  if (!useCan()(help.update) || !id) return <EntryList />;
  const blank = { titleEn: '', titleTh: '', parentId: null, bodyEn: '', bodyTh: '', state: 'draft' };
  return (
    <Page
      title={id === NEW_ARTICLE ? addText.article : text.editArticle}
      back={editorPath(audience, 'article')}
    >
      {id === NEW_ARTICLE ? (
        <ArticleForm
          key={audience}
          operation={help.create}
          initial={{ ...blank, audience, level: 'article' }}
        />
      ) : (
        <StoredArticle key={id} id={id} />
      )}
    </Page>
  );
}

function StoredArticle({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useApi(help.get, { id }, FRESH)}>{(article) => <EditArticle article={article} />}</Loaded>
  );
}

function EditArticle({ article }: { article: HelpEntry }): ReactElement {
  return <ArticleForm {...useEdit(help.update, article)} />;
}

function ArticleForm<Op extends Operation, Values extends FieldValues>(
  form: Omit<FormProps<Op, Values>, 'onDone' | 'children'>,
): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  const { audience } = form.initial;
  const list = lastAddressOf(editorPath(audience, 'article'));
  return (
    <Card>
      <Form
        {...form}
        messages={saveMessages}
        className="p-4"
        onDone={() => void navigate(list, { state: SAVED })}
      >
        <div className="grid gap-4 md:grid-cols-[1fr_1fr_1fr_auto] md:*:min-w-0">
          <EntryInputs audience={audience} level="article" />
          <SelectField name="state" label={stateColumn.label} options={stateColumn.values} />
        </div>
        <BodyField name="bodyEn" lang="en" />
        <BodyField name="bodyTh" lang="th" />
        <div className="sticky -bottom-4 -mx-4 -mb-4 flex gap-2 rounded-b-lg border-t bg-card px-4 py-3">
          <SubmitButton label={words.save} />
          <Button asChild variant="outline">
            <Link to={list}>{t(words.cancel)}</Link>
          </Button>
          <p className="ml-2 self-center text-xs text-muted-foreground max-md:hidden">
            {t(text.markdownHint)}
          </p>
        </div>
        <UnsavedGuard />
      </Form>
    </Card>
  );
}

import { isProblem, surveys } from '@talad/contract';
import { type ReactElement, useContext, useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { Form, SubmitButton, SubmitError } from '@/kit/form/form';
import { Page } from '@/kit/page/page';
import { useMe } from '@/kit/session';
import { Card } from '@/kit/ui/card';
import { words } from '@/kit/words';
import { Permitted } from '../suppliers/addressed-business';
import { Draft, useDraftKey } from './draft';
import { surveyPaths } from './paths';
import { SurveyInputs } from './survey-inputs';
import { text } from './text';

const optional =
  'contactName phone address subDistrict district province region postcode reason imageUrl'.split(' ');
const blank = {
  ...Object.fromEntries(optional.map((name) => [name, null])),
  name: '',
  storeType: 'grocery',
  interested: false,
  downloaded: false,
  learned: false,
};

/** It needs no warning before leaving, since what was typed is kept. */
export default function AddSurvey(): ReactElement {
  const navigate = useNavigate();
  const { name: operator } = useMe();
  const key = useDraftKey('survey');
  const [draftId, setDraftId] = useState(() => crypto.randomUUID());
  const forget = (): void => {
    localStorage.removeItem(key);
    setDraftId(crypto.randomUUID());
  };
  return (
    <Page title={text.add} back={surveyPaths.list}>
      <Permitted operation={surveys.create}>
        <Card className="max-w-2xl">
          <Form
            key={draftId}
            operation={surveys.create}
            initial={{ ...blank, operator, draftId }}
            messages={{ success: text.added, failure: text.saveFailed }}
            className="p-4"
            onDone={() => {
              forget();
              void navigate(surveyPaths.list);
            }}
          >
            <Draft name="survey" onDiscard={forget} />
            <NewKeyAfterAnswer />
            <SurveyInputs />
            <SubmitButton label={words.save} size="lg" className="sm:justify-self-start" />
          </Form>
        </Card>
      </Permitted>
    </Page>
  );
}

/** Without an answer, the next try is the same request. After one of these, it is the person's new decision. */
function NewKeyAfterAnswer(): null {
  const error = useContext(SubmitError);
  const { setValue } = useFormContext();
  useEffect(() => {
    if (isProblem(error, 'outcome-unknown', 'key-reused')) setValue('draftId', crypto.randomUUID());
  }, [error, setValue]);
  return null;
}

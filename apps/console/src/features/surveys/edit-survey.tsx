import { surveys } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { EditForm, FRESH } from '@/kit/form/record-forms';
import { factsFrom } from '@/kit/list/cell';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { PersonalData } from '@/kit/page/reveal';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { surveyPaths } from './paths';
import { SurveyInputs } from './survey-inputs';
import { text } from './text';

export default function EditSurvey(): ReactElement {
  const query = useApi(surveys.get, { id: useRecordId() }, FRESH);
  return (
    <Page title={text.edit} back={surveyPaths.list}>
      <Loaded query={query}>
        {(survey) => (
          <div className="grid items-start gap-3 lg:grid-cols-[minmax(0,42rem)_minmax(18rem,24rem)]">
            <EditForm
              key={survey.id}
              operation={surveys.update}
              record={survey}
              list={surveyPaths.list}
              messages={{ success: text.edited, failure: text.saveFailed }}
            >
              <SurveyInputs />
            </EditForm>
            <PersonalData operation={surveys.reveal} masked={survey}>
              {(record) => <Facts items={factsFrom(surveys.list, record, ['contactName', 'phone'])} />}
            </PersonalData>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

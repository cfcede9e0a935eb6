import { lazy, memo, type ReactElement, Suspense } from 'react';
import { formatValue } from '../list/cell';

export interface ChartProps {
  kind: 'bar' | 'line';
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** A day (YYYY-MM-DD) or a name, with a number under each series' key. Null leaves a gap. */
  rows: ({ label: string } & Record<string, string | number | null>)[];
  series: { key: string; name: string }[];
  money?: boolean;
  /** Bars that run sideways, which leaves room for long names. */
  horizontal?: boolean;
}

// The drawing's code loads with the page's, rather than after its figures have come.
const loading = import('./plot');
loading.catch(() => {}); // It fails again where a chart is shown.
// Drawing is slow, and a page builds the same rows anew whenever its table is paged or searched.
const Plot = memo(
  lazy(() => loading),
  (before, now) => JSON.stringify(before) === JSON.stringify(now),
);
const BAR_HEIGHT = 24;

/** Screen readers get the same figures as a table. */
export function Chart(props: ChartProps): ReactElement {
  const { label, rows, series, money, horizontal } = props;
  return (
    <figure className="relative min-w-0">
      <div
        aria-hidden
        className="text-xs"
        style={{ height: horizontal ? rows.length * BAR_HEIGHT + 40 : 240 }}
      >
        <Suspense>
          <Plot {...props} />
        </Suspense>
      </div>
      <div className="sr-only">
        <table>
          <caption>{label}</caption>
          <thead>
            <tr>
              <td />
              {series.map(({ key, name }) => (
                <th key={key} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <th scope="row">{row.label}</th>
                {series.map(({ key }) => (
                  <td key={key}>{formatValue(row[key], { kind: money ? 'money' : 'integer' })}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}

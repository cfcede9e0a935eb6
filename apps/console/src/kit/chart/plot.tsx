import { firstGraphemes } from '@talad/thai';
import type { ReactElement } from 'react';
import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { formatValue } from '../list/cell';
import type { ChartProps } from './chart';

const colours = ['var(--primary)', 'oklch(0.62 0.14 255)', 'oklch(0.7 0.14 65)', 'oklch(0.62 0.16 330)'];
// Lines differ in more than colour.
const dashes = [undefined, '6 3', '2 3', '8 3 2 3'];
const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });
const axis = { tickLine: false, axisLine: false, tick: { fill: 'var(--muted-foreground)' } };
const LONGEST_LABEL = 18;
// A label is otherwise wrapped to the width of its axis, into its neighbours.
const UNWRAPPED = 1000;

function shortLabel(label: string): string {
  const short = firstGraphemes(label, LONGEST_LABEL);
  return short === label ? label.replace(/^\d{4}-(?=\d\d-\d\d$)/, '') : `${short}…`;
}

export default function Plot({ kind, rows, series, money, horizontal }: ChartProps): ReactElement {
  const names = { ...axis, type: 'category', dataKey: 'label', tickFormatter: shortLabel } as const;
  const figures = {
    ...axis,
    type: 'number',
    allowDecimals: Boolean(money),
    tickFormatter: (value: number) => compact.format(value),
  } as const;
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={rows}
      layout={horizontal ? 'vertical' : 'horizontal'}
      accessibilityLayer={false}
    >
      <CartesianGrid stroke="var(--border)" vertical={Boolean(horizontal)} horizontal={!horizontal} />
      <XAxis {...(horizontal ? figures : names)} minTickGap={16} />
      {horizontal ? (
        <YAxis {...names} tick={{ ...axis.tick, width: UNWRAPPED }} width="auto" interval={0} />
      ) : (
        <YAxis {...figures} width={44} />
      )}
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--input)' }}
        contentStyle={{ background: 'var(--card)', borderColor: 'var(--border)', borderRadius: 8 }}
        itemStyle={{ color: 'var(--foreground)' }}
        formatter={(value) => formatValue(value, { kind: money ? 'money' : 'integer' })}
      />
      {series.length > 1 && <Legend formatter={(name) => <span className="text-foreground">{name}</span>} />}
      {series.map(({ key, name }, index) => {
        const colour = colours[index % colours.length];
        const shared = { dataKey: key, name, isAnimationActive: false };
        return kind === 'bar' ? (
          <Bar key={key} {...shared} fill={colour} radius={2} maxBarSize={horizontal ? 14 : 36} />
        ) : (
          <Line
            key={key}
            {...shared}
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={dashes[index % dashes.length]}
            dot={rows.length === 1}
          />
        );
      })}
    </ComposedChart>
  );
}

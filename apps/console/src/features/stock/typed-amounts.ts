import { fieldErrorsOf, fieldErrorTexts, type StockFields, stockFields } from '@talad/contract';
import { readNumber } from '@/kit/form/read-number';
import { translate } from '@/kit/text';

/** What was typed for one field of stock, as its value or as the reason that it has none. */
export function readTyped<Field extends keyof StockFields>(
  field: Field,
  typed: string,
): { value?: StockFields[Field]; error?: string } {
  if (!typed.trim()) return { error: translate(fieldErrorTexts.required) };
  const parsed = stockFields.shape[field].safeParse(field === 'quantity' ? readNumber(typed) : typed, {
    reportInput: true,
  });
  if (parsed.success) return { value: parsed.data as StockFields[Field] };
  const { code = 'invalid', limit } = fieldErrorsOf(parsed.error)[0] ?? {};
  return {
    error: translate(fieldErrorTexts[field === 'quantity' && code === 'invalid' ? 'not-whole' : code], {
      limit,
    }),
  };
}

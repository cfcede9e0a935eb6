import {
  type ChainKind,
  type ChainStep,
  Problem,
  type Product,
  type ProductValues,
  sameValue,
} from '@talad/contract';
import {
  allRows,
  type ProductAttribute,
  productAttributeCalls,
  productCalls,
  type ProductIds,
  productImageCalls,
  type Trace,
} from '@talad/upstream';
import type { Upstream } from '../../core/upstream/upstream';

/** What upstream holds of one product. Its attribute and images can outlive it. */
export interface Parts extends ProductIds {
  product: Product | null;
  attribute: (ProductAttribute & { id: string }) | undefined;
  images: { id: string; url: string | null }[];
}

/** One call of a chain. */
export interface Step {
  kind: ChainKind;
  step: ChainStep;
  send: () => Promise<unknown>;
  /** After an unknown outcome: whether upstream shows that it landed. */
  landed: () => Promise<boolean>;
}

const NO_ATTRIBUTE: ProductAttribute = { unitId: null, measure: 0, width: null, length: null, height: null };
const ATTRIBUTE_FIELDS = Object.keys(NO_ATTRIBUTE) as (keyof ProductAttribute)[];
const BASIC_FIELDS = [
  'name',
  'categoryId',
  'subCategoryId',
  'brandId',
  'barcode',
  'summary',
  'description',
] as const;

function pick<Values, Field extends keyof Values>(
  values: Values,
  fields: readonly Field[],
): Pick<Values, Field> {
  return Object.fromEntries(fields.map((field) => [field, values[field]])) as Pick<Values, Field>;
}

function sameBasics(a: ProductValues | null, b: ProductValues): boolean {
  return a !== null && sameValue(pick(a, BASIC_FIELDS), pick(b, BASIC_FIELDS));
}

function sameAttribute(a: ProductAttribute | undefined, b: ProductAttribute): boolean {
  return sameValue(pick(a ?? NO_ATTRIBUTE, ATTRIBUTE_FIELDS), pick(b, ATTRIBUTE_FIELDS));
}

export function valuesOf({
  product,
  attribute = NO_ATTRIBUTE as never,
  images,
}: Parts): ProductValues | null {
  return (
    product && {
      ...pick(product, BASIC_FIELDS),
      ...pick(attribute, ATTRIBUTE_FIELDS),
      imageUrl: images[0]?.url ?? null,
    }
  );
}

/** Reads a product's parts, and plans the calls that lead from what is there to what is wanted. */
export class ProductParts {
  constructor(
    private readonly upstream: Upstream,
    private readonly trace: Trace,
  ) {}

  async find(id: string): Promise<Parts | undefined> {
    const product = await this.product(id);
    return product ? this.read(product, product) : undefined;
  }

  /** `known` spares reading the product itself. */
  async read({ id, detailId }: ProductIds, known?: Product | null): Promise<Parts> {
    const [product, attribute, images] = await Promise.all([
      known === undefined ? this.product(id) : known,
      this.attribute(detailId),
      this.images(detailId),
    ]);
    return { id, detailId, product, attribute, images };
  }

  /** The products that look as a create of these values leaves one after its first call. */
  async bareTwins({ name, categoryId, subCategoryId, barcode, brandId }: ProductValues): Promise<string[]> {
    const filters = {
      q: name,
      categoryId: categoryId ?? undefined,
      subCategoryId: subCategoryId ?? undefined,
    };
    const rows = await allRows(this.upstream.pages(productCalls.details, filters, this.trace));
    return rows
      .filter(
        (row) => !row.hasAttribute && row.name === name && row.barcode === barcode && row.brandId === brandId,
      )
      .map((row) => row.id);
  }

  /** Only the parts that differ, in the order product, attribute, image. */
  stepsTo(wanted: ProductValues, parts: Parts, kind: ChainKind): Step[] {
    const { upstream, trace } = this;
    const { id, detailId, product, attribute, images } = parts;
    const [image] = images;
    const url = wanted.imageUrl;
    const steps: Step[] = [];
    if (!sameBasics(product, wanted)) {
      steps.push({
        kind,
        step: 'product',
        send: () => upstream.send(productCalls.update, { ...wanted, id }, trace),
        landed: async () => sameBasics(await this.product(id), wanted),
      });
    }
    if (!sameAttribute(attribute, wanted)) {
      steps.push({
        kind,
        step: 'attribute',
        send: () => {
          if (!attribute) return upstream.send(productAttributeCalls.create, { ...wanted, detailId }, trace);
          if (sameAttribute(undefined, wanted))
            return upstream.send(productAttributeCalls.delete, detailId, trace);
          return upstream.send(productAttributeCalls.update, { ...wanted, id: attribute.id }, trace);
        },
        landed: async () => sameAttribute(await this.attribute(detailId), wanted),
      });
    }
    if (url !== (image?.url ?? null)) {
      // Upstream can only delete all of a product's images at once.
      if (url === null && images.length > 1) throw Problem.field('to.imageUrl', 'several-images');
      steps.push({
        kind,
        step: 'image',
        send: () => {
          if (url === null) return upstream.send(productImageCalls.delete, detailId, trace);
          if (image) return upstream.send(productImageCalls.update, { id: image.id, url }, trace);
          return upstream.send(productImageCalls.create, { detailId, url }, trace);
        },
        landed: async () => {
          const now =
            image && url
              ? await upstream.send(productImageCalls.get, image.id, trace)
              : (await this.images(detailId))[0];
          return url === (now?.url ?? null);
        },
      });
    }
    return steps;
  }

  /** Deletes whichever parts are there, in the same order. */
  stepsToNothing({ id, detailId, product, attribute, images }: Parts): Step[] {
    const { upstream, trace } = this;
    const steps: (Omit<Step, 'kind'> | false)[] = [
      product !== null && {
        step: 'product',
        send: () => upstream.send(productCalls.delete, id, trace),
        landed: async () => !(await this.product(id)),
      },
      attribute !== undefined && {
        step: 'attribute',
        send: () => upstream.send(productAttributeCalls.delete, detailId, trace),
        landed: async () => !(await this.attribute(detailId)),
      },
      images.length > 0 && {
        step: 'image',
        send: () => upstream.send(productImageCalls.delete, detailId, trace),
        landed: async () => (await this.images(detailId)).length === 0,
      },
    ];
    return steps.flatMap((step) => (step ? { ...step, kind: 'delete' } : []));
  }

  product(id: string): Promise<(Product & ProductIds) | null> {
    return this.upstream.send(productCalls.get, id, this.trace);
  }

  private async attribute(detailId: string): Promise<Parts['attribute']> {
    return (await this.upstream.send(productAttributeCalls.list, detailId, this.trace))[0];
  }

  private images(detailId: string): Promise<Parts['images']> {
    return this.upstream.send(productImageCalls.list, detailId, this.trace);
  }
}

/** Describes the types of all that a campaign file stores, so that a file can be checked against them. */
import { join } from 'node:path';
import ts from 'typescript';
import type { RecordShape, Shape, Shapes } from '../../electron/store/shapes/shape.ts';

const ROOT = join(import.meta.dirname, '../..');
const PARTS = join(ROOT, 'electron/store/shapes/parts.ts');
export const SHAPES_FILE = join(ROOT, 'electron/store/shapes/stored.json');

const { TypeFlags: Flags } = ts;
const ABSENT = Flags.Undefined | Flags.Never | Flags.Void;
const PLAIN: [ts.TypeFlags, Shape][] = [
  [Flags.Any | Flags.Unknown, 'any'],
  [Flags.String | Flags.TemplateLiteral, 'text'],
  [Flags.Number, 'number'],
  [Flags.Null, 'null'],
];

/** The name of an interface or an alias of ours, unless it has parameters. */
function ownNameOf(type: ts.Type): string | undefined {
  const declared = (type.aliasSymbol ?? type.getSymbol())?.declarations?.[0];
  if (!declared || declared.getSourceFile().fileName.includes('node_modules')) return undefined;
  const isNamed = ts.isInterfaceDeclaration(declared) || ts.isTypeAliasDeclaration(declared);
  return isNamed && !declared.typeParameters ? declared.name.text : undefined;
}

/** The compiler's own order hangs on which type it met first. */
function inOrder<Item>(items: Item[]): Item[] {
  const byText = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...byText].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, item]) => item);
}

class Describer {
  readonly records: Record<string, RecordShape> = {};
  readonly #checker: ts.TypeChecker;
  readonly #names = new Map<ts.Type, string>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  /** `place` names any record that has no name of its own. */
  shapeOf(type: ts.Type, place: string): Shape {
    const members = (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & ABSENT));
    const literals = inOrder(members.flatMap((member) => this.#literalOf(member) ?? []));
    const others = members.filter((member) => this.#literalOf(member) === undefined);
    const owner = ownNameOf(type) ?? place;
    const shapes = inOrder(
      others.map((member) => this.#single(member, owner + this.#tagOf(member, others.length))),
    );
    if (literals.length > 0)
      shapes.push(literals.join() === 'false,true' ? 'flag' : { is: literals });
    const [only = 'any'] = shapes;
    return shapes.length > 1 ? { either: shapes } : only;
  }

  #literalOf(type: ts.Type): string | number | boolean | undefined {
    if (type.isStringLiteral() || type.isNumberLiteral()) return type.value;
    return type.flags & Flags.BooleanLiteral ? type === this.#checker.getTrueType() : undefined;
  }

  #tagOf(member: ts.Type, among: number): string {
    const kind = among > 1 ? member.getProperty('kind') : undefined;
    const tag = kind && this.#literalOf(this.#checker.getTypeOfSymbol(kind));
    return tag === undefined ? '' : `(${String(tag)})`;
  }

  #single(type: ts.Type, place: string): Shape {
    const plain = PLAIN.find(([flags]) => type.flags & flags);
    if (plain) return plain[1];
    const checker = this.#checker;
    if (!checker.isArrayType(type) && !checker.isTupleType(type)) return this.#record(type, place);
    const items = checker.getTypeArguments(type as ts.TypeReference);
    const shapes = items.map((item) => this.shapeOf(item, place));
    const flags = checker.isTupleType(type) && (type as ts.TupleTypeReference).target.combinedFlags;
    if (flags === ts.ElementFlags.Required) return { tuple: shapes };
    const [only = 'any', ...more] = inOrder(shapes);
    return { list: more.length > 0 ? { either: [only, ...more] } : only };
  }

  #record(type: ts.Type, place: string): string {
    const known = this.#names.get(type);
    if (known) return known;
    if (!(type.flags & (Flags.Object | Flags.Intersection | Flags.NonPrimitive))) {
      throw new Error(`${this.#checker.typeToString(type)}, at ${place}, is not JSON.`);
    }
    const wanted = ownNameOf(type) ?? place;
    let name = wanted;
    for (let number = 2; name in this.records; number++) name = `${wanted}#${number}`;
    const record: RecordShape = { needs: {} };
    this.#names.set(type, name);
    this.records[name] = record;

    for (const field of type.getProperties().toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const held = this.#checker.getTypeOfSymbol(field);
      const members = held.isUnion() ? held.types : [held];
      const optional = members.some(({ flags }) => flags & (ABSENT | Flags.Unknown));
      const fields =
        optional || field.flags & ts.SymbolFlags.Optional ? (record.may ??= {}) : record.needs;
      fields[field.name] = this.shapeOf(held, `${name}.${field.name}`);
    }
    const others = type.getStringIndexType() ?? type.getNumberIndexType();
    if (others) record.others = this.shapeOf(others, `${name}.*`);
    return name;
  }
}

function storedShapes(): Shapes {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  ) as { config: { compilerOptions: unknown } };
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram([PARTS], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const declared = program.getSourceFile(PARTS)?.statements.find(ts.isInterfaceDeclaration);
  if (!declared) throw new Error(`${PARTS} lists no parts.`);
  const describer = new Describer(checker);
  const parts = checker
    .getTypeAtLocation(declared)
    .getProperties()
    .map(
      (part) => [part.name, describer.shapeOf(checker.getTypeOfSymbol(part), part.name)] as const,
    );
  return { parts: Object.fromEntries(parts), records: describer.records };
}

/** With a line for each record, so that a change reads well. */
export function shapesText(): string {
  const lines = (named: object): string =>
    Object.entries(named)
      .map(([name, shape]) => `${JSON.stringify(name)}:${JSON.stringify(shape)}`)
      .sort()
      .join(',\n');
  const { parts, records } = storedShapes();
  return `{"parts":{\n${lines(parts)}\n},"records":{\n${lines(records)}\n}}\n`;
}

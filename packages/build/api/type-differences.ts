// Assignability alone would miss a lost optional prop and can't say where two types part, so this
// walks the checker's resolved types side by side. Their names and files play no part.
import ts from 'typescript';

/** A place where a present type is not the released one. */
export interface Difference {
  readonly kind: 'break' | 'growth' | 'new-value' | 'new-required-member';
  /** From the compared type to the place: `.sprites.head`. */
  readonly path: string;
  readonly text: string;
  /** The nearest member's declaration, which many exports may lead to. */
  readonly origin?: ts.Node;
}

/** The members, parameters and exports whose unions may gain values. Hosts are told to expect that. */
const OPEN_UNIONS = /^(modes?|code|theme|events?|GameErrorCode|\w+Event)$/;
/** From one of those to its union: it is the union, a list of it, or returns such a list. */
const WAYS_TO_UNION = ['', '[0]', '()[0]'];

const broken = (text: string): Difference[] => [{ kind: 'break', path: '', text }];
const grown = (text: string): Difference[] => [{ kind: 'growth', path: '', text }];
const countBreaks = (found: Difference[]): number =>
  found.filter(({ kind }) => kind !== 'growth').length;
const isOptional = (member: ts.Symbol): boolean => !!(member.flags & ts.SymbolFlags.Optional);
const isStructured = (type: ts.Type): boolean =>
  !!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
const membersOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

/** A host writes these, and its function still fits when the argument's type only adds to the old one. */
const isCallback = ({ declaration }: ts.Signature): boolean =>
  /^on[A-Z]/.test(ts.getNameOfDeclaration(declaration)?.getText() ?? '');

/** Moves differences one step further from the compared type. */
export function within(step: string, found: Difference[], origin?: ts.Node): Difference[] {
  const isOpen = OPEN_UNIONS.test(step.replace(/[.()]/g, ''));
  return found.map(({ kind, path, text, origin: inner }) => ({
    kind: isOpen && kind === 'new-value' && WAYS_TO_UNION.includes(path) ? 'growth' : kind,
    path: step + path,
    text,
    origin: inner ?? origin,
  }));
}

function withoutNoInfer(type: ts.Type): ts.Type {
  return type.flags & ts.TypeFlags.Substitution ? (type as ts.SubstitutionType).baseType : type;
}

/** Type parameters are matched by their place, so that they can be renamed. */
function placeOf(parameter: ts.Type): number {
  const declaration = parameter.symbol.declarations?.find(ts.isTypeParameterDeclaration);
  const owner = declaration?.parent as ts.DeclarationWithTypeParameterChildren | undefined;
  return owner?.typeParameters?.findIndex((each) => each === declaration) ?? -1;
}

export class TypeComparer {
  private readonly compared = new Map<ts.Type, Map<ts.Type, Difference[]>>();

  constructor(private readonly checker: ts.TypeChecker) {}

  types(released: ts.Type, present: ts.Type): Difference[] {
    if (released === present) return [];
    const known = this.compared.get(released) ?? new Map<ts.Type, Difference[]>();
    this.compared.set(released, known);
    if (!known.has(present)) {
      // A type that refers to itself meets this while it is being compared.
      known.set(present, []);
      known.set(present, this.compare(withoutNoInfer(released), withoutNoInfer(present)));
    }
    return known.get(present)!;
  }

  typeParameters(
    released: readonly ts.Type[] = [],
    present: readonly ts.Type[] = [],
  ): Difference[] {
    const { checker } = this;
    const boundOf = (type: ts.Type): ts.Type => type.getConstraint() ?? checker.getUnknownType();
    const kept = released.flatMap((was, index) => {
      const now = present[index];
      const step = `<${was.symbol.name}>`;
      if (!now) return within(step, broken('was removed'));
      const [wasDefault, nowDefault] = [was.getDefault(), now.getDefault()];
      if (wasDefault && !nowDefault) return within(step, broken('lost its default'));
      return within(step, [
        ...this.types(boundOf(was), boundOf(now)),
        ...(wasDefault ? this.types(wasDefault, nowDefault!) : []),
      ]);
    });
    const added = present.slice(released.length).flatMap((now) => {
      const found = now.getDefault() ? grown('was added') : broken('was added with no default');
      return within(`<${now.symbol.name}>`, found);
    });
    return [...kept, ...added];
  }

  private compare(was: ts.Type, now: ts.Type): Difference[] {
    if (was === now) return [];
    if (was.isUnion() || now.isUnion()) return this.unions(was, now);
    if (isStructured(was) && isStructured(now)) return this.objects(was, now);
    const isSame =
      was.flags & now.flags & ts.TypeFlags.TypeParameter
        ? placeOf(was) === placeOf(now)
        : this.print(was) === this.print(now);
    return isSame ? [] : this.changed(was, now);
  }

  /** Pairs each released alternative with the present one that is most like it. */
  private unions(was: ts.Type, now: ts.Type): Difference[] {
    const unpaired = new Set(membersOf(now));
    const kept = membersOf(was).flatMap((member) => {
      const [nearest] = membersOf(now)
        .map((other) => ({ other, found: this.types(member, other) }))
        .filter(({ other, found }) => !found.length || [member, other].every(isStructured))
        .sort((a, b) => countBreaks(a.found) - countBreaks(b.found));
      if (!nearest) return broken(`lost ${this.print(member)}`);
      unpaired.delete(nearest.other);
      return nearest.found;
    });
    const gained = [...unpaired].map((member): Difference => {
      const kind = member.isStringLiteral() || member.getProperty('type') ? 'new-value' : 'break';
      return { kind, path: '', text: `gained ${this.print(member)}` };
    });
    return [...kept, ...gained];
  }

  private objects(was: ts.Type, now: ts.Type): Difference[] {
    const { checker } = this;
    const [wasContainer, nowContainer] = [this.containerOf(was), this.containerOf(now)];
    if (wasContainer && wasContainer === nowContainer) {
      const present = checker.getTypeArguments(now as ts.TypeReference);
      return checker
        .getTypeArguments(was as ts.TypeReference)
        .flatMap((argument, index) => within(`[${index}]`, this.types(argument, present[index])));
    }
    if ([was, now].some((type) => checker.isArrayType(type) || checker.isTupleType(type))) {
      return this.changed(was, now);
    }
    return [
      ...this.members(was, now),
      ...this.overloads(was.getCallSignatures(), now.getCallSignatures()),
      ...this.overloads(was.getConstructSignatures(), now.getConstructSignatures()),
      ...checker.getIndexInfosOfType(was).flatMap(({ keyType, type }) => {
        const index = checker.getIndexInfosOfType(now).find((each) => each.keyType === keyType);
        return within('[key]', index ? this.types(type, index.type) : broken('was removed'));
      }),
    ];
  }

  /** What a tuple, or a generic of the language's or React's, is apart from its arguments. */
  private containerOf(type: ts.Type): ts.Type | string | undefined {
    if (!((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference)) return undefined;
    const { target } = type as ts.TypeReference;
    if (this.checker.isTupleType(type)) {
      const { readonly, elementFlags } = target as ts.TupleType;
      return String([readonly, elementFlags]);
    }
    const file = target.symbol.declarations?.[0].getSourceFile().fileName;
    return file?.includes('/node_modules/') ? target : undefined;
  }

  private members(was: ts.Type, now: ts.Type): Difference[] {
    const { checker } = this;
    const present = new Map(now.getProperties().map((member) => [member.name, member]));
    const compareMember = (member: ts.Symbol): Difference[] => {
      const other = present.get(member.name);
      present.delete(member.name);
      if (member.name === 'internal') return [];
      if (!other) return broken('was removed');
      if (isOptional(member) !== isOptional(other)) {
        return broken(isOptional(other) ? 'became optional' : 'became required');
      }
      return this.types(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(other));
    };
    const at = (member: ts.Symbol, found: Difference[]): Difference[] =>
      within(`.${member.name}`, found, member.declarations?.[0]);

    const kept = was.getProperties().flatMap((member) => at(member, compareMember(member)));
    const required: Difference = {
      kind: 'new-required-member',
      path: '',
      text: 'was added as a required member',
    };
    const added = [...present.values()].flatMap((member) =>
      at(member, isOptional(member) ? grown('was added') : [required]),
    );
    return [...kept, ...added];
  }

  private overloads(was: readonly ts.Signature[], now: readonly ts.Signature[]): Difference[] {
    return was.flatMap((signature) => {
      const [nearest] = now
        .map((other) => this.signatures(signature, other))
        .sort((a, b) => countBreaks(a) - countBreaks(b));
      return nearest ?? broken('can no longer be called');
    });
  }

  private signatures(was: ts.Signature, now: ts.Signature): Difference[] {
    const { checker } = this;
    const isRest = ({ valueDeclaration }: ts.Symbol): boolean =>
      !!(valueDeclaration as ts.ParameterDeclaration).dotDotDotToken;
    const isRequired = (parameter: ts.Symbol): boolean =>
      !isRest(parameter) &&
      !checker.isOptionalParameter(parameter.valueDeclaration as ts.ParameterDeclaration);
    const compareParameter = (parameter: ts.Symbol, other?: ts.Symbol): Difference[] => {
      if (!other) return broken('was removed');
      if (isRest(parameter) !== isRest(other)) return broken('changed how many values it takes');
      if (isRequired(other) && !isRequired(parameter)) return broken('became required');
      const [wasType, nowType] = [parameter, other].map((each) => checker.getTypeOfSymbol(each));
      // Only a type of React's or the language's has one symbol in both builds.
      const isKept = (part: ts.Type): boolean =>
        !!part.symbol && part.symbol === wasType.symbol && !this.types(wasType, part).length;
      if (isCallback(now) && nowType.isIntersection() && nowType.types.some(isKept)) {
        return grown(`is now ${this.print(nowType)}`);
      }
      return this.types(wasType, nowType);
    };
    return [
      ...this.typeParameters(was.typeParameters, now.typeParameters),
      ...was.parameters.flatMap((parameter, index) =>
        within(`(${parameter.name})`, compareParameter(parameter, now.parameters[index])),
      ),
      ...now.parameters.slice(was.parameters.length).flatMap((parameter) => {
        const found = isRequired(parameter) ? broken('was added as required') : grown('was added');
        return within(`(${parameter.name})`, found);
      }),
      ...within('()', this.types(was.getReturnType(), now.getReturnType())),
    ];
  }

  private changed(was: ts.Type, now: ts.Type): Difference[] {
    return broken(`changed from ${this.print(was)} to ${this.print(now)}`);
  }

  private print(type: ts.Type): string {
    return this.checker.typeToString(type);
  }
}

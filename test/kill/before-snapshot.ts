// What a start-up snapshot cannot do by itself. Import it before anything else.
import { startupSnapshot } from 'node:v8';

// A snapshot cannot hold an Intl object, so each is made when it is used, and kept only afterwards.
for (const kind of Object.getOwnPropertyNames(Intl).filter((name) => /^[A-Z]/.test(name))) {
  const Real = Intl[kind];
  Intl[kind] = function (...args: unknown[]) {
    let kept: object | undefined;
    const get = (_: object, key: PropertyKey) => {
      const real = kept ?? new Real(...args);
      if (!startupSnapshot.isBuildingSnapshot()) kept = real;
      return real[key].bind(real);
    };
    return new Proxy({}, { get });
  };
  startupSnapshot.addSerializeCallback(() => (Intl[kind] = Real));
}

// Node 20 adds these only as a process starts, which is after its snapshot is made.
const LATE_METHODS: Record<string, (this: unknown[], ...args: never[]) => unknown[]> = {
  toSorted(order) {
    return [...this].sort(order);
  },
  toReversed() {
    return [...this].reverse();
  },
  toSpliced(start, count, ...items) {
    const copy = [...this];
    copy.splice(start, count, ...items);
    return copy;
  },
  with(index, item) {
    return Object.assign([...this], { [index < 0 ? this.length + index : index]: item });
  },
};
for (const [name, value] of Object.entries(LATE_METHODS)) {
  if (name in Array.prototype) continue;
  Object.defineProperty(Array.prototype, name, { value, configurable: true });
  startupSnapshot.addSerializeCallback(() => delete Array.prototype[name]);
}

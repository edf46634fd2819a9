/**
 * The same as `{ ...record, ...changes }`, for code that runs for every attempt. On Node 20 a spread
 * gives its result a hidden class of its own, which slows all the code that reads it.
 */
export function merged<T extends object, C extends object>(record: T, changes: C): T & C {
  const result = Object.assign({}, record, changes)
  // A backup may hold a key called `__proto__`, which `Object.assign` takes for the prototype.
  return Object.getPrototypeOf(result) === Object.prototype ? result : { ...record, ...changes }
}

/** Works out a value once for each record. Records are replaced, never edited, so it stays true. */
export function remembered<Key extends object, Value>(
  workOut: (record: Key) => Value,
): (record: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (record) => {
    let value = known.get(record)
    if (value === undefined && !known.has(record)) known.set(record, (value = workOut(record)))
    return value as Value
  }
}

const mostTexts = 50_000

/** The same for texts. A text is never collected while it is a key, so now and then all are forgotten. */
export function rememberedForText<Value>(
  workOut: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>()
  return (text) => {
    let value = known.get(text)
    if (value === undefined) {
      if (known.size >= mostTexts) known.clear()
      known.set(text, (value = workOut(text)))
    }
    return value
  }
}

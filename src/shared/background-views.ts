/** The views that keep a core busy for seconds. They give way to all others, so none waits for them. */
export const backgroundViews: ReadonlySet<string> = new Set([
  'balanceForecast',
  'deadlines',
  'forecast',
  'goals',
])

import type { Character } from '../../../campaign/character'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import { roll, type Procedure } from '../../../dice/procedure'
import { evenTable, rollOn, type DiceTable } from '../../../dice/table'
import { draw } from '../../../engine/api/word-table'
import { optionsOf } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { nameKey } from '../../../words'
import { delusions, disasters, mutations } from '../word-tables'

export type Mishap =
  'disaster' | 'mutation' | 'delusion' | 'opposite' | 'destroyed' | 'astray' | 'damage' | 'chaos'

export const mishaps: DiceTable<Mishap | 'twice'> = evenTable('knave/mishaps', 'Magic mishap', [
  'disaster',
  'mutation',
  'delusion',
  'opposite',
  'destroyed',
  'astray',
  'damage',
  'chaos',
  'twice',
  'twice',
])

/** These can happen only once, so a second is rolled again. */
const onceOnly: Partial<Record<Mishap, string>> = {
  opposite: 'The spell does the opposite of what was meant.',
  destroyed: 'The spell is destroyed.',
  astray: 'The spell strikes the wrong target.',
  chaos: 'The book becomes a chaos spellbook.',
}

export function* rollMishaps(): Procedure<Mishap[]> {
  const rolled: Mishap[] = []
  for (let owed = 1; owed > 0;) {
    const mishap = yield* rollOn(mishaps, { detail: true })
    if (mishap === 'twice') owed++
    else if (!(onceOnly[mishap] && rolled.includes(mishap))) {
      rolled.push(mishap)
      owed--
    }
  }
  return rolled
}

/** `secret` is what the scroll's lot holds: it must look like any other in all else. */
export const scrollCurses: DiceTable<{ mishap: Mishap; secret: string }> = evenTable(
  'knave/scroll-curses',
  'Cursed scroll',
  [
    { mishap: 'disaster', secret: 'Cursed: reading it brings a disaster' },
    { mishap: 'mutation', secret: 'Cursed: reading it brings a mutation' },
    { mishap: 'delusion', secret: 'Cursed: reading it brings a delusion' },
    { mishap: 'opposite', secret: 'Cursed: it does the opposite of what is meant' },
    { mishap: 'astray', secret: 'Cursed: it works, but on the wrong target' },
    { mishap: 'damage', secret: 'Cursed: its reader takes d6 damage times its level' },
  ],
)

export const targetField = field.pick({
  label: 'Target',
  help: 'A mutation or delusion falls on the target 2 times in 6.',
  none: 'Nobody in the party',
  refers: 'characters',
  options: ({ state }) =>
    optionsOf([...state.characters.values()].filter(({ retired }) => !retired)),
})

interface Casting {
  state: Campaign
  caster: Character
  target: Character | undefined
  level: number
}

interface Fallout {
  lines: string[]
  effects: Effect[]
  /** To the caster. It is summed, since each change to a sheet starts from the same one. */
  damage: number
}

/** What mishaps do to people and the world. What they do to the book is the caller's. */
export function* applyMishaps(suffered: readonly Mishap[], casting: Casting): Procedure<Fallout> {
  const { state, caster, target, level } = casting
  const fallout: Fallout = { lines: [], effects: [], damage: 0 }
  for (const mishap of suffered) {
    if (mishap === 'disaster') {
      const disaster = yield* draw(state, disasters)
      fallout.lines.push(`Disaster: ${disaster}.`)
      fallout.effects.push({
        type: 'alert',
        text: `${caster.name} loosed a disaster: ${disaster}.`,
      })
    } else if (mishap === 'mutation' || mishap === 'delusion') {
      const strays = (yield* roll('1d6', 'On 1 or 2 it falls on the target', { detail: true })) <= 2
      const word = yield* draw(state, mishap === 'mutation' ? mutations : delusions)
      const victim = strays ? target : caster
      fallout.lines.push(`${victim?.name ?? 'The target'} suffers a ${mishap}: ${word}.`)
      if (!victim) continue
      const label = `${mishap === 'mutation' ? 'Mutation' : 'Delusion'}: ${word}`
      const condition = { id: `knave/${nameKey(label)}`, label, until: null }
      fallout.effects.push({ type: 'afflict', character: victim.id, condition })
    } else if (mishap === 'damage') {
      const damage = level * (yield* roll('1d6', 'Damage for each spell level', { detail: true }))
      fallout.lines.push(`${caster.name} takes ${damage} damage.`)
      fallout.damage += damage
    } else fallout.lines.push(onceOnly[mishap] ?? '')
  }
  return fallout
}

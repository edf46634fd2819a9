import { sumBy } from 'es-toolkit'
import type { NamedLot } from '../../../campaign/good'
import { itemsMadeBy, totalOf } from '../../../campaign/holdings'
import type { Context, Requirement } from '../../../engine/api/activity'
import { sourceOf } from '../../../engine/api/products'
import { listed, sameName } from '../../../words'
import { ableToCast, iqOf, needsIq } from '../afflictions'
import type { EnchantInput } from './fields'
import { limitingIq, type StepData } from './steps'
import { needsXp } from '../experience'
import { enchantmentOf, mostSpells } from '../item'
import { rulingsOf } from '../rulings'
import { knownSpell, ruleSetId, sheetOf } from '../sheet'

/** TFT-3, TFT-6: An item stores at most the leader's IQ plus the helping wizards' ST. */
function storedCap({ character, helpers }: Context, total: number): Requirement {
  const iq = iqOf(character)
  const lent = sumBy(helpers, (helper) => (helper.ruleSet === ruleSetId ? sheetOf(helper).st : 0))
  const cap = `IQ${lent > 0 ? ` ${iq} and helpers’ ST ${lent} allow` : ' allows'} ${iq + lent}`
  return {
    id: 'stored',
    label: `${total} stored ST in all (${cap})`,
    met: total <= iq + lent,
    fix: 'Store less, or add helpers.',
  }
}

/** Lists what the wizard must be capable of from a step's first hour to its last. */
export function stepRequirements(data: StepData, context: Context): Requirement[] {
  if (data.kind === 'stored') return [storedCap(context, data.total)]
  if (data.kind === 'limit') return ableToCast(context, { name: 'Limiting', iq: limitingIq })
  const { spell, fromBook } = data
  const able = ableToCast(context, spell)
  if (spell.alwaysOn)
    able.push(needsIq(context, 'always-on', `always-on ${spell.name}`, spell.iq + 5))
  if (fromBook) return able
  const met = !!knownSpell(context.character, spell.name)
  return [{ id: 'spell', label: `Knows ${spell.name}`, met, fix: 'Relearn it.' }, ...able]
}

/** TFT-1: A wizard's IQ limits how many of their items exist at once, whoever holds them now. */
function itemLimit({ state, character }: Context): Requirement {
  const made = totalOf(itemsMadeBy(state, character.id))
  const iq = iqOf(character)
  const label = `A place among the wizard’s items (${made} exist; IQ allows ${iq})`
  return { id: 'items', label, met: made < iq, fix: 'De-enchant or destroy one, or raise IQ.' }
}

function talentRequirement(input: EnchantInput, { state, character }: Context): Requirement[] {
  const rulings = rulingsOf(state)
  if (rulings.talentRule === 'none') return []
  const talent = rulings.talentRule === 'named' ? rulings.talent : input.talent
  const met = sheetOf(character).talents.some((known) => sameName(known, talent))
  const label = talent ? `The ${talent} talent` : 'A talent that suits the object'
  return [
    {
      id: 'talent',
      label,
      met,
      fix: talent ? 'Add it to the talents on the sheet.' : 'Name it in the order.',
      isOnSheet: talent !== '',
    },
  ]
}

/** Lists the faults in an order's form. Unlike other requirements, these show only when not met. */
function faults(
  input: EnchantInput,
  lot: NamedLot | undefined,
  steps: readonly StepData[],
  { helpers }: Context,
): Requirement[] {
  const existing = enchantmentOf(lot)
  const spell = steps.find((step) => step.kind === 'spell')?.spell
  const outsiders = helpers.filter(({ ruleSet }) => ruleSet !== ruleSetId).map(({ name }) => name)
  const asked = {
    spell: input.spell !== '',
    stored: input.stored > 0,
    limit: input.limit !== 'none',
  }
  const stray = input.adjustments.filter(({ step }) => !asked[step]).map(({ name }) => `“${name}”`)
  return [
    {
      id: 'work',
      label: 'A spell, stored ST or a limit to add',
      met: steps.length > 0,
      fix: 'Name a spell.',
    },
    {
      id: 'enchanted',
      label: 'A spell in the item first',
      met: steps.length === 0 || input.spell !== '' || !!existing || !!sourceOf(input.item),
      fix: 'Name a spell, or choose an enchanted item.',
    },
    {
      id: 'twice',
      label: `A spell that the item lacks (it has ${spell?.name})`,
      met: !spell || !existing?.spells.some(({ name }) => sameName(name, spell.name)),
      fix: 'Choose another spell, or leave it empty.',
    },
    {
      id: 'other magic',
      label: 'An object free of another game’s magic',
      met: !lot?.magic || !!existing,
      fix: 'Choose another object.',
    },
    {
      id: 'wizards',
      label: `Helpers who play by these rules (not ${listed(outsiders)})`,
      met: outsiders.length === 0,
      fix: 'Take them off the order.',
    },
    {
      id: 'adjustments',
      label: `A step for ${listed(stray)} to apply to`,
      met: stray.length === 0,
      fix: 'Add that step, or change what it applies to.',
    },
  ].filter(({ met }) => !met)
}

export function requirementsOf(
  input: EnchantInput,
  lot: NamedLot | undefined,
  steps: readonly StepData[],
  context: Context,
): Requirement[] {
  const existing = enchantmentOf(lot)
  const spell = steps.find((step) => step.kind === 'spell')
  const all = [...faults(input, lot, steps, context)]
  if (spell?.fromBook) {
    const label = `${spell.spell.name} known, or in a book at hand`
    all.push({
      id: 'spell',
      label,
      met: !!context.lot(input.book),
      fix: 'Choose the book, or add the spell to the sheet.',
      isOnSheet: true,
    })
  }
  all.push(...steps.flatMap((step) => stepRequirements(step, context)))
  if (spell && !existing) all.push(itemLimit(context))
  const added = steps.filter(({ kind }) => kind !== 'stored').length
  if (existing && added > 0) {
    const count = existing.spells.length + existing.limits.length + added
    const label = `At most ${mostSpells} spells in the item, limits included (this makes ${count})`
    all.push({ id: 'five', label, met: count <= mostSpells, fix: 'Choose another object.' })
  }
  return [
    ...all,
    ...talentRequirement(input, context),
    ...needsXp(
      context.character,
      sumBy(steps, ({ xp }) => xp),
    ),
  ]
}

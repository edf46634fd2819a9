import { moneyIn } from '../../campaign/holdings'
import { fromJournal } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import type { Campaign } from '../../campaign/state'
import { execute, type CommandInputs } from '../commands'
import type { Game } from '../rulebook'

/** An amount in words, before and after. */
interface Conversion {
  was: string
  becomes: string
}

interface CoinChange {
  /** What one of each old coin becomes. */
  coins: Conversion[]
  /** This is the money in all purses together. */
  total: Conversion
}

function totalInWords(state: Campaign): string {
  return formatMoney(state.settings.currency, moneyIn(state))
}

/** What a change of coins does to the money, found by making it on a copy. */
export function coinChange(
  { state, rulebook }: Game,
  input: CommandInputs['campaign/currency'],
): CoinChange {
  const after = execute(state, rulebook, { id: 'preview', type: 'campaign/currency', input }).state
  const [old, next] = [state.settings.currency, after.settings.currency]
  const coins = old.coins.map(({ id, name, singular = name, worth }) => {
    const amount = fromJournal(next, { amount: worth, scale: old.scale })
    // A rarely used coin that keeps its worth is told as itself, not in everyday coins.
    const same = next.coins.find((coin) => coin.id === id && coin.worth === amount)
    const becomes = same ? `1 ${same.singular ?? same.name}` : formatMoney(next, amount)
    return { was: `1 ${singular}`, becomes }
  })
  return { coins, total: { was: totalInWords(state), becomes: totalInWords(after) } }
}

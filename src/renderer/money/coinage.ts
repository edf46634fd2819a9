import { coinInName } from '@shared/campaign/coin-stock'
import { coinageSchema } from '@shared/campaign/coinage-schema'
import { errorsByPath } from '@shared/campaign/inputs'
import { fiveCoins, mainCoin, type Coin, type Coinage } from '@shared/campaign/money'
import { counted } from '@shared/words'

/** "1 gp = 10 sp = 100 cp", in the everyday coins. */
export function ratesInWords({ coins }: Coinage): string {
  const everyday = coins.filter(({ isRare, worth }) => !isRare || worth === 1)
  const [first] = everyday
  if (!first || coins.length === 1) return ''
  const count = ({ name, singular = name, worth }: Coin): string =>
    counted(first.worth / worth, singular, name)
  return everyday.length > 1 ? everyday.map(count).join(' = ') : ''
}

/** The new coin that the old main coin most likely is: itself, its namesake, or the new main coin. */
export function heirOfMain(old: Coinage, { coins, main }: Coinage): string {
  const { id, name } = mainCoin(old)
  return (coins.find((coin) => coin.id === id) ?? coinInName({ coins, main }, name))?.id ?? main
}

/** The five coins in place of others. Money called "silver" stays the main coin, so no price changes. */
export function fiveCoinsAfter(old: Coinage): Coinage {
  return { ...fiveCoins, main: heirOfMain(old, fiveCoins) }
}

/** A coinage as it is stored, or what is wrong with it by field path. */
export function checkCoinage(draft: Coinage): {
  coinage?: Coinage
  errors: Record<string, string>
} {
  const { data, error } = coinageSchema.safeParse(draft)
  return { coinage: data, errors: errorsByPath(error) }
}

/** Coins with one taken out. If it was the smallest, the next takes its place as the unit of worth. */
export function withoutCoin({ coins, main, fractions }: Coinage, gone: Coin): Coinage {
  const left = coins.filter((coin) => coin !== gone)
  const least = Math.min(...left.map(({ worth }) => worth))
  const unit = left.every(({ worth }) => worth % least === 0) ? least : 1
  return {
    coins: left.map((coin) => ({ ...coin, worth: coin.worth / unit })),
    main: main === gone.id ? (left[0]?.id ?? '') : main,
    fractions,
  }
}

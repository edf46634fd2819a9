import { range, sumBy } from 'es-toolkit'
import { coinsIn, isCoin, isMoneyWord } from './coins'
import { type Cell, isFilled, textOf } from './grid'
import { onlySorts } from './lists/outline'
import { isNumber, isQuantityLike, readQuantity } from './quantity'
import { agrees } from './stock-totals'
import { isPlace, looksLikeName, mentionsGoods } from './vocabulary'
import { isBareName, matchHeader, type Role } from './headers'

type Roles = (Role | undefined)[]

/** From -1, if all the texts read as people, to 1 if all read as things. */
function goodsScore(texts: string[]): number {
  const sample = texts.slice(0, 200)
  const score = (text: string): number =>
    mentionsGoods(text) || isCoin(text) ? 1 : looksLikeName(text) || isPlace(text) ? -1 : 0.5
  return sumBy(sample, score) / Math.max(1, sample.length)
}

/**
 * Columns headed GP or Silver are purses where each row is somebody's, and prices where each row is
 * a thing's.
 */
function guessCoins(roles: Roles, labels: string[], textsOf: (column: number) => string[]): void {
  const coins = range(roles.length).filter((column) => {
    const label = labels[column] ?? ''
    const isCounted = (): boolean =>
      textsOf(column).some((text) => isNumber(text) || coinsIn(text).length > 0)
    const isAllCoins =
      !roles.includes('name') &&
      roles.includes('owner') &&
      roles[column] !== 'price' &&
      textsOf(column).every((text) => coinsIn(text).length > 0)
    return (isCoin(label) || isMoneyWord(label) || isAllCoins) && isCounted()
  })
  const [first] = coins
  if (first === undefined) return
  for (const column of coins) roles[column] = undefined
  let name = roles.indexOf('name')
  if (name < 0 && !roles.includes('owner'))
    name = roles.findIndex(
      (role, column) =>
        !role && !coins.includes(column) && textsOf(column).some((text) => !isQuantityLike(text)),
    )
  const isAnyName = name >= 0 && (isBareName(labels[name]) || !roles[name])
  if (
    isAnyName &&
    !roles.includes('owner') &&
    !roles.includes('quantity') &&
    goodsScore(textsOf(name)) < 0
  ) {
    roles[name] = 'owner'
    name = -1
  }
  const owners = textsOf(roles.indexOf('owner'))
  const isRowEach =
    owners.length > 0 && new Set(owners).size === owners.length && !roles.includes('quantity')
  const isPurse =
    name < 0 ||
    (isRowEach && (first < name || /(?:s|inventory|gear|equipment)$/i.test(labels[name] ?? '')))
  for (const column of coins) roles[column] = isPurse ? 'item' : 'price'
  // Beside a purse, other words tell of the character.
  if (name < 0) {
    for (const [column, role] of roles.entries())
      if (!role && !textsOf(column).some(isNumber)) roles[column] = 'ignore'
  }
}

/** Fills in, from what the cells hold, the stock roles that no header named. Returns any doubt. */
export function guessStock(roles: Roles, labels: string[], data: Cell[][]): string | undefined {
  const valuesOf = (column: number): Cell[] =>
    data.map((cells) => cells[column] ?? '').filter(isFilled)
  const distinct = (column: number): number => new Set(valuesOf(column).map(textOf)).size
  const textsOf = (column: number): string[] => valuesOf(column).map(textOf)
  guessCoins(roles, labels, textsOf)
  // A table of "Weapon" and "Damage" heads its items with their sort.
  const sorted = labels.findIndex(
    (label, column) =>
      !roles[column] &&
      (onlySorts(label) || mentionsGoods(label)) &&
      label.split(' ').length < 3 &&
      !isPlace(label) &&
      textsOf(column).some((text) => /\p{L}{2}/u.test(text) && !isQuantityLike(text)) &&
      !textsOf(column).some(isNumber),
  )
  if (!roles.includes('name') && !roles.includes('item') && sorted >= 0 && sorted <= 1)
    roles[sorted] = 'name'
  const counter = roles.indexOf('quantity')
  const isRowNumber =
    /^(?:#|no\.?|number)$/i.test(labels[counter] ?? '') &&
    valuesOf(counter).every((cell, index) => Number(cell) === index + 1)
  if (isRowNumber && counter === 0) roles[counter] = 'ignore'
  const hasQuantity = matchHeader(labels[roles.indexOf('quantity')], 'stock')?.exact
  const isWide = (role: Role | undefined, column: number): boolean => {
    const match = matchHeader(labels[column], 'stock')
    if (!match || role === 'item' || ['total', 'ignore', 'price', 'worth'].includes(match.role))
      return false
    if (match.role === 'note' && match.exact) return false
    if (match.role === 'quantity') return !match.exact && !roles.includes('owner')
    return (
      role !== 'spoils' && !hasQuantity && distinct(column) > 0 && valuesOf(column).every(isNumber)
    )
  }
  // Over a column of numbers, "Art" or "Party stock" is somebody's name.
  const holders = range(roles.length).filter((column) => isWide(roles[column], column))
  const hasOthers = roles.some((role, column) => !role && valuesOf(column).some(isNumber))
  if (hasOthers) for (const column of holders) roles[column] = undefined
  const open = range(roles.length).filter((column) => !roles[column] && distinct(column) > 0)
  const isCounted = (column: number): boolean => {
    const values = valuesOf(column).filter((cell) => !/^[-–—]$/.test(textOf(cell)))
    return values.filter(isQuantityLike).length * 3 >= values.length
  }
  const numbers = open.filter(isCounted)
  const texts = open.filter((column) => !numbers.includes(column))
  const give = (role: Role, column: number | undefined): void => {
    if (column !== undefined && column >= 0) roles[column] = role
  }
  let doubt: string | undefined
  if (!roles.some(Boolean) && numbers.length === 0 && texts.length > 1) {
    // Each column lists what the person in its heading has.
    const isEach = (column: number): boolean =>
      looksLikeName(labels[column] ?? '') && goodsScore(textsOf(column)) > 0
    if (texts.every(isEach)) {
      for (const column of texts) give('character', column)
      return undefined
    }
  }
  const [corner = -1] = texts
  const isCorner =
    texts.length === 1
      ? !roles.includes('name')
      : texts.length === 0 && isBareName(labels[roles.indexOf('name')])
  if (
    isCorner &&
    !roles.includes('owner') &&
    !roles.includes('quantity') &&
    numbers.length > 0 &&
    numbers.every((column) => labels[column])
  ) {
    // No heading says whether the owners stand down the side or along the top.
    const side = corner < 0 ? roles.indexOf('name') : corner
    const lead =
      goodsScore(textsOf(side)) - goodsScore(numbers.map((column) => labels[column] ?? ''))
    give(lead < 0 ? 'owner' : 'name', side)
    if (Math.abs(lead) < 0.5 && corner >= 0 && labels[side])
      doubt =
        'It is not clear which are the owners: the names down the side, or those along the top.'
  } else if (!roles.includes('name') && !roles.includes('item')) {
    const [first, second] = texts
    if (!roles.includes('owner') && first !== undefined && second !== undefined) {
      const lead = goodsScore(textsOf(first)) - goodsScore(textsOf(second))
      const isTold = Math.abs(lead) >= 1
      const ownerIsSecond = isTold ? lead > 0 : distinct(second) < distinct(first)
      give('owner', ownerIsSecond ? second : first)
      give('name', ownerIsSecond ? first : second)
      if (!isTold && distinct(first) === distinct(second))
        doubt = 'It is not clear which column holds the owners and which the items.'
    } else give('name', first)
  } else if (!roles.includes('owner') && texts.length > 0) {
    const name = roles.indexOf('name')
    const owner = texts.find((column) => column < name || !labels[column])
    if (
      owner !== undefined &&
      /^description$/i.test(labels[name] ?? '') &&
      goodsScore(textsOf(owner)) > -0.5
    ) {
      give('note', name)
      give('name', owner)
    } else if (owner !== undefined) {
      doubt = `It is not clear whether column ${owner + 1} holds the owners.`
      give('owner', owner)
    }
  }
  const quantity = roles.indexOf('quantity')
  const amount = (cell: Cell | undefined): number => {
    const read = readQuantity(cell, '.')
    return 'value' in read ? read.value : 0
  }
  if (quantity >= 0) {
    // A quantity that is the sum of the unnamed columns is the total of characters' columns.
    const isSum = (cells: Cell[]): boolean =>
      agrees(
        amount(cells[quantity]),
        sumBy(numbers, (column) => amount(cells[column])),
      )
    if (roles.includes('owner') || numbers.length < 2 || !data.every(isSum)) return doubt
    give('total', quantity)
  }
  if (roles.includes('item')) {
    if (!roles.includes('name')) for (const column of numbers) give('item', column)
    return doubt
  }
  const hasBoth = roles.includes('owner') && roles.includes('name')
  if (!hasBoth && numbers.length > 0 && numbers.every((column) => labels[column])) {
    for (const column of numbers) give(roles.includes('name') ? 'character' : 'item', column)
    return doubt
  }
  const total = roles.indexOf('total')
  give('quantity', numbers[0] ?? total)
  const isClear =
    numbers.length === 1 ||
    (numbers.length === 0 &&
      (total >= 0 || open.every((column) => roles[column] || labels[column])))
  return isClear ? doubt : 'It is not clear which column holds the quantities.'
}

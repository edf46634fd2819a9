import { sortBy } from 'es-toolkit'
import { idOf, nameIn } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import { nameOf, playerOf, playersIn, type Campaign } from '../../campaign/state'
import { statusesOf } from '../../engine/schedule/status'
import { folded, type Recap, type RecapSection, type RecapTotal } from '../../formats/recap/recap'
import { diceInWords, exampleDice } from '../../formats/replies/dice/in-words'
import type { RecapMark } from '../../journal/recap-marks'
import { statementsSentTo, type StatementMark } from '../../journal/statement-marks'
import { sameJson } from '../../json'
import { recap } from '../journal/recap'
import { forPlayers } from '../players/filter'
import { playableForPlayers } from '../players/playable'
import type { GmReader } from '../reader'
import { answerInSteps } from '../staged'
import { nextStepsFor, type NextSteps } from './options'
import { holdingsOf, lastBusy, queueInWords, storesOf } from './situation'

export interface Statement {
  player: Id
  name: string
  /** The statement itself comes last. Before it may stand a correction of what was posted. */
  recaps: Recap[]
  /** The player has had all that it says. */
  isSent: boolean
  /** To send with `statement/mark`, together with the time of sending. */
  marks: { statement: Omit<StatementMark, 'sent'>; recap: RecapMark }
}

/** These words mark the GM's own statement, when it comes back in a pasted chat. */
export const replyHint = 'Answer with numbers or in plain words'

/** A player's characters in play, and after them their hirelings and holdings. */
export function charactersOf(state: Campaign, player: Id): Character[] {
  const own = [...state.characters.values()].filter(
    ({ id, retired }) => !retired && playerOf(state, id) === player,
  )
  return sortBy(own, [({ role }) => !!role, 'name'])
}

export function activePlayers(state: Campaign): { id: Id; name: string }[] {
  return playersIn(state).filter(({ id }) => charactersOf(state, id).length > 0)
}

interface Recipient {
  id: Id
  name: string
  /** They were sent a statement at this hour. Only their next can tell whether that still says it all. */
  mayBeSent: boolean
}

/** The players who get a statement. */
export function recipients({ state, session }: GmReader): Recipient[] {
  return activePlayers(state).map(({ id, name }) => ({
    id,
    name,
    mayBeSent: statementsSentTo(session, id).at(-1)?.at === state.now,
  }))
}

function replySection(parts: readonly (NextSteps & { character: Character })[]): RecapSection {
  const isAlone = parts.length === 1
  const dice = parts.flatMap(({ character, dice: wanted }): RecapTotal[] => {
    const label = isAlone ? 'Dice to send' : `Dice for ${character.name}`
    const items = [`about ${diceInWords(wanted)}, without bonuses`]
    return wanted.length > 0 ? [{ label, items }] : []
  })
  const [first] = parts
  const count = first?.options.length ?? 0
  const orders = count > 1 ? '1 twice, then 2' : count === 1 ? '1 twice' : 'same again'
  const rolls = first?.dice.length ? `. ${exampleDice(first.dice)}` : ''
  const example = `${isAlone ? '' : `${first?.character.name}: `}${orders}${rolls}`
  const hint = `${replyHint}, such as “same again”, “until I have 5” or “I want a …”`
  return {
    heading: 'Your reply',
    lines: [],
    totals: [
      ...dice,
      { label: 'Orders', items: [hint] },
      { label: 'For example', items: [example] },
    ],
  }
}

/** What went into or out of a store is cut short, since the store's whole stock follows. */
function abridged(section: RecapSection, stores: readonly RecapSection[]): RecapSection {
  const totals = section.totals.map((total) =>
    stores.some(({ heading }) => total.label.endsWith(` ${heading}`)) && !total.explains
      ? { ...total, items: [folded(total.items, 2)] }
      : total,
  )
  return { ...section, totals }
}

/** What happened to a player's characters, how they stand, and what they could do next. */
export async function statement(gm: GmReader, args: { player: Id }): Promise<Statement> {
  const told = forPlayers(gm)
  const known = playableForPlayers(gm)
  const player = idOf(told.state, 'players', args.player)
  const name = nameIn(told.state, 'players', player)
  const news = await recap(gm, { player })
  const characters = charactersOf(told.state, player)
  const statuses = statusesOf(known.state, known.rulebook)
  const others = [...news.recap.sections]
  const sectionFor = (heading: string): RecapSection => {
    const at = others.findIndex((section) => section.heading === heading)
    const [found] = at < 0 ? [] : others.splice(at, 1)
    return { heading, lines: found?.lines ?? [], totals: found?.totals ?? [] }
  }

  const sections: RecapSection[] = []
  const parts: (NextSteps & { character: Character })[] = []
  const options: StatementMark['options'] = []
  for (const character of characters) {
    const { id } = character
    const choices = await answerInSteps(gm, `statement ${id}`, nextStepsFor(gm, gm.calendar, id))
    const status = statuses.get(id)
    const given = known.state.lastOrders.get(id)?.batches.at(-1)?.at ?? told.state.now
    const isStuck = status?.status === 'blocked' || status?.status === 'stopped'
    const since = isStuck ? await lastBusy(told, id, given) : told.state.now
    const section = sectionFor(character.name)
    sections.push({
      ...section,
      totals: [
        ...section.totals,
        ...holdingsOf(told, id),
        ...(status ? queueInWords(told, character, status, since) : []),
      ],
      options: choices.options.map(({ offer, note }) => ({
        number: options.push({ character: id, offer: offer.key }),
        title: offer.title,
        note,
      })),
    })
    parts.push({ ...choices, character })
  }
  const stores = storesOf(told, characters).map((id): RecapSection => ({
    heading: nameOf(told.state, id),
    lines: [],
    totals: holdingsOf(told, id),
  }))
  const shown = [
    ...sections,
    ...others.map((one) => abridged(one, stores)),
    ...stores,
    replySection(parts),
  ].filter(
    ({ lines, totals, options: listed = [] }) => lines.length + totals.length + listed.length > 0,
  )

  const at = told.state.now
  const dice = parts.flatMap(({ character, dice: wanted }) =>
    wanted.map((one) => ({ character: character.id, ...one })),
  )
  const last = statementsSentTo(gm.session, player).at(-1)
  const hasNews =
    !!news.correction ||
    news.recap.sections.some(({ lines, totals }) => lines.length + totals.length > 0)
  const own = { title: `${told.name}: for ${name}`, period: news.recap.period, sections: shown }
  return {
    player,
    name,
    recaps: news.correction ? [news.correction, own] : [own],
    isSent:
      last?.at === at &&
      !hasNews &&
      (sameJson(last.options, options) || hasOrdersSince(known.state, characters)),
    marks: { statement: { player, at, options, dice }, recap: news.mark },
  }
}

/** A player's own reply changes their options, and does not call for another statement. */
function hasOrdersSince({ lastOrders, now }: Campaign, characters: readonly Character[]): boolean {
  return characters.some(({ id }) => lastOrders.get(id)?.batches.at(-1)?.at === now)
}

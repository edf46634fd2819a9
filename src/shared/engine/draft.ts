import { calendarOf, type Calendar, type Hour } from '../calendar'
import { changesBy, netChanges, type Change } from '../campaign/changes'
import type { Character } from '../campaign/character'
import type { Answered, Entry } from '../campaign/entry'
import type { CampaignEvent, EventOf, Fact } from '../campaign/events'
import type { Id } from '../campaign/id'
import { apply } from '../campaign/reducer'
import { find, fork, type Campaign, type Shelf, type Shelves } from '../campaign/state'
import type { Request } from '../dice/procedure'
import { sameJson } from '../json'
import type { Draw, Turn } from './orders/asking'
import type { Rulebook } from './rulebook'

/** An answer to a request: the GM's or a player's own, the app's, or put off. */
export type Given = Pick<Answered, 'answer' | 'by' | 'faces'> | 'app' | 'defer'

export interface RunOptions {
  /** Answers known beforehand, by roll key. */
  given?: ReadonlyMap<string, Given>
  /** What becomes of any other request that needs a person. Without it, the clock stops there. */
  otherwise?: (key: string, at: Hour) => Given | undefined
  /** The command is one of those that a rewind set aside, and is now being given again. */
  isReplay?: boolean
  /** In a replay, what became of this request the first time. `wait` stops the clock on it. */
  recall?: (key: string, request: Request, at: Hour) => Given | 'wait' | undefined
  /** In a replay, which of the dice entered beforehand a roll takes, or -1 for none. */
  placeInRow?: (draw: Draw) => number
  /** In a replay, the ids that this command's orders had the first time. */
  orderIds?: readonly Id[]
  /** In a replay, the number that this command's action had the first time. */
  actionCount?: number
  /** In a replay, the `names` that this command noted the first time. */
  names?: Readonly<Record<string, Id>>
  /** For scratch runs: the seed of one turn's dice, in place of the campaign's. */
  seedFor?: (turn: Turn) => string | undefined
  /** Sees each event as it happens. With it, the draft keeps none: for scratch runs. */
  watch?: (event: CampaignEvent) => void
  /**
   * Leaves out what only the journal shows: rolls, spans of work, counts of turns and notes on
   * overrides. It is for unattended runs alone, since a turn that stops to ask needs its rolls so far.
   */
  skipsJournal?: boolean
  /** Takes the events over while the clock runs, since years of them would not fit in memory. */
  spill?: (event: CampaignEvent) => void
}

/** The app rolls every die and takes every default. */
export const unattended: RunOptions = { otherwise: () => 'app' }

/** Something that has changed, and that no journal line has told yet. */
export type Untold = Change | EventOf<'stock' | 'money'>

export function isMovement(untold: Untold): untold is EventOf<'stock' | 'money'> {
  return 'at' in untold
}

/** One command at work on a copy of the state. Dropping the draft drops all that it did. */
export class Draft {
  readonly state: Campaign
  readonly events: CampaignEvent[] = []
  /** This counts every event, including those that a scratch run does not keep. */
  emitted = 0
  /** This is set once the app has rolled a die. Until then, every seed would give the same events. */
  hasRolled = false
  /** This is set once a notice has been posted that stops the clock. */
  isStopWanted = false
  /** This is called for each lot that gains a date on which it spoils or recharges. */
  onDatedLot?: (lot: Id) => void
  /** This is called for each event, once the state has taken it. */
  onEvent?: (event: CampaignEvent) => void
  /**
   * The typed names that did not mean the record which first had them, by `firstId`. A replay needs
   * them, since a rename before it must not change what the command was about.
   */
  readonly names: Record<string, Id> = {}
  /** The movements of stock and money, and the other changes, that no journal line has told yet. */
  untold: Untold[] = []
  /** The lots that were drawn on or altered since those who depend on them were last settled. */
  readonly changedLots = new Set<Id>()
  private scope = ''
  private made = 0

  constructor(
    state: Campaign,
    readonly rulebook: Rulebook,
    public options: RunOptions = {},
  ) {
    this.state = fork(state)
  }

  get now(): Hour {
    return this.state.now
  }

  get calendar(): Calendar {
    return calendarOf(this.state.settings.calendar)
  }

  character(id: Id): Character {
    return find(this.state.characters, id, 'character')
  }

  emit(fact: Fact): void {
    const event = fact as CampaignEvent
    event.at = this.state.now
    apply(this.state, event)
    this.onEvent?.(event)
    this.emitted++
    const { type } = event
    if (type === 'stock' || type === 'money') this.untold.push(event)
    if (this.options.watch) this.options.watch(event)
    else this.events.push(event)
  }

  /** Saves a record, unless its shelf already has it just so. */
  saveIfChanged<S extends Shelf>(shelf: S, record: Shelves[S]): void {
    if (!sameJson(this.state[shelf].get(record.id), record))
      this.emit({ type: 'saved', shelf, record } as Fact)
  }

  /** Does some work, and returns what it changed, for the journal line that the caller then writes. */
  changesOf(work: () => void): Change[] {
    const outer = this.untold
    this.untold = []
    work()
    const changes = this.takeUntold()
    this.untold = outer
    return changes
  }

  /** Returns the sum of the changes that no line has told yet. The caller must then put them in one. */
  takeUntold(): Change[] {
    const changes: Change[] = []
    for (const one of this.untold) {
      if (isMovement(one)) changesBy(one, changes)
      else changes.push(one)
    }
    this.untold = []
    return netChanges(this.state, changes)
  }

  /** Writes a line in the journal. */
  record(entry: Omit<Entry, 'id'>, id: Id = this.newId()): void {
    this.emit({ type: 'entry', entry: { id, ...entry } })
  }

  /** From now on, new ids derive from `scope`: a command's id, or a turn's key. */
  within(scope: string): void {
    this.scope = scope
    this.made = 0
  }

  /** The scope itself, then `scope~2`, `scope~3` and so on, passing over any that a lot has. */
  newId(): Id {
    const id = this.made++ === 0 ? this.scope : `${this.scope}~${this.made}`
    return this.state.lots.has(id) ? this.newId() : id
  }
}

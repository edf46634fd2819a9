import type { Character } from '../campaign/character'
import { designIdOf, revisionKey, type Design } from '../campaign/records'
import type { Campaign } from '../campaign/state'
import { Refusal } from '../refusal'
import { remembered } from '../remembered'
import type { Activity } from './api/activity'
import type { PlaceKind, RuleSet } from './api/rule-set'
import { Scores } from './api/scores'

/** The rule sets of this build. The engine is handed one and names none. */
export class Rulebook {
  private readonly declared = new Map<string, Activity>()
  private readonly unread: Set<RuleSet>
  private readonly designed = new WeakMap<Design, Activity>()
  private readonly chosen = remembered((ids: readonly string[]) =>
    this.ruleSets.filter(({ id, universal }) => universal || ids.includes(id)),
  )

  constructor(readonly ruleSets: readonly RuleSet[]) {
    this.unread = new Set(ruleSets)
  }

  /** A rule set's activities are read when one is first asked for, so unused games cost nothing. */
  private findDeclared(id: string): Activity | undefined {
    const known = this.declared.get(id)
    if (known) return known
    for (const ruleSet of this.unread) {
      if (!id.startsWith(`${ruleSet.id}/`)) continue
      for (const activity of ruleSet.activities) this.declared.set(activity.id, activity)
      this.unread.delete(ruleSet)
    }
    return this.declared.get(id)
  }

  ruleSet(id: string): RuleSet {
    const ruleSet = this.ruleSets.find((candidate) => candidate.id === id)
    if (!ruleSet) throw new Refusal('rules/unknown', `There is no rule set called “${id}”.`)
    return ruleSet
  }

  scoresOf(state: Campaign, character: Character): Scores {
    return new Scores(state, this.ruleSet(character.ruleSet), character)
  }

  /** The rule set that an activity's id begins with. */
  ruleSetOf(activity: string): RuleSet {
    return this.ruleSet(activity.split('/')[0] ?? '')
  }

  inPlay(state: Campaign): readonly RuleSet[] {
    return this.chosen(state.settings.ruleSets)
  }

  /** With a `revision`, the GM's own activity as it was designed when some work began. */
  findActivity(state: Campaign, id: string, revision?: number): Activity | undefined {
    const declared = this.findDeclared(id)
    if (declared) return declared
    const designId = designIdOf(id)
    const design = state.designs.get(designId)
    const superseded =
      revision === undefined
        ? undefined
        : state.supersededDesigns.get(revisionKey(designId, revision))
    return design && this.fromDesign(superseded ?? design, id)
  }

  activity(state: Campaign, id: string, revision?: number): Activity {
    const activity = this.findActivity(state, id, revision)
    if (!activity) throw new Refusal('rules/unknown', 'That activity no longer exists.')
    return activity
  }

  placeKind(kind: string): PlaceKind {
    const found = this.ruleSets
      .flatMap(({ places = [] }) => places)
      .find((one) => one.kind === kind)
    if (!found) throw new Refusal('rules/unknown', 'There is no such kind of place.')
    return found
  }

  /** What a character can be told to do: their own game's activities first. */
  activitiesFor(state: Campaign, character: Character): Activity[] {
    const own = this.ruleSet(character.ruleSet)
    const shared = this.ruleSets.filter((ruleSet) => ruleSet.universal && ruleSet !== own)
    return [own, ...shared].flatMap((ruleSet) => [
      ...ruleSet.activities,
      ...[...state.designs.values()]
        .filter((design) => design.ruleSet === ruleSet.id)
        .map((design) => this.fromDesign(design)),
    ])
  }

  /** The activity, or a refusal if it belongs to another game than the character's. */
  activityFor(state: Campaign, character: Character, id: string): Activity {
    const activity = this.activity(state, id)
    if (this.activitiesFor(state, character).includes(activity)) return activity
    const game = this.ruleSet(character.ruleSet).name
    throw new Refusal(
      'rules/other-game',
      `${character.name} plays by ${game} rules, which do not have “${activity.label}”.`,
    )
  }

  /** The activity that a design makes. It is the same object for as long as the design is. */
  fromDesign(design: Design, id = `${design.ruleSet}/${design.id}`): Activity {
    let activity = this.designed.get(design)
    if (!activity) {
      const { designer } = this.ruleSet(design.ruleSet)
      if (!designer) throw new Refusal('rules/unknown', 'That rule set takes no new activities.')
      activity = { ...designer.activity(design), id }
      this.designed.set(design, activity)
    }
    return activity
  }
}

/** A campaign with the rules to play it by: all that a preview needs. */
export interface Game {
  state: Campaign
  rulebook: Rulebook
}

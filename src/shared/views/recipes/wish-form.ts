import { RecipeBook } from '../../engine/planning/book'
import { wishForm as formOf, type DescribedThing } from '../../engine/planning/design'
import { finish } from '../../finish'
import type { FormView } from '../../forms/describe'
import type { GmReader } from '../reader'

interface WishForm {
  /** The activities in whose forms a new thing can be described. */
  activities: { value: string; label: string; group: string }[]
  form?: FormView
}

export function wishForm(reader: GmReader, { design }: { design?: DescribedThing }): WishForm {
  const activities = finish(RecipeBook.of(reader))
    .activities.filter(({ yields, ways, examples }) => yields && (ways ?? examples))
    .map(({ id, label }) => ({
      value: id,
      label,
      group: reader.rulebook.ruleSetOf(id).name,
    }))
  return { activities, form: design && formOf(reader, design) }
}

import { recapAsHtml } from '@shared/formats/recap/html'
import { recapAsMarkdown } from '@shared/formats/recap/markdown'
import type { Recap } from '@shared/formats/recap/recap'
import { downloadFile } from '../ui'

export type RecapFormat = 'md' | 'html'

/** Saves recaps as one file. `name` has no extension. Resolves to whether the file was saved. */
export function downloadRecaps(
  name: string,
  recaps: readonly Recap[],
  format: RecapFormat,
): Promise<boolean> {
  return format === 'md'
    ? downloadFile(`${name}.md`, recapAsMarkdown(...recaps), 'text/markdown')
    : downloadFile(`${name}.html`, recapAsHtml(...recaps), 'text/html')
}

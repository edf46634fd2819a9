import { Command } from 'commander'
import { recapAsMarkdown } from '@shared/formats/recap/markdown'
import { Refusal } from '@shared/refusal'
import { readerOf } from '@shared/views/reader'
import { activePlayers, statement } from '@shared/views/statements/statements'
import { listed, sameName } from '@shared/words'
import { openCampaign } from './campaign-file'
import { print } from './terminal'

export const statementCommand = new Command('statement')
  .description('print a player’s statement as Markdown')
  .argument('<file>', 'a backup')
  .requiredOption('--player <name>', 'the player whom it is for')
  .action(async (file: string, options: { player: string }) => {
    const reader = await readerOf((await openCampaign(file)).session)
    const players = activePlayers(reader.state)
    const player = players.find(({ name }) => sameName(name, options.player))
    if (!player) {
      const known = listed(players.map(({ name }) => name))
      const hint = known ? `The players are ${known}.` : 'No character has a player.'
      throw new Refusal('statement/player', `Nobody called “${options.player}” is playing. ${hint}`)
    }
    await print(recapAsMarkdown(...(await statement(reader, { player: player.id })).recaps))
  })

import { countWords } from '../../../count-words'
import { anyOf, anyPhrase, everywhere, oneOf, raw, wordSet } from './patterns'

// The English that replies are written in. Names and activities come from the campaign.

export const numberWords: ReadonlyMap<string, number> = new Map(
  countWords.map((word, at) => [word, at + 1]),
)

export const ordinals = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ')

/** Other words for the one that begins an activity's name. */
export const synonyms: Readonly<Record<string, string>> = {
  brew: 'mix concoct distil distill',
  harvest: 'gather forage pick collect',
  preserve: 'dry pickle',
  craft: 'forge build smith hammer',
  repair: 'fix mend patch restore',
  scribe: 'write copy pen inscribe',
  research: 'study library',
  dig: 'mine excavate',
  train: 'learn practise practice improve bump raise exercise boost',
  carouse: 'party drink tavern pub booze revel inn alehouse taproom',
  work: 'job earn',
  enchant: 'imbue',
  make: 'forge build sew',
}

/** Words that stand for another verb only at a table where they name no work themselves. */
export const lesserSynonyms: Readonly<Record<string, string>> = {
  study: 'train',
}

/** Words that say that something is made, and not by which activity. */
export const makingWords = wordSet(
  'make makes making craft crafts crafting create creates prepare prepares produce produces whip',
)

/** Nouns in activities' names that tell nothing by themselves. */
export const blandWords = wordSet(
  'item items ingredient ingredients formula formulas formulae task magic mundane herbs stuff thing things something',
)

/** Words for a whole class of things, which do not pick out the one thing that has them in its name. */
export const classWords = wordSet('potion scroll weapon armour armor')

export const isClassWord = (word: string): boolean => classWords.has(word.replace(/s$/, ''))

/** Words for a person who has no name at the table. */
export const strangers =
  wordSet(`mum mom dad mother father parent sister brother wife husband partner kid son
  daughter baby toddler family cousin uncle aunt niece nephew gran grandma flatmate roommate
  friend mate buddy pal boss chief gm dm man guy folks bro
  babe dude apprentice servant assistant hireling henchman squire master rival neighbour stranger`)

/** Words that change no order, even as a sentence of their own. */
export const courtesies =
  wordSet(`i im ive me my we well the a of to so you here there heres is am are be just now too also
  please pls plz plox thanks thank thx ty ta cheers ok okay k kk alright right yes yeah yep yup
  ya sure um uh oh ah hi hey hello yo morning evening gm dm boss mate lol haha lmao lmfao rofl
  hehe heh xd ngl tbh imo imho btw fyi fr ig idc bro bruh dude man guys folks yall pal friend
  chief buddy yea yeh ye yah yas aye aight alrighty okey okie bet cool sweet welp anyway anyways
  ugh meh eh er erm uhm ooh oof omg woo yay duh obv obvs obviously ofc def defo deffo definitely
  tysm tyvm thanx thnx kindly hiya heya howdy afternoon baby babe x really simple easy lets go
  then finally lastly downtime order orders plan plans xx xo yolo dear greetings fine naturally clearly
  sry soz srsly lowkey highkey deadass frfr istg tbf icl lmaoo kek bruv fam bestie besties bossman m8 sir maam
  madam chef captain capn skipper champ gang team peeps chat legend king queen liege sire milord mlord hun hon
  luv pal dearest overlord ooc asap pronto stat ahoy hullo sup oi ayo aloha hola ciao bonjour merci danke gracias
  grazie ily xoxo xxx ttyl gn gg o7 uwu innit yay yippee whoop boom bam sigh yawn phew welp okie dokie okeydokey
  roger righto rightio alrite gotchu plss pleeease evidently predictably unsurprisingly anyhow anyhoo
  super brilliant excellent splendid marvellous ez abeg bueno vale alors bon voila allora`)

export const diceWords = wordSet('roll rolls rolled dice')

/** Words that change no order when they stand in its own clause. */
export const fillers = wordSet(`${[...courtesies].join(' ')}
  ill id myself let us he she they hes shes theyre hell shell theyll his her their him this that
  thats those these it its an only hmm hm will would shall gonna going goes wanna gotta do does
  doing take takes taking choose chooses try tries trying start starts starting begin begins
  spend spends spending head heads heading off back down out up over on some time week today
  still again another more extra plus next first afterwards bit little quick quickly new fresh
  good old usual same as always course guess think reckon batch batches round rounds session set
  put sign queue add continue continues repeating resume stick sticking hit hits hitting day days night
  town away around all gets getting get grab stays stay sits sit returns return busy single
  copies copy worth each both last one ones finish finishes should can stat score money coin
  cash gold living shift shifts hard like keep keeps few several bunch heaps lots load loads them gimme
  lemme imma ima finna send sends sending slap chuck pop pencil lock locks locked book straight
  ahead standard classic plain regular normal basic carefully happily quietly gladly diligently
  simply totally absolutely honestly literally basically naturally actively duty action activity
  move turn job pick picks mine cheeky proper solid whole busily merrily afterward subsequently
  secondly firstly thirdly know attempt attempts mark second third honest poor tackle everyone everybody select selects prefer prefers decision choice choices answer list`)

/** Words that say when, whether or how much. One that was not read leaves an order in doubt. */
export const qualifiers =
  wordSet(`all every each per both half double triple twice everyone everybody entire whole nonstop
  constantly repeatedly always often sometimes rarely usually over during throughout through
  hour hours day days night nights week weeks weekend weekends fortnight month months year years season
  time times monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri
  spring summer autumn winter dawn dusk mornings evenings level zero sale theory future place anyone
  soon later tomorrow tonight eventually yet once until till while after before whenever
  without except instead rather however though tho although enough less fewer most least
  would id busy worth good like think another other others you still last wanted currently`)

export const isFiller = (word: string): boolean => fillers.has(word) && !qualifiers.has(word)

/** Beside a thing with no verb, these tell of having or moving it, and not of making it. */
export const handling = anyPhrase(raw`tak(?:e|es|ing)(?! (?:option|the \w+ job)),
    (?:put|mark|slap|pencil|sign|lock)s?(?! (?:me|him|her|\w+ on)\b), keeps?, grab,
    sends?(?! \w+ (?:to|out|off)), my, his, her, our, their, down, with, in, hits?`)

export const leaving = /\b(?:out of|from|off(?! to)|finish\w*|cool|sweet|poor)\b/

/** Beside a number with no verb, these make it a count of something, and no option. */
export const counting = anyOf(
  /\b(?:im|its|thats|s?hes|theyre|know|off|out|over|around|still|[^ ]+ to) \d/,
  /\d (?:more|(?:\w+ )*ones|one|of (?:them|us)|gold|coins?|cash|session|here|there)\b/,
)

/** Besides manners, only these may follow the number of an option. */
export const afterOption =
  /^(?:\d|x\b|for\b|this\b|again|first|afterwards|today|as\b|next$|in that order|(?:on|off|from|with) th|it is|will do|is my)/

/** Turns of phrase in which a qualifier qualifies nothing. */
export const harmlessPhrases = everywhere(
  anyPhrase(raw`(?:this|the|my) (?:week|downtime|time)s?,
    (?<=(?:missed|saw|seeing|typing|writing|forgot about) )this,
    (?:id|would) (?:\w+ )?(?:will|like|want|prefer), i think, (?<=\w )you(?! (?:guys|all|lot)),
    you know, all (?:i|he|she) wants?, good (?:old|morning|evening|afternoon),
    (?:hi|hey|hello|thanks|morning) (?:all|everyone|everybody), head(?:s|ing)? over,
    another(?= (?!one)\w), (?:a|the|for the) night, like(?= \d), after(?:wards)?$,
    time(?= baby|$), like$`),
)

/** A sentence that opens so goes on from the one before it. */
export const afterthought =
  /^(?:or|but|if|unless|only if|only when|provided|assuming|as long as|once|except|not really)\b/

/** After an order, a sentence that opens so may be a second try at it. */
export const hesitation =
  /^(?:hm+|eh|erm?|u[hm]+|well$|(?:ok )?fine|(?:screw|sod|fuck|stuff) (?:it|that)|(?:just|only) (?:an?|the|\d+)\b)(?!\w)/

/** So may one within a sentence, after words such as these. */
export const stumble = /^(?:erm?|u[hm]+|hm+|well|heck|(?:ok|okay) \d+|(?:tell you|you know) what)$/

export const laterOn =
  anyPhrase(raw`next (?:weeks?|time|month|session|downtime), as soon as, week after,
    in (?:the )?future, 1 day, some ?day, not (?:yet|now|today)`)

export const forwardReference = /\b(?:this|these|below|following|what)\b/

/** Even in a later message, these are likely to be about an order. */
export const aboutOrders = anyPhrase(raw`my (?:orders?|mind|plans?|reply|answer),
    (?:change|swap|switch|make|cancel|scrap|scrub|update|amend) mine,
    (?:that|it|mine) (?:up |down )?to \d, that thought, (?:that|it) should\w*,
    (?:wont|not|dont) bother, in that case, ^(?:only|just) \d+$, afford, expensive,
    pricey, costs?, enough, after all, rethink\w*, get back to you`)

/** Cries that may follow a number, even within a row of dice. */
export const cries =
  /(?<=\d) \(?(?:ouch|oof|rip|ffs|smh|yikes|argh+|phew|woo+|yess+)\b!*\)?|(?<=\d) \(!+\)/gi

export const reactions =
  /\b(?:nice|wow|congrats|grats|rip|love|hate|awesome|great|damn|finally|thanks for)\b/

/** What follows one of these tells how, where or why, and orders nothing. */
export const asides = wordSet('with using use uses from for at in near by about')

/** The rest of a clause after one of these is a reason. */
export const reasons = new RegExp(
  raw`\b` +
    oneOf(raw`because, cause, cos, coz, cuz, bc, since, seeing (?:as|that|how),
    given (?:the|that|how), as (?:you|we|they|everyone) (?!\w+$),
    to (?:pay|cover|fund|afford|celebrate|recover), so that, so (?:i|we|he|she|they|it), in case`) +
    raw`\b.*`,
)

export const negations =
  wordSet(`no not dont doesnt wont cant cannot isnt arent never skip skips skipping cancel cancels quits
  stop stops forget scrap scratch drop nor neither nope ignore quit refuses refuse shouldnt wouldnt aint
  didnt havent hasnt remove avoid`)

export const pastWords = wordSet(
  'was were had did made dug went wrote built spent took been already ago yesterday remember',
)

export const wanting = wordSet('want wants need needs wanted wish')

export const hedges = anyOf(
  /[❌❎🚫⛔👎🙅🤔🤷🙄🙃🤡😒]/u,
  /(?:^|\s)\/[sj]\b/,
  anyPhrase(raw`oh,? (?:great|sure|joy|goody?|wonderful), like \d+(?= ?,), maybe, might, (?<!please )\w+ may, perhaps,
    probably, possibly, not sure, unsure, idk, dunno, thinking (?:about|of), tempted,
    considering, leaning, either, or, whichever, next (?:week|time|month), later,
    eventually, someday, at some point, jk, kidding, joking, half, split, alternate,
    tomorrow, tonight, irl, at least, at most, i suppose,
    (?:i|we|he|she) could(?! (?:sure |really )?(?:use|do with))`),
)

/** Of the hedges, these leave a choice open, and neither mock an order nor put it off. */
export const undecided = anyPhrase(
  'maybe, might, perhaps, probably, possibly, not sure, unsure, idk, dunno, either, or, whichever',
)

export const conditions =
  anyPhrase(raw`if, unless, e[. ]g, example, hypothetical\w*, depending, depends,
    otherwise(?= \w), assuming, provided, except, when, whenever, as soon as,
    once(?= (?!more|again|then|and|this|please|pls|for|with|in|at|each|a |per)\w+ \w)`)

export const questionOpening = new RegExp(
  raw`^(?:(?:so|and|but|also|hey|btw|wait|ok|quick question|question) )*` +
    oneOf(raw`how, what, whats, which, why, who, whos, where, when, does, did,
    (?:is|are)(?= (?!the same|off|going)\w), was, were (?:we|you|there), isnt, arent,
    do (?:i|we|you), should (?:i|we), would (?:it|that|a), will (?:it|that|i), am i, anyone,
    anybody`) +
    raw`\b`,
)

export const politeness = /\b(?:please|pls|plz|thanks|thank you|ta|cheers|thx|ty)\b/i

export const request = /^(?:(?:so|and|hey|also) )*(?:can|could|may) (?!you tell)(?:you )?/

/** Words that take back what was just said, whether or not anything follows. */
export const retraction =
  anyPhrase(raw`(?:scratch|scrap|cancel|forget|ignore|disregard|strike) (?:all (?:of )?)?(?:(?:that|this)(?! roll| dice)|it|everything|the above|my last(?: message)?|what i said),
  belay that, (?:i )?take (?:it|that) back, (?:please )?disregard$, never ?mind, nvm,
  change of plans?, changed my mind`)

export const correction = anyOf(
  anyPhrase(raw`actually, (?<!\b(?:can|will|to|must|please) )wait, oops, whoops, sorry, i mean,
    (?:i )?meant, correction, edit, on (?:second thoughts?|reflection),
    (?:hang|hold) on, pardon, i (?:am|was) wrong, my (?:bad|mistake), instead,
    make (?:that|it), (?:change|switch|swap)(?: that| it| me| mine)? (?:to|for)`),
  /^(?:(?:ugh|oh|ah|hm+|erm?|uh|lol|omg|eh) )?(?:no|nah|nope)(?: lol)?$/,
)

/** These correct an order whatever words follow them. */
export const firmCorrection =
  /\b(?:no wait|wait no|actually no|no actually)\b|^actually (?:i|ive|we)\b/

export const sameAgain =
  anyPhrase(raw`same (?:again|old|(?:as|like|of) (?:(?:the )?(?:last|previous) (?:week|time)|before|usual|always|ever)|(?:things?|orders?|plan|deal|stuff)(?: again| as (?:last (?:week|time)|before))?),
  (?:^|the |my |his |her )usual,
  (?:repeats?|redo|copy(?= (?:of )?(?:my )?(?:last|previous))|rerun)(?: of)?(?: my| the| his| her)?(?: (?:last|previous)(?: weeks?| time)?)?(?: orders?)?,
  (?:what|whatever|as) (?:i|he|she|they) did (?:last (?:week|time)|before),
  (?:as|like) (?:before|last (?:week|time)), last weeks?(?: orders)? again, business as usual,
  same, again`)

export const pastTense = /[^e]ed$/

/** A plural noun, or a verb such as "digs". */
export const endsInS = /[^s]s$/

/** After a verb, one of these words begins its object. */
export const objectOpening = /^(?:an?|the|his|her|my|their|up)$/

/** The player speaks of themselves. */
export const firstPerson = /^(?:i|ill|im|me)\b/

export const questionMark = /\?\W*$/

/** A sign after which a clause may only explain the one before it. */
export const explainingSign = /^[-–—:(,]$/

/** Joining words whose clause is refused. */
export const refusingJoint = /^(?:instead of|rather than|nor)$/

export const inRealLife = /\b(?:irl|in real life)\b/

/** Amounts that give no number. */
export const vagueAmount = /\b(?:few|several|bunch|heaps|lots|loads)\b/

/** Beside a verb, these point to the work that was done last. */
export const resuming = /\b(?:again|same|usual|back|keep|keeps|continue|more)\b/

/** With one of these, an order is one more, and replaces none. */
export const oneMore = /\b(?:also|too|another|more|add|extra)\b/

import { anyOf, anyPhrase, raw, wordSet } from './patterns'

// The signs by which talk beside an order shows that it may change that order, kind by kind.
// There is no end to what players joke about, but there are only so many things to do to an order.

const it = '(?:it|that|this|them|those|these|both)'

const terms = raw`if, unless, provided, providing, assuming, presuming, supposing,
  depend\w*, pending, subject to, permitting, permits, allowing, willing, contingent,
  conditional\w*, condition, as long as, so long as, as soon as, ^otherwise(?= \w), otherwise \w+,
  except, minus, apart from, failing that, fallback, backup, plan b,
  only (?:when|after|once|with|on|for|while|then|until),
  (?<!\b(?:away|out|off|busy|back|home|holiday|work|offline|travell?ing) )(?:until|till)(?! \w+day\b| \d| the weekend| late| tomorrow),
  (?<!\b(?:safety|things|face|head) )first$, ^only$, (?:there|have|enough) time$, beforehand,
  up ?front,
  ^(?:should|once|when|after|without) (?!all\b|last |what |a word|a (?:year|month)|.* (?:thing|incident|fiasco|debacle|business|disaster)\b)`

const secondThoughts = raw`jok(?:e|es|ing)$, (?:a|the|im|just|only|was) jok(?:e|ing), kidding, jk,
  s[iy]ke, psych, sarcas\w+, gotcha, fooled, fools$, prank\w*,
  (?:im|i was|just) (?:lying|messing|trolling|teasing|being silly), i lied, (?:being|not) serious,
  said no ?(?:one|body), they said, (?:would|id) (?:say|be saying), i wish$, dreams$,
  another life, as if$, yeah right, undo, unsend, typo, mistake,
  mis(?:read|typed|click\w*|spoke|counted), my bad,
  wrong (?:one|1|number|option|channel|chat|server|thread|window|list|week|char\w*|person|way),
  ^wrong, ${it}(?:s| is| was| are| were) wrong, autocorrect, (?:hang|hold) (?:on|off|up|fire),
  on hold, rethink\w*, reconsider\w*, better (?:not|of), would never$,
  (?:other|another|different) (?:campaign|game|character|table|group), ${it} back, belay,
  on second, second thoughts?, reflection, come to think, thinking about it,
  (?:bad|terrible|dumb|stupid|silly) idea, notion, ^(?:oh|ah) (?:right$|no|wait|hang),
  reali[sz]ed?, remembered,
  (?<!nearly |almost )forgot(?! (?:about )?this| what day| (?:my |the )?dice| to (?:reply|send|post|answer)),
  turns out, after all$, never ?mind, nvm, my mind, (?:his|her) mind$`

const withdrawing = raw`cancel\w*, delete, disregard,
  ignore (?:${it}|me|my|the (?:above|last|first)), withdraw\w*, retract\w*, revok\w+, revert,
  veto\w*, postpon\w+, paus\w+, shelve, void,
  ^(?:please |pls |just |so )?(?:scratch|scrap|scrub|skip|drop|remove|strike|nix|forget (?!about \w)),
  (?:dont|do not|wont|cant|cannot|not) (?:\w+ )?(?:bother|count|happen\w*|submit|queue|process|lock|going ahead),
  (?:dont|do not) \w+ (?:${it}|anything)(?! \w+ing\b), refus\w+, (?:says?|said) no`

const replacing = raw`^(?:or|but|however|although)(?! \w+ly$| long| i doubt),
  (?:though|tho|however)$, ^though, instead, rather, ^actually, actually$, ^(?:\w+ )?wait,
  (?:please|to|will|can|must) wait, w?h?oops, i meant?, meant, correction, edit, in that case,
  (?:that|it) should(?:ve| have| be| say| read), that thought, (?:new|revised) (?:plan|order),
  amend\w*, updat\w+, (?<!dont )(?:swap|switch)\w*(?! my \w+ so| (?:my )?shifts?), replac\w+,
  chang(?:e|ed|ing) (?:${it}|my|mine|me|of (?:plans?|heart)|to),
  (?:may|might|could|will|(?<!reason )to) change, (?:make|made|do) ${it} (?:out of|from|in|with),
  keep (?:them|em|it|those) (?:coming|going|up),
  (?:lots|loads|plenty|several|a few|more) of ${it}, over and over, (?:something|anything) else,
  in its place, other way, vice versa, backwards, back to front, revers\w+, (?:would|might) be better, better idea,
  (?:better|best) (?:off|to), should(?:nt)? (?:\w+ly )?(?:save|rest|stay|not), prefers?`

const undecided = raw`confirm\w*, (?<!for \w+ to )decid(?:e|es|ing), undecided,
  (?:not|havent|hasnt) decided, finali[sz]\w+, (?:will|ill) (?:reply|answer|respond), not final,
  tentativ\w+, provisional\w*, placeholder, draft, tb[cd], not (?:\w+ )?(?:sure|certain), unsure,
  idk, dunno, torn, on the fence,
  (?:check|checking|clear (?:it|that)|talk|speak|discuss\w*|square it) (?:\w+ )?with,
  double check, let me (?:check|see|ask|think|look), lemme (?:check|see|ask|think|look),
  (?:need|will|ill|must|should|gotta) (?:to )?(?:ask|check), run ${it} (?:by|past), get back to,
  let you know, (?:to|will|ill|gotta|still) think\w*(?! about what),
  think (?:it|about it)(?! daily| every| all| a lot), sleep on, approval, permission, sign off,
  say so, go ahead from, waiting (?:on|for), up to you, your call, you (?:pick|choose|decide),
  (?:coin flip|flip a coin), (?<!(?:watched|seen|read|eaten|slept)(?: it)? )yet$`

const anothers = raw`suggest\w*, recommend\w*, behalf,
  (?:posting|writing|speaking|answering|replying|ordering) for, proxy, relay\w*,
  (?:typed|wrote|sent|pressed|posted) ${it}(?! already), hack(?:ed|ing), keyboard,
  (?:my|his|her) (?:account|phone (?:died|is dead)), (?:took|stole|has|had|grabbed|got) my phone,
  by accident, accidentally, (?:wasnt|not) me,
  (?:told|tells|telling|wants?|asked|begged) (?:me|him|her|us) (?:to|will),
  (?:says?|said|thinks?|reckons?) (?:i|we|he|she) should`

const cost = raw`afford\w*, expensive, pricey, too (?:dear|much|long|slow|risky),
  the (?:price|cost), how (?:much|long|many), budget(?! is| meeting), discount, cap`

/** These bear on an order wherever they stand, whatever else is said. */
export const bearing = anyPhrase(
  terms,
  secondThoughts,
  withdrawing,
  replacing,
  undecided,
  anothers,
  cost,
)

/** Even after some dice, these are likely to be about the orders, or to take the dice back. */
export const overruling = anyPhrase(
  secondThoughts,
  withdrawing,
  replacing,
  undecided,
  anothers,
  raw`^(?:only )?(?:if|unless) (?!you dont), permitting, provided, assuming, subject to`,
)

/** These reach back even from a clause that gives an order of its own. */
export const takingBack = anyPhrase(
  raw`jok(?:e|ing), kidding, jk, s[iy]ke, sarcas\w+, undo, typo, mistake, misread, my bad,
  (?:hang|hold) on, better not, on second, re-?roll\w*, they said,
  ${it} (?:was|were) (?:for|meant|supposed), yeah right, as if$`,
)

/** A sentence that opens so does not mean what it says, and nor may the next. */
export const sarcasm = anyPhrase(
  raw`^(?:oh|ah|yeah|ya|pff+t?),? (?:sure|(?<!^[oa]h,? )right|great|joy|goody?|wonderful|brilliant|perfect|fantastic|lovely|totally|of course|yes because),
  ^(?:sure|yeah|yes|right|oh|obviously),? (?:because|cause|cos|like|ill just),
  ^(?:sure|yeah|yes|right|oh|obviously),? let me just, ^[ao]h,? yes,? the, who needs (?:it|that),
  in this economy, hole in the head, ^(?:as if|like) (?:i|id|im|he|hed|she|shed|that|thats|wed),
  ^as if, what a (?:great|brilliant|wonderful|genius) idea, fat chance, no way, dream on,
  (?:my|your) dreams, over my dead body, (?:went|worked|goes|ended)(?: out)? so well, pigs fly,
  hell freezes, just what i (?:need|want)\w*, said no ?(?:one|body), last thing,
  (?:worst|dumbest|stupidest), imagine`,
)

/** These put what follows in another time, or in a list of something other than orders. */
export const framing = anyPhrase(
  terms,
  anothers,
  undecided,
  raw`hypothetical\w*, theor\w+, e ?g, example, wish ?list, ideas, options, inventory, loot,
  for sale, sell\w*, buy\w*(?<!s buying), shopping, my numbers, ^(?:maybe|perhaps|possibly)$,
  eventually, some ?day, ^(?:for )?later, (?:old|previous|last weeks) orders?,
  ^(?:cancel|ignore)\w*`,
)

/** These change dice that were just given. */
export const ofDice = anyPhrase(
  raw`bonus\w*, mod, mods, modifi\w+, includ\w+, add(?:ed|ing), totals?, (?:dis)?advantage,
  re-?roll\w*, inspiration, cocked, fell, floor, (?:last|first|second|third) (?:1|one|die|roll),
  (?:were|was|are) (?:for|from|an? d\d+), (?:practice|test|fake), made (?:\w+ )?up, fudg(?:ed|ing),
  cheat\w*`,
)

/** These tell against an order that costs money, and for one that earns it. */
export const poverty = anyPhrase(raw`broke$, skint, penniless, no (?:money|gold|coins?|cash)`)

/** The clause has the order itself for its subject or its object. */
export const pointingBack = anyPhrase(
  raw`^(?:and |so |oh |btw )?(?:thats|thatll|(?:that|this|those|these)(?: one| 1| order)? (?:is|was|are|were|can|should|will|goes|starts?|needs?)),
  (?:my|the|that|this|those) (?:orders?|reply|answer|above),
  ${it} (?:to|for|by|on|in|till|at) (?:\d+|next|the week)`,
)

/** "Park that" and "bin it" do something to the order, but "send it" only cheers it on. */
export const command = new RegExp(
  raw`^(?:please |pls |just |lets |now )?(?!(?:love[sd]?|got|do|let|smash|crush|own|feel|felt|respect|hate|trust|blame|deal|like[sd]?|send|nailed|worth|earn(?:ed)?|called|knew|deserves?|needs?|hit|book|ship|believe|watch|try|wing|dammit|damn|screw|sod|fuck|bring|lock|run|get|i|s?he|we) )\w+ ${it}(?: (?:please|pls|for now|off|out|up|down|there))?$`,
)

/** Words that say when, how often or for whom. */
export const scope = anyPhrase(
  raw`next, later, after, tomorrow, future, last (?:week|time)s?, (?:is|s|was|were) for,
  thats for, twice, double, triple, half, each, \d+`,
)

/** Words that are too plain to give a clause a topic of its own. */
export const lightWords =
  wordSet(`what whats which who how why when where there theres whether than then and or but if
  could may might must maybe perhaps probably possibly suppose hope mean said say tell ask see look
  anything nothing none any many much such very quite too sort kind way thing something else same
  leave wait hold change save give come need want wish able possible allowed legal ready happening
  better best worse bad great fine sorry mind idea reason point spare one yours ours hers itself
  being done doing having hasnt werent wasnt couldnt nah naw nay negative sadly unfortunately alas even`)

/** In a clause with no topic of its own, any of these may change the order. */
export const weakWords =
  wordSet(`again more extra spare same too first second third wish hm hmm maybe
  perhaps might probably possibly suppose leave wait hold save none nothing anything else bad better worse
  nah naw nay negative sadly unfortunately alas was were already`)

/** Of those, these tell nothing in a longer clause. */
export const faintWords = wordSet('more too first bad already year years month months')

/** Plain as they are, these are a topic of their own, as in "I need the cash" or "away next week". */
export const plainTopics = wordSet(
  'money cash gold coin coins away session chat town drink drinks pub work',
)

/** Qualifiers that change an order only within its own clause. */
export const mildWords = wordSet(
  'good you like still busy time all everyone everybody always would id',
)

/** Whole clauses that are only manners, or a cheer or a groan. */
export const manners = anyPhrase(
  raw`^(?:many )?(?:thanks|thank you|cheers|ty)(?: (?:so|very) much| a (?:lot|bunch|million))?(?: for (?!cancel|chang|swap|paus).*| \w+)?$,
  ^(?:see|talk to|catch) (?:you|ya|yall|everyone)(?: all)?(?: (?:on |at |next |this )?\w+)*$,
  ^cya.*,
  ^(?:hi|hello|hey|hiya|(?:good )?(?:morning|evening|afternoon|night))(?: (?!wait|no)\w+)?$,
  ^have a (?:good|great|nice|lovely) \w+(?: all| everyone)?$, ^here (?:goes|we go)(?: nothing| again)?$,
  ^(?:and )?(?:thats|im) (?:me )?(?:done|me)$, ^in th(?:at|is) order$, ^as (?:usual|always|ever)$,
  ^(?:dont|do not) (?:ask|judge|worry|laugh|tell|wait up|at me|question|look at me).*, ^oh good$,
  ^after last (?:time|week|session)$, ^(?:not )?sorry$, ^you know (?:it|me|why)$,
  ^what (?:else|could (?:possibly )?go wrong|can i say)$,
  ^(?:i )?(?:said what i said|regret nothing)$, ^nothing (?:to see|else|more).*,
  ^no (?:reason|days? off|time to (?:lose|waste)|idea why|questions?|comment)$,
  ^(?:and )?(?:nothing for \w+|\w+ (?:does nothing|rests|relaxes))$, ^what time .*,
  ^(?:where|who) else$,
  ^(?:are|is) (?:we|everyone|the \w+) (?:all )?(?:still )?(?:on|good|ok|free|playing)\b.*,
  ^(?:it|that|the last (?:one|1|batch|lot)) (?:was|went|worked) (?:such |so |really |pretty )?(?:a hit|great|good|fine|well|fun|a treat),
  ^not (?:great|good|bad|ideal|my (?:day|week|best))$, ^what an? .*, ^love you(?: all)?(?: bye)?$,
  ^pray for (?:me|him|her|us)$, ^(?:thats )?1 each$`,
)

/** Just before some dice, these say that they are wished for, or were rolled for something else. */
export const beforeDice = anyPhrase(
  raw`hop\w+, need\w*, want\w*, wish\w*, pray\w*, bet, imagine, pretend\w*, say, would, could,
  should, will, gonna, going, keeps?, almost, nearly, usually, once, every, last, old,
  (?<!forgot.*)earlier, for, dc, \d+, initiative, damage, attack, saves?, stats?, hp, stealth,
  perception, check, they, you, who, \w+(?:one|body),
  (?:the|that|a|my|his|her|our) (?!dice|rolls|d\d)\w+$`,
)

/** These ask for work without saying which: they leave it to the GM, copy another player, or point at something said elsewhere. */
export const vagueOrder = anyPhrase(
  raw`surprise me, ^whatever \w+ \w+.*, do what \w+ (?:said|says), do summat, \w+self useful,
  (?<!was )the \w+ thing (?:i|we|you), some (?:sort|kind) of,
  your (?:own |best )?(?:judge?ment|discretion), leave (?:it|that) (?:to|with) you,
  (?:you|think) (?:think|see) (?:best|fit), (?:you|gm|dm) (?:can )?(?:pick|choose|decide)s?,
  (?:pick|choose|decide) (?:something|for), (?:dealers|your|gms|dms) (?:choice|call|pick),
  up to you, anything (?:but|else), whatevers,
  (?:whatever|whichever|anything|something) (?:\w+ )?(?:you|we|is|what|which|gives|makes|pays|earns|gets|needs|helps|that|useful|productive|cheap\w*|profitable|fun|works|seems),
  (?:do|does|make) (?:whatever|something|anything), what(?:ever)? \w+(?: is)? (?:having|doing)$,
  ^what \w+ (?:said|told you),
  same (?:thing )?as (?!last|before|usual|always|ever|it|the|that)\w+$,
  ^(?:yes |yeah |ok )?(?:do )?that$, ^x\d+(?: please| pls)?$, 1 of th[eo]se \w+s,
  one of th[eo]se \w+s, ^use up, (?:put|sign) me (?:down|up) for$,
  (?:the|that) (?:thing|one|1|stuff) (?:i|we|you|from|\w+ (?:said|suggested)),
  (?:what|as|like) we (?:said|discussed|talked|agreed), (?:the|that) other (?:one|1|thing),
  ^(?:do |ill do )?(?:that|this) one(?: please| pls)?$,
  (?:brew|craft|forge|scribe) (?:something|anything|smth), (?:go and|going to|will|want to)$,
  (?<!was )the (?:cheap|quick|fast|easy|easi|short|long|best|expensive)(?:est)? (?:one|1|option|thing)`,
)

/** These show that work is named in a remark: on what it is like, on the past, or on real life. */
export const remarking = anyPhrase(
  raw`^(?:what|how|why), irl, real life, vs, versus, rn, currently, last, cost, paid, lost, sold,
  bought, broke, means, thesis, essay, exams?, homework,
  (?<!^\w+ )(?:is|are) (?:so|too|such|an?|the|my|very|really|not|like|\w+er),
  ^(?:it|that|there|this)(?: is|s)`,
)

/** A want or a plenty that is given as the reason for an order, as in "Bo needs it more". */
export const reason = anyPhrase(
  raw`^(?!i )\w+ (?:needs?|deserves?|could use) (?:it|them|1|one|some|a break|a night)\b(?: more| off)?$,
  ^s?hes already got \w+$, ^(?:we|you|they)(?: \w+)? (?:need|keep|always)(?! \d)`,
)

/** Words for work that are as often a figure of speech. */
export const looseVerbs = /\b(?:stud|librar|learn|work|job|earn|part[yi]|dr[iau]nk|smith)/

/** A sentence with one of these adds to the orders before it. */
export const adding = anyOf(
  /^\W*(?:oh |ok |okay )?(?:and|then|plus|next|after\w*|finally|lastly|followed|once|when)\b/,
  /\b(?:also|too|as well|another|extra|on top)\b/,
)

/** These say how a slip came about. */
export const excuse = anyPhrase(
  raw`other way, typo, mistake, mis(?:read|typed|click\w*|spoke|counted), my bad, wrong \w+,
  autocorrect, reali[sz]ed?, remembered, forgot`,
)

/** After "then", these show that more work is wanted, though they do not say which. */
export const someOrder = anyPhrase(raw`things?, ones, stuff, something, a few, some`)

/** In a chat, a bare number after one of these may be its answer. */
export const askingForNumber = anyPhrase(
  raw`how (?:many|old|long|much|tall)(?! \w+ (?:do|can|should) i\b), what (?:time|level),
  out of (?:10|ten|5|five), scale of, rate (?:my|the|it|this), head ?count,
  (?:pick|guess) a number`,
)

/** Just after some dice, these say that they were rolled for something else. */
export const afterDice = anyPhrase(
  raw`^(?:for|on|to|in|at|of|from|last|times|out)(?! (?:her|him|me|an? \w+ \w+|the (?:\w+ )?(?:table|desk|dice|app|tray))\b),
  ^\w+$, \d+, damage, initiative, attack, hp, dc`,
)

/** What is made may be meant for somebody else, and the order is the same. */
export const meantFor = anyPhrase(
  raw`^(?:its|theyre|thats) (?:all |not )?for (?!next|later|last|when|after)\w+$,
  ^\w+ (?:always|really) needs? (?:it|them|some)$, ^\w+ doesnt (?:will|have to)$`,
)

/** An "if" that has its own "then", with a subject, sets no terms for anything else. */
export const wholeConditional =
  /^if (?:\w+ ){3,}(?:i|ill|s?he|s?hes|we|you|they) (?!can$|cant|dont|wont|will not)\w+ \w+/

/** On a thing that is wanted, these ask only what the planner will find out anyway. */
export const ifObtainable =
  /\b(?:if|however)\b[a-z ]*\b(?:possible|any(?:one|body)s?|a(?:ny)? way|any going|can (?:find|get|be)|easiest|available)\b[a-z\d ]*$/

/** After an order or some dice, these show that something is being put right. */
export const correcting = anyPhrase(
  raw`should (?:say|read), (?<!i )should have said, tweak, typo, (?:is|was|the) wrong,
  wrong (?:dice|way|one), knock (?:1|one) off, take \w+ off, ^make the \w+ \w+$, ignore that`,
)

/** These do so only beside a number or a word for work. */
export const faintlyCorrecting = anyPhrase(
  raw`^(?:oh |ok |ah |but )?(?:no|not|nah|sorry|sry|soz|oops|wait|actually|edit|correction)(?! \w+ (?:is|are)),
  should be, instead, meant?, ^(?:swap|switch|change|replace), ^\w+ sorry$, is plenty`,
)

/** Beside another player's name, these say that the orders which follow are theirs. */
export const reporting = /^for\b|\b(?:for|from) \w+$|\b(?:says?|said|asked|orders?|wants?)\b/

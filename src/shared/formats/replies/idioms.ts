// Other ways to say what the reader knows, with the plain words that are read in their place.

/** What phones make of words. */
export const shortenings: ReadonlyMap<string, string> = new Map(
  `wk:week wks:weeks u:you ur:your b4:before tmrw:tomorrow tmr:tomorrow prob:probably
  probs:probably prolly:probably mayb:maybe mby:maybe thn:then n:and nd:and agn:again agin:again hav:have wek:week min:minutes mins:minutes r:are srry:sorry rn:currently atm:currently
  abt:about w:with wo:without nxt:next persevere:preserve tryna:will bc:because cba:everyday`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
)

type Idioms = readonly [RegExp, string][]

/** What dictation makes of figures and signs. */
const dictated: Idioms = [
  [/ comma\b/g, ','],
  [/ (?:full stop|period|exclamation (?:mark|point))\b| new line\b/g, ';'],
  [/\b(option|number|times) (?:for|fore)\b(?= *(?:$|[,;]|please|then|and|twice))/g, '$1 4'],
  [/\b(option|number|times) too?\b(?= *(?:$|[,;]|please|then|and|twice))/g, '$1 2'],
  [/\b(option|number) won\b/g, '$1 1'],
  [/\b(make|brew|craft|forge|scribe) too? (?=(?:\w+ )?\w+[^s ]s\b)/g, '$1 2 '],
]

/** The long way round, as in a letter. */
const formal: Idioms = [
  [
    /\bif (?:you(?: would|d) be so (?:kind|good)|you (?:would|will|could)(?: please)?(?=$|,)|i (?:may|might)(?: be so bold)?|(?:any|1|some|they|it) can be (?:found|had)|(?:it is|its) (?:not too much|no) (?:trouble|bother)|(?:that|it) (?:suits|works)(?: you| for you)?$|you (?:do not|would not|wouldnt) mind)|\b(?:would|could) you (?:be so (?:kind|good) as to|kindly|please)|\b(?:is it|it is|is that|is) (?:possible|ok|okay|alright)(?: to| for \w+ to|$)/g,
    'please',
  ],
  [
    /\b(?:kind |best |warm |warmest )?regards\b|\b(?:yours(?: \w+ly| ever)|sincerely|best wishes|all the best|much obliged|much appreciated|with thanks)\b/g,
    'thanks',
  ],
  [/\b(?:put|mark|pencil|sign|write|pop|stick|slap) (\w+) (?:down|in|up) (?:for|to)\b/g, '$1 do'],
  [
    /\b(?:am|is|are|stands?) in (?:\w+ )?(?:need|want) of\b|\b(?:has|have) (?:a )?need (?:of|for)\b|\bin the market for\b|\b(?:requires?|desires?|covets?|seeks?)(?= an? | \d)|\bsearch(?:es)?(?= an? )|\bwill (?:acquire|obtain|procure)\b/g,
    'want',
  ],
  [
    /\b(?:should|would) (?:very much |dearly |rather )?like to\b|\b(?:wish(?:es)?|propos(?:e|es)|elects?|resolves?|(?<!\bi )means?|aims?|opts?|decides?|chooses?|prefers?) to\b|(?<=^\w+ )(?:is to|must)\b/g,
    'will',
  ],
  [/\b(?:have|let|get|set) (him|her|them)(?: to)?\b(?= (?!an? |some |the )\p{L})/gu, '$1 will'],
  [
    /\b(?:sets?|setting) (?:about|to work(?: on)?)\b|\b(?:appl(?:y|ies)|devotes?|dedicates?|bus(?:y|ies)) \w+self (?:to|with)\b|\bturns? (?:his|her|my) (?:hand|attention) to\b|\b(?:sees?|attends?) to\b/g,
    'do',
  ],
  [
    /\b(?:turns?|turning|pumps?|pumping|bash(?:es)?|hammers?|cranks|cranking|churning|banging|knocking) out\b|\b(?:puts?|throws?|knocks?) together\b|\b(?:fashions?|assembles?|constructs?|rustles? up|whipping up)(?= an? | \d)/g,
    'make',
  ],
  [
    /\b(?:in (?:the )?meantime|meanwhile|on this occasion|for (?:my|his|her) part|as (?:always|ever)|once (?:more|again)(?=,)|exactly(?= as| the same))\b/g,
    '',
  ],
  [
    /\b(?:thereafter|following (?:that|which)|(?:when|once|after) (?:that|this|he|she)(?: is|s| has) (?:done|finished|complete))\b/g,
    'then',
  ],
]

/** Turns of phrase that are carried over from other languages. */
const borrowed: Idioms = [
  [/\b(work(?:s|ing)?) like (?!an? |crazy|mad|hell)/g, '$1 as '],
  [
    /\b(?:during|for|through|throughout) (?=all (?:the |this )?week|the (?:whole|entire) week)/g,
    '',
  ],
  [/\b(?:during|throughout) the week$|\ball this week\b/g, 'all week'],
  [/\b(?:(?:every|each) weeks?|all the weeks)\b/g, 'every week'],
  [/\bfrom now\b(?! on)/g, 'from now on'],
  [/\bso long (?=until|till)/g, ''],
  [
    /\b(?:same (?:thing )?(?:what|that|than|like)|^like) (?:in )?(?:the )?(?:last|previous|past) (week|time)\b/g,
    'same as last $1',
  ],
  [/\b(?:makes?|do|does) (?:the |a )?party\b/g, 'carouse'],
  [/(?<=\bfirst\b.*)(?:,|,? and|,? then) (?:after(?:wards)?|later)\b(?! that| which),?/g, ' then'],
  [
    /\b(?:accompan(?:y|ies)|joins?|follows?|tags? along with)\b(?= \w+ (?:to|at|in|down) the)/g,
    'go with',
  ],
  [/\band after (?=the \d)/g, 'then '],
  [/\boption (first|second|third|fourth|fifth)\b/g, 'the $1 option'],
]

/** These are put in plain words before numbers are turned into figures. */
export const wordings: Idioms = [...dictated, ...borrowed]

/** Slips, signs and missing commas. */
const typing: Idioms = [
  [
    /(?<=(?:\w+ ){2}\w+)(?<!\b(?:how|when|where|why|what|and|so|but|or|then)) (?=can i have )/g,
    ', ',
  ],
  [
    /(?<=\w)(?<!\b(?:so|im|am|very|no|oh|ah|and|but|not)) (?=(?:sorry|oops|no wait|wait no|no make (?:it|that)|i meant?) \w)/g,
    ', ',
  ],
  [/\b(?:my )?apologies\b|\bi apologi[sz]e\b/g, 'sorry'],
  [
    /\b(?:wait,? )?(?:the )?other way a?round(?=,|$)|\b(?:i )?tell a lie\b|(?<=oops |sorry )mixed them up/g,
    'sorry',
  ],
  [/\b(?:is )?switch(?:es|ing) to\b/g, 'do'],
  [/(?<!so )\b(?:that|it) should(?: have|ve)? (?:be|been|say|said|read)\b/g, ', i meant'],
  [/\b(?:no wait|wait no|actually no|no actually)(?= (?:i|im|s?he|we|thats|its) )/g, '$&,'],
  [/\b(?:health|hp|heal)(?= pot)/g, 'healing'],
  // A kiss is no count.
  [/(?<=\d|pls|please) x+$/g, ''],
  [/\b([a-z]{3,})(?: \1\b){2,}/g, '$1'],
  [/(?<=, )(?:just|only) the one$/g, 'make that 1'],
  [/^(\d+|x\d+) actually\b/g, 'actually $1'],
  [/(?<=\d,? )no(?= x\d)|\bor rather\b/g, ', sorry,'],
  [/\b(?:jk|s[iy]ke),? (?=(?:option )?\d+$)/g, ', actually '],
  [/(?<=\w) ?= ?(?=\d+ \p{L})/gu, ' is '],
  [/(?<=\p{L} )\+(?=\d+\b)/gu, 'bonus '],
  [/(?<!\b(?:rather|more|less|fewer|better|other) )\bthan\b/g, 'then'],
]

/** Manners, cries and asides, which change no order. */
const asides: Idioms = [
  // These speak of the reply and its dice, and set no terms for the order.
  [
    /\b(?:not sure |hope |sorry )?if (?:its|im|it is|i am) (?:not )?too late(?: but)?|\b(?:let me know|lmk|shout|yell|tell me|ping me) if\b[a-z\d ]*|\b(?:ill|will) (?:roll|send (?:the |my )?(?:dice|rolls)) (?:when|once|after)\b[a-z ]*|\b(?:can|could) you roll(?: for me| mine| my dice)?$|\b(?:cant|couldnt) decide(?= so)/g,
    'lol,',
  ],
  [
    /\banother week\b(?: of)?|\b(?<=\w )from me$|\b(?:i )?think its(?= got to| gotta| going to| gonna)|\b(?:got to|gotta) be(?= the | an? |\d)/g,
    '',
  ],
  [/(?<=, )(?:i |s?he )?(?:wants?|needs?) to (?=keep|save)/g, 'because '],
  [
    /\b(?:on|at) the end$|\bto (?:finish|round it off|start)(?: with| off)?$|(?<=\w )if (?:theres|there is) (?:any )?time(?: left(?: over)?)?$/g,
    '',
  ],
  [
    /\bif (?:it aint broke.*|that wasnt clear|any(?:one|body)(?:s| is)? (?:needs|asks|wants|cares|asking|looking)\b[a-z ]*|you must know|it kills (?:me|him|her)|its the last thing.*|you know what i mean|that makes sense)|\bat (?:long )?last$|\bas per(?: usual)?$|\bfor (?:a change|once)\b|^think(?= ill| im| i )|\bwhats the worst.*/g,
    'lol',
  ],
  [
    /\bmakes (?:the )?(?:more |most )?sense\b[a-z ]*|\bwho am i kidding\b|\bthank you (?:very|so) much\b/g,
    'lol',
  ],
  [
    /\bif (?:possible|poss|(?:thats|that is|its) (?:ok|okay|alright|fine|cool|allowed)|(?:i|he|she) (?:can|may)|you (?:dont mind|please|can))\b/g,
    'please',
  ],
  [
    /\b(?:why not|no (?:rush|worries|problem|question|brainer)|as planned|of course|for now|for me|for sure|in advance|that is all|thats (?:it|all)|nothing (?:else|fancy)|this time|for this week|1 of each|(?:cant|cannot) wait(?: (?:for|to) [a-z ]*)?|looking forward[a-z ]*|(?:like|as) always(?=,)|what else$|not bad|why the hell not|count me in(?: for)?)\b/g,
    '',
  ],
  [
    /\b(?:sounds?|looks?|is|seems|would be|will be) (?:good|great|fine|fun|best|perfect|nice)\b|(?<!\bit )\bworks *$|\bit is(?: then)?$/g,
    '',
  ],
  [
    /\b(?:i am |im )?sorry (?:to (?:say|report)(?: that)?)|\b(?:i am |im )?(?:happy|pleased|glad|delighted|sad|ashamed) to (?:say|report|announce)(?: that)?|\bsorry (?:for|about|if im|im|this is) [a-z ]*|(?<=\b(?:thanks|you|hello|hi|sorry)) again\b/g,
    '',
  ],
  [
    /\b(?:(?:ill |will )?(?:roll|send (?:the |my )?(?:dice|rolls))|dice|rolls) (?:later|tonight|tomorrow|to follow)\b|\byou (?:can )?roll *$/g,
    '',
  ],
  [
    /\b(?:(?:[mb][uw]a|a)?(?:h+[aeio]+){2,}h*|lo+l[ol]*z?|lmf?ao+|gr+|ar+gh*|wo+(?:ho+|t)?|whee+|yee+haw|huzzah|hooray|yippee|ba+y?be+y*|damm?n? ?it|ffs|smh|teehee|final answer)\b/g,
    'lol',
  ],
  [
    /\b(?:no cap|no lie|no joke|for real|on god|you know the drill|(?:its|it is) giving|ooc thats|ie|aka)\b/g,
    'lol',
  ],
  [/(?<=\b(?:unti?ll?|till?) (?:i|you) (?:say|tell you|hear) )otherwise\b/g, 'stop'],
  [
    /\b(?:i know )?(?:its not|it is not|it isnt|thats not|not) on (?:the|my|his|her) list\b(?: but (?:i|ive|s?he) (?:have|has|got|knows?) [a-z ]*)?|\bno idea how\b|\bmake it happen$|\b(?:dont|do not) @ me|\bnever again$|\b(?:not bad at all|could be worse|not a typo|i swear im not cheating)\b|\bnot that (?:i|s?he) needs? it$|\b(?:thanks|\w+ing|bloody|stupid|damn) autocorrect$|\bbefore i forget\b|\bwhile (?:im|i am) (?:here|at it)\b|,? ?however (?:long|many \w+) (?:it|that) takes|\boh (?:no|dear)(?= my| poor|$)(?<=dice\d+ ; oh \w+)|(?<!\b(?:for|with|to|by|from|is|and|ask) )\bmy (?:friend|dear|man|dude)$|\b(?:first time (?:ever )?(?:doing|trying)|the sequence matters)\b[a-z ]*/g,
    'lol',
  ],
  [/\b(?:therefore|which means|that is to say)\b/g, 'so'],
  [/\bas(?= (?:the|my|our) \w+ (?:is|are|has|have|keeps?|needs?)\b)/g, 'because'],
  [/(?<=\w,? )(?=we(?: all)? (?:need|want) (?!an? |\d|to ))/g, 'because '],
  [/^(.*\w) after that$/g, 'then $1'],
  // These begin a reason, and set no terms.
  [
    /\b(?:for when|as if(?= \w)|even (?:if|though)|whether(?=.* or not))\b(?:(.*) or not)?/g,
    'because$1',
  ],
]

/** Words for work, and numbers, in their everyday senses. */
const otherSenses: Idioms = [
  [
    /\b(?:(?:i|we|s?he)(?:m|s| is| am| are)?|\w+s|\w+ is) (?:only )?(?:down to|left with) (?:my |his |her )?(?:last )?\d+$/g,
    'everyday',
  ],
  [/\b(?:do not|dont|never|doesnt|wont|does not) (?:give up|quit)\b(?! on)/g, 'persist'],
  [/\b(?:the|our|hi|hey) partys?\b/g, 'the group'],
  [
    /^(?:right|ok|okay|well|so),? back to work$|\b(?:earn|burn|drink|drinks|booze) (?:it|them)\b/g,
    'everyday',
  ],
  // Words for work have everyday senses too.
  [
    /\b(?:cant|cannot|can|wont|will|ill|might|may) (?:not )?(?:make|do|come|be(?: there| here| away| [a-z\d ]*late))(?: it)?(?: on| to| for)?(?: this| next| the)? (?:\w+day|session|game)\b|\b(?:running|working|be(?: a bit| a little)?) late\b|\b(?:(?:on|missed|catching) (?:the|a|my) train|^mines? (?:too|is|was|an?|the same)|(?<!\b(?:im|is|hes|shes) )(?:at|from|after|by) work|^work (?:has|is|was)|(?:send|do|post) mine|earned (?:it|this|that)$|(?:didnt|cant|no|barely) sleep|make (?:some|a) (?:noise|mess))\b/g,
    'everyday',
  ],
  [/\b(?:right now|at the moment|at once|(?<!till? )im at)\b/g, 'currently'],
  [/\bi (?:really )?dig (?:it|that|this|the new|your)\b/g, 'agreed'],
]

/** How many, who and when. */
const amounts: Idioms = [
  [
    /\bboth of (?:mine|them|my (?:two|2|lot))\b|\b(?:the )?(?:2|pair) of them(?= (?:same|go|do|will|car))/g,
    'both',
  ],
  [/\bafter this\b(?! week| session)|\band after(?:wards)?(?= option| \d|,)/g, 'then'],
  [/\b(?:for )?the week after$/, 'next week'],
  [/\b(?:a )?(?:couple|pair)(?: of)?\b/g, '2'],
  [/\bhalf a dozen\b/g, '6'],
  [/\ba dozen\b/g, '12'],
  [/(?<!\b(?:might|may) )\bas well\b/g, 'too'],
  [/\bboth (?:of )?(?:my|the) \w+/g, 'both'],
  [/\b(?:how|what) about\b(?! the)/g, 'maybe'],
  [
    /\bno changes?(?: from (?:last (?:week|time)|before))?\b|\brepeat what(?:ever)? \w+ did(?: last (?:week|time)| before)?|\b(?:same |(?:carry|carries) on |continues? )?as before\b|\bditto last (?:week|time)\b|\brun it back\b|\brinse (?:and|&) repeat\b|\b(?:keep|keeps|carry on|carries on|continue)(?: doing| with)? (?:what(?:ever)? (?:i|he|she) (?:was|were|am|is) doing|the same)\b/g,
    'same again',
  ],
]

/** Ways to refuse work, or to stop it. */
const refusing: Idioms = [
  [/^(?!(?:it|that|this|they|i|s?he|we|the rest) )([a-z ]+) can wait(?=,)/g, 'not $1'],
  [
    /\b(?:im|hes|shes|is) (?:so |totally )?(?:over|done with|sick of|tired of|bored of|fed up (?:with|of))(?= (?:the )?\w+ing\b)/g,
    'no more',
  ],
  [
    /\b(?:abandon|ditch|halt|cease|call off|gives? up(?: on)?|clear(?= (?:my|the|his|her|\w+s) queue))s?\b/g,
    'cancel',
  ],
  [/\b(?:anything|everything|all) (?:but|except|other than)\b/g, 'not'],
]

/** Other names for the activities. */
const activities: Idioms = [
  [
    /\b(?:go|goes|going|off|out) (?:looking|out) for\b|\b(?:grab|fetch)(?:s|es)?(?= some| more)/g,
    'gather',
  ],
  [
    /\b(?:cook|cooks|cooking|whip|whips|knock|knocks|bang|bangs|churn|churns|crank) (?:up|out)\b/g,
    'make',
  ],
  [
    /\b(?:knock|hammer|beat|bang|bash|get|take)(?:s|ing)? (?:the |a few |some )?dents? out(?: of)?\b/g,
    'repair',
  ],
  [
    /\b(?:on the (?:town|lash|razz|piss)|night out|pub crawl|bender|hit(?:s|ting)? the bars?)\b/g,
    'carouse',
  ],
  [
    /\b(?:plays?|playing|sings?|singing|performs?|performing)\b[a-z ]* for (?:coins?|tips|money|change|coppers)\b/g,
    'busk',
  ],
  [/\bfor (?:pay|wages)\b/g, ''],
  [/\b(?:hit|hits|hitting) the books\b/g, 'study'],
  [
    /\b(?:get|gets|getting) (?:\w+ly )?(?:drunk|sloshed|hammered|wasted|plastered|smashed|pissed|trashed|tipsy|sozzled|blitzed|lit|shitfaced)\b|\bpaint(?:s|ing)? the town(?: red)?/g,
    'carouse',
  ],
  [/\blevel(?:s|l?ing)? up\b/g, 'train'],
]

/** Ways to ask for a thing. */
const wishing: Idioms = [
  [
    /(?<=^\w+s) after(?= an? | \d| some)|\b(?:is there )?any ?way (?:i|s?he|we) (?:can|could) get\b/g,
    ' want',
  ],
  [
    /\bon the (?:lookout|hunt) for\b|\b(?:any chance of(?: getting)?|(?:(?:can|could) you )?(?:source|find) me|(?:wants?|needs?|like|looking|hoping) to (?:buy|purchase|find|obtain|acquire)|looking to get)(?= an? | \d| some)/g,
    'want',
  ],
  [/^((?:an?|\d+) [a-z ]+) (?:needed|wanted|required)$/g, 'want $1'],
  [/\b(wants?|needs?) to have(?= an? | \d)/g, '$1'],
  [
    /\b(?:looking|looks|saving(?: up)?) for\b|\b(?:could (?:really )?(?:use|do with)|(?:get|gets) (?:my|his|her) hands on|(?:id|would) (?:really )?love|(?:im|is) after|get me(?! up| to| back)|(?:looking to )?get hold of|ends? up with)\b/g,
    'want',
  ],
  [/\b(?:look|search|searches|searching|hunt|hunting) for\b/g, 'gather'],
]

/** Ways to say "do". */
const ordering: Idioms = [
  [/\bgive me\b(?= (?:option|an? |\d+ \p{L}|the ))|(?<=[.,;] |^)give me(?= [1-46-9]$)/gu, 'do'],
  [/\b(?:might|may) as well\b|\b(?:id|had) better\b/g, 'will'],
  [
    /\b(?:crack|cracks|get|gets|getting|press|presses|push|pushes) on with\b|\btr(?:y|ies) (?:his|her|my) (?:hand|luck) (?:at|with)\b|\bgets? (?:to work|started|cracking|going) on\b/g,
    'do',
  ],
  [
    /\bgets? (?:the|that|my|his|her) (\w+(?: \w+)?) (?:sorted|seen to|done)(?: out)?\b/g,
    'do the $1',
  ],
  [/\b(?:leave|keep) (\w+) on(?= option| \d| \w+ing)/g, '$1 do'],
  [/\b(?:sends?|sending) (?!mine)(\w+) (?:out |off )?(?:for|after)\b/g, '$1 do'],
  [
    /\b(?:go|goes|going|try|opt|opts|down|up|in|vote) (?:for|with(?! \w+ (?:to|for|at|in) ))\b|\bstick(?:s|ing)? (?:with|to)\b|\b(?:carry|carries|carrying) on with\b|\bkeeps? at\b(?= the .* (?:until|till?)\b)/g,
    'do',
  ],
  [
    /\b(?:wants?|needs?|like|love|plans?|planning|intends?|hop(?:e|es|ing)|decided|has|have|got|time) to\b/g,
    'will',
  ],
  [
    /\b(?:ill|will|lets|shell|hell|can|can i) (?:have|pick)\b|\b(?:i|she|he) picks?(?: the)?(?= (?:option|number|#|\d+$))/g,
    'do',
  ],
  [/\b(?:work|works|working|focus|focuses|focusing|crack|cracking) on\b/g, 'do'],
  [/\block(?:s|ing|ed)? (?:it |me )?in\b(?: for| on)?/g, 'do'],
  [/\b(?:request|beg|ask|crave)s? (?:leave|permission) to\b/g, 'will'],
  [/\b(?:points? (?:at|to)|taps?|circles?|ticks?|feeling|fancy|door)(?= option| \d+$)/g, 'do'],
  [
    /\b(?:have|has|take|takes) (?:a|another) (?:go|crack|stab|shot) at\b|\bmy (?:pick|choice|vote) is\b/g,
    'do',
  ],
  [/\b(?:picks?|picking) up (?=an? |some )/g, 'do '],
  [
    /\b(?:heads?|goes|go|off) to the (?:forge|smithy|lab|workshop|cauldron|anvil)(?: and\b| to\b|$)/g,
    '',
  ],
]

/** These are put in plain words after numbers are turned into figures, in this order. */
export const idioms: Idioms = [
  formal,
  typing,
  asides,
  otherSenses,
  amounts,
  refusing,
  activities,
  wishing,
  ordering,
].flat()

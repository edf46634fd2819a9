import { anyOf, anyPhrase, oneOf, raw } from './patterns'

// Other ways to say what the reader knows, with the plain words that are read in their place.

/** What phones make of words. */
export const shortenings: ReadonlyMap<string, string> = new Map(
  `wk:week wks:weeks u:you ur:your b4:before tmrw:tomorrow tmr:tomorrow prob:probably
  probs:probably prolly:probably mayb:maybe mby:maybe thn:then n:and nd:and agn:again agin:again hav:have wek:week min:minutes mins:minutes r:are srry:sorry rn:currently atm:currently
  abt:about w:with wo:without nxt:next persevere:preserve tryna:will bc:because cba:everyday`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
)

/** Each pattern, with the words that replace every match of it. */
type Idioms = readonly [RegExp, string][]

/** What dictation makes of figures and signs. */
const dictated: Idioms = [
  [/ comma\b/, ','],
  [/ (?:full stop|period|exclamation (?:mark|point))\b| new line\b/, ';'],
  [/\b(option|number|times) (?:for|fore)\b(?= *(?:$|[,;]|please|then|and|twice))/, '$1 4'],
  [/\b(option|number|times) too?\b(?= *(?:$|[,;]|please|then|and|twice))/, '$1 2'],
  [/\b(option|number) won\b/, '$1 1'],
  [/\b(make|brew|craft|forge|scribe) too? (?=(?:\w+ )?\w+[^s ]s\b)/, '$1 2 '],
]

/** The long way round, as in a letter. */
const formal: Idioms = [
  [
    anyOf(
      new RegExp(
        raw`\bif ` +
          oneOf(raw`you(?: would|d) be so (?:kind|good),
    you (?:would|will|could)(?: please)?(?=$|,), i (?:may|might)(?: be so bold)?,
    (?:any|1|some|they|it) can be (?:found|had),
    (?:it is|its) (?:not too much|no) (?:trouble|bother),
    (?:that|it) (?:suits|works)(?: you| for you)?$, you (?:do not|would not|wouldnt) mind`),
      ),
      /\b(?:would|could) you (?:be so (?:kind|good) as to|kindly|please)/,
      /\b(?:is it|it is|is that|is) (?:possible|ok|okay|alright)(?: to| for \w+ to|$)/,
    ),
    'please',
  ],
  [
    anyOf(
      /\b(?:kind |best |warm |warmest )?regards\b/,
      anyPhrase(raw`yours(?: \w+ly| ever), sincerely, best wishes, all the best, much obliged,
    much appreciated, with thanks`),
    ),
    'thanks',
  ],
  [/\b(?:put|mark|pencil|sign|write|pop|stick|slap) (\w+) (?:down|in|up) (?:for|to)\b/, '$1 do'],
  [
    anyOf(
      /\b(?:am|is|are|stands?) in (?:\w+ )?(?:need|want) of\b/,
      /\b(?:has|have) (?:a )?need (?:of|for)\b/,
      /\bin the market for\b/,
      /\b(?:requires?|desires?|covets?|seeks?)(?= an? | \d)/,
      /\bsearch(?:es)?(?= an? )/,
      /\bwill (?:acquire|obtain|procure)\b/,
    ),
    'want',
  ],
  [
    anyOf(
      /\b(?:should|would) (?:very much |dearly |rather )?like to\b/,
      /\b(?:wish(?:es)?|propos(?:e|es)|elects?|resolves?|(?<!\bi )means?|aims?|opts?|decides?|chooses?|prefers?) to\b/,
      /(?<=^\w+ )(?:is to|must)\b/,
    ),
    'will',
  ],
  [/\bhave me(?= (?!an? |some |the )\p{L})/u, 'i will'],
  [/\b(?:have|let|get|set) (him|her|them)(?: to)?\b(?= (?!an? |some |the )\p{L})/u, '$1 will'],
  [
    anyOf(
      /\b(?:sets?|setting) (?:about|to work(?: on)?)\b/,
      /\b(?:appl(?:y|ies)|devotes?|dedicates?|bus(?:y|ies)) \w+self (?:to|with)\b/,
      /\bturns? (?:his|her|my) (?:hand|attention) to\b/,
      /\b(?:sees?|attends?) to\b/,
    ),
    'do',
  ],
  [
    anyOf(
      /\b(?:turns?|turning|pumps?|pumping|bash(?:es)?|hammers?|cranks|cranking|churning|banging|knocking) out\b/,
      /\b(?:puts?|throws?|knocks?) together\b/,
      /\b(?:fashions?|assembles?|constructs?|rustles? up|whipping up)(?= an? | \d)/,
    ),
    'make',
  ],
  [
    anyPhrase(raw`in (?:the )?meantime, meanwhile, on this occasion, for (?:my|his|her) part,
    as (?:always|ever), once (?:more|again)(?=,), exactly(?= as| the same)`),
    '',
  ],
  [
    anyPhrase(raw`thereafter, following (?:that|which),
    (?:when|once|after) (?:that|this|he|she)(?: is|s| has) (?:done|finished|complete)`),
    'then',
  ],
]

/** Turns of phrase that are carried over from other languages. */
const borrowed: Idioms = [
  [/\b(work(?:s|ing)?) like (?!an? |crazy|mad|hell)/, '$1 as '],
  [/\b(?:during|for|through|throughout) (?=all (?:the |this )?week|the (?:whole|entire) week)/, ''],
  [/\b(?:during|throughout) the week$|\ball this week\b/, 'all week'],
  [/\b(?:(?:every|each) weeks?|all the weeks)\b/, 'every week'],
  [/\bfrom now\b(?! on)/, 'from now on'],
  [/\bso long (?=until|till)/, ''],
  [
    /\b(?:same (?:thing )?(?:what|that|than|like)|^like) (?:in )?(?:the )?(?:last|previous|past) (week|time)\b/,
    'same as last $1',
  ],
  [/\b(?:makes?|do|does) (?:the |a )?party\b/, 'carouse'],
  [/(?:,|,? and|,? then) (?:after(?:wards)?|later)\b(?<=\bfirst\b.*)(?! that| which),?/, ' then'],
  [
    /\b(?:accompan(?:y|ies)|joins?|follows?|tags? along with)\b(?= \w+ (?:to|at|in|down) the)/,
    'go with',
  ],
  [/\band after (?=the \d)/, 'then '],
  [/\boption (first|second|third|fourth|fifth)\b/, 'the $1 option'],
]

/** These are put in plain words before numbers are turned into figures. */
export const wordings: Idioms = [...dictated, ...borrowed]

/** Slips, signs and missing commas. */
const typing: Idioms = [
  [/ (?=can i have )(?<=\w \w+ \w+ )(?<!\b(?:how|when|where|why|what|and|so|but|or|then) )/, ', '],
  [
    /(?<=\w)(?<!\b(?:so|im|am|very|no|oh|ah|and|but|not)) (?=(?:sorry|oops|no wait|wait no|no make (?:it|that)|i meant?) \w)/,
    ', ',
  ],
  [/\b(?:my )?apologies\b|\bi apologi[sz]e\b/, 'sorry'],
  [
    anyOf(
      /\b(?:wait,? )?(?:the )?other way a?round(?=,|$)/,
      /\b(?:i )?tell a lie\b/,
      /(?<=oops |sorry )mixed them up/,
    ),
    'i meant',
  ],
  [/(?<=\w,? )who am i kidding$/, 'lol'],
  [/\bwho am i kidding\b/, ', actually,'],
  [/\b(?:is )?switch(?:es|ing) to\b/, 'do'],
  [/(?<!so )\b(?:that|it) should(?: have|ve)? (?:be|been|say|said|read)\b/, ', i meant'],
  [/\b(?:no wait|wait no|actually no|no actually)(?= (?:i|im|s?he|we|thats|its) )/, '$&,'],
  [/\b(?:health|hp|heal)(?= pot)/, 'healing'],
  // A kiss is no count.
  [/(?<=\d|pls|please) x+$/, ''],
  [/\b([a-z]{3,})(?: \1\b){2,}/, '$1'],
  [/(?<=, )(?:just|only) the one$/, 'make that 1'],
  [/^(\d+|x\d+) actually\b/, 'actually $1'],
  [/(?<=\d,? )no(?= x\d)|\bor rather\b/, ', sorry,'],
  [/\b(?:jk|s[iy]ke),? (?=(?:option )?\d+$)/, ', actually '],
  [/(?<=\w) ?= ?(?=\d+ \p{L})/u, ' is '],
  [/(?<=\p{L} )\+(?=\d+\b)/u, 'bonus '],
  [/(?<!\b(?:\w+er|more|less) )\bthan\b/, 'then'],
]

/** Manners, cries and asides, which change no order. */
const asides: Idioms = [
  // These speak of the reply and its dice, and set no terms for the order.
  [
    anyOf(
      /\b(?:not sure |hope |sorry )?if (?:its|im|it is|i am) (?:not )?too late(?: but)?/,
      /\b(?:let me know|lmk|shout|yell|tell me|ping me) if\b[a-z\d ]*/,
      /\b(?:ill|will) (?:roll|send (?:the |my )?(?:dice|rolls)) (?:when|once|after)\b[a-z ]*/,
      /\b(?:can|could) you roll(?: for me| mine| my dice)?$/,
      /\b(?:cant|couldnt) decide(?= so)/,
    ),
    'lol,',
  ],
  [
    anyOf(
      /\banother week\b(?: of)?/,
      /\b(?<=\w )from me$/,
      /\b(?:i )?think its(?= got to| gotta| going to| gonna)/,
      /\b(?:got to|gotta) be(?= the | an? |\d)/,
    ),
    '',
  ],
  [/(?<=, )(?:i |s?he )?(?:wants?|needs?) to (?=keep|save)/, 'because '],
  [
    anyOf(
      /\b(?:on|at) the end$/,
      /\bto (?:finish|round it off|start)(?: with| off)?$/,
      /(?<=\w )if (?:theres|there is) (?:any )?time(?: left(?: over)?)?$/,
    ),
    '',
  ],
  [
    anyOf(
      new RegExp(
        raw`\bif ` +
          oneOf(raw`it aint broke.*, that wasnt clear,
    any(?:one|body)(?:s| is)? (?:needs|asks|wants|cares|asking|looking)\b[a-z ]*, you must know,
    it kills (?:me|him|her), its the last thing.*, you know what i mean, that makes sense`),
      ),
      /\bat (?:long )?last$/,
      /\bas per(?: usual)?$/,
      /\bfor (?:a change|once)\b/,
      /^think(?= ill| im| i )/,
      /\bwhats the worst.*/,
    ),
    'lol',
  ],
  [
    anyOf(/\bmakes (?:the )?(?:more |most )?sense\b[a-z ]*/, /\bthank you (?:very|so) much\b/),
    'lol',
  ],
  [
    new RegExp(
      raw`\bif ` +
        oneOf(raw`possible, poss,
    (?:thats|that is|its) (?:ok|okay|alright|fine|cool|allowed), (?:i|he|she) (?:can|may),
    you (?:dont mind|please|can)`) +
        raw`\b`,
    ),
    'please',
  ],
  [
    anyPhrase(raw`why not, no (?:rush|worries|problem|question|brainer), as planned, of course,
    for now, for me, for sure, in advance, that is all, thats (?:it|all),
    nothing (?:else|fancy), this time, for this week, 1 of each,
    (?:cant|cannot) wait(?: (?:for|to) [a-z ]*)?, looking forward[a-z ]*,
    (?:like|as) always(?=,), what else$, not bad, why the hell not,
    count me in(?: for)?`),
    '',
  ],
  [
    anyOf(
      /\b(?:sounds?|looks?|is|seems|would be|will be) (?:good|great|fine|fun|best|perfect|nice)\b/,
      /(?<!\bit )\bworks *$/,
      /\bit is(?: then)?$/,
    ),
    '',
  ],
  [
    anyOf(
      /\b(?:i am |im )?sorry (?:to (?:say|report)(?: that)?)/,
      /\b(?:i am |im )?(?:happy|pleased|glad|delighted|sad|ashamed) to (?:say|report|announce)(?: that)?/,
      /\bsorry (?:for|about|if im|im|this is) [a-z ]*/,
      /(?<=\b(?:thanks|you|hello|hi|sorry)) again\b/,
    ),
    '',
  ],
  [
    anyOf(
      /\b(?:(?:ill |will )?(?:roll|send (?:the |my )?(?:dice|rolls))|dice|rolls) (?:later|tonight|tomorrow|to follow)\b/,
      /\byou (?:can )?roll *$/,
    ),
    '',
  ],
  [
    anyPhrase(raw`(?:[mb][uw]a|a)?(?:h+[aeio]+){2,}h*, lo+l[ol]*z?, lmf?ao+, gr+, ar+gh*,
    wo+(?:ho+|t)?, whee+, yee+haw, huzzah, hooray, yippee, ba+y?be+y*, damm?n? ?it,
    ffs, smh, teehee, final answer`),
    'lol',
  ],
  [
    anyPhrase(raw`no cap, no lie, no joke, for real, on god, you know the drill,
    (?:its|it is) giving, ooc thats, ie, aka`),
    'lol',
  ],
  [/(?<=\b(?:unti?ll?|till?) (?:i|you) (?:say|tell you|hear) )otherwise\b/, 'stop'],
  [
    anyOf(
      /\b(?:i know )?(?:its not|it is not|it isnt|thats not|not) on (?:the|my|his|her) list\b(?: but (?:i|ive|s?he) (?:have|has|got|knows?) [a-z ]*)?/,
      /\bno idea how\b/,
      /\bmake it happen$/,
      /\b(?:dont|do not) @ me/,
      /\bnever again$/,
      /\b(?:not bad at all|could be worse|not a typo|i swear im not cheating)\b/,
      /\bnot that (?:i|s?he|they) needs? it$/,
      /\b(?:thanks|\w+ing|bloody|stupid|damn) autocorrect$/,
      /\bbefore i forget\b/,
      /\bwhile (?:im|i am) (?:here|at it)\b/,
      /,? ?however (?:long|many \w+) (?:it|that) takes/,
      /\boh (?:no|dear)(?= my| poor|$)(?<=dice\d+ ; oh \w+)/,
      /(?<!\b(?:for|with|to|by|from|is|and|ask) )\bmy (?:friend|dear|man|dude)$/,
      /\b(?:first time (?:ever )?(?:doing|trying)|the sequence matters)\b[a-z ]*/,
    ),
    'lol',
  ],
  [/\b(?:therefore|which means|that is to say)\b/, 'so'],
  [/\bas(?= (?:the|my|our) \w+ (?:is|are|has|have|keeps?|needs?)\b)/, 'because'],
  [/(?<=\w,? )(?=we(?: all)? (?:need|want) (?!an? |\d|to ))/, 'because '],
  [/^(.*\w) after (?:that|those)$/, 'then $1'],
  [/(?<=\w) before that$/, ' first'],
  [/^(?:finish(?: off| up)?|end) with\b/, 'then'],
  // These begin a reason, and set no terms.
  [
    /\b(?:for when|as if(?= \w)|even (?:if|though)|whether(?=.* or not))\b(?:(.*) or not)?/,
    'because$1',
  ],
]

/** Words for work, and numbers, in their everyday senses. */
const otherSenses: Idioms = [
  [
    /\b(?:(?:i|we|s?he)(?:m|s| is| am| are)?|\w+s|\w+ is) (?:only )?(?:down to|left with) (?:my |his |her )?(?:last )?\d+$/,
    'everyday',
  ],
  [/\b(?:do not|dont|never|doesnt|wont|does not) (?:give up|quit)\b(?! on)/, 'persist'],
  [/\b(?:the|our|hi|hey) partys?\b/, 'the group'],
  [
    anyOf(
      /^(?:right|ok|okay|well|so),? back to work$/,
      /\b(?:earn|burn|drink|drinks|booze) (?:it|them)\b/,
    ),
    'everyday',
  ],
  // Words for work have everyday senses too.
  [
    anyOf(
      /\b(?:cant|cannot|can|wont|will|ill|might|may) (?:not )?(?:make|do|come|be(?: there| here| away| [a-z\d ]*late))(?: it)?(?: on| to| for)?(?: this| next| the)? (?:\w+day|session|game)\b/,
      /\b(?:running|working|be(?: a bit| a little)?) late\b/,
      anyPhrase(raw`(?:on|missed|catching) (?:the|a|my) train, ^mines? (?:too|is|was|an?|the same),
    (?<!\b(?:im|is|hes|shes) )(?:at|from|after|by) work, ^work (?:has|is|was),
    (?:send|do|post) mine, earned (?:it|this|that)$, (?:didnt|cant|no|barely) sleep,
    make (?:some|a) (?:noise|mess)`),
    ),
    'everyday',
  ],
  [/(?<=\w)(?<!till?) (?=im at )/, ', '],
  [/\b(?:right now|at the moment|at once|(?<!till? )im at)\b/, 'currently'],
  [/\bi (?:really )?dig (?:it|that|this|the new|your)\b/, 'agreed'],
]

/** How many, who and when. */
const amounts: Idioms = [
  [
    anyOf(
      /\bboth of (?:mine|them|my (?:two|2|lot))\b/,
      /\b(?:the )?(?:2|pair) of them(?= (?:same|go|do|will|car))/,
    ),
    'both',
  ],
  [/\bafter this\b(?! week| session)|\band after(?:wards)?(?= option| \d|,)/, 'then'],
  [/\b(?:for )?the week after$/, 'next week'],
  [/\b(?:a )?pair of(?= (?:\w+ )?(?:boots|shoes|gloves|gauntlets|bracers|greaves|goggles)\b)/, '1'],
  [/(?<=\d) (?:pairs|sheets?|doses?|bottles?|jars?|pieces?|suits?|sets?) of\b/, ''],
  [/\banother batch of\b/, '1 more batch of'],
  [/\b(?:a )?(?:couple|pair)(?: of)?\b/, '2'],
  [/\bhalf a dozen\b/, '6'],
  [/\ba dozen\b/, '12'],
  [/(?<!\b(?:might|may) )\bas well\b/, 'too'],
  [/\bboth (?:of )?(?:my|the) \w+/, 'both'],
  [/\b(?:how|what) about\b(?! the)/, 'maybe'],
  [
    anyOf(
      /\bno changes?(?: from (?:last (?:week|time)|before))?\b/,
      /\brepeat what(?:ever)? \w+ did(?: last (?:week|time)| before)?/,
      /\b(?:same |(?:carry|carries) on |continues? )?as before\b/,
      /\bditto last (?:week|time)\b/,
      /\brun it back\b/,
      /\brinse (?:and|&) repeat\b/,
      /\b(?:keep|keeps|carry on|carries on|continue)(?: doing| with)? (?:what(?:ever)? (?:i|he|she) (?:was|were|am|is) doing|the same)\b/,
    ),
    'same again',
  ],
]

/** Ways to refuse work, or to stop it. */
const refusing: Idioms = [
  [/^(?!(?:it|that|this|they|i|s?he|we|the rest) )([a-z ]+) can wait(?=,)/, 'not $1'],
  [
    /\b(?:im|hes|shes|is) (?:so |totally )?(?:over|done with|sick of|tired of|bored of|fed up (?:with|of))(?= (?:the )?\w+ing\b)/,
    'no more',
  ],
  [
    /\b(?:abandon|(?<!\b(?:a|the) )ditch|halt|cease|call off|gives? up(?: on)?|clear(?= (?:my|the|his|her|\w+s) queue))s?\b/,
    'cancel',
  ],
  [/\b(?:anything|everything|all) (?:but|except|other than)\b/, 'not'],
]

/** Other names for the activities. */
const activities: Idioms = [
  [
    anyOf(
      /\b(?:go|goes|going|off|out) (?:looking|out) for\b/,
      /\b(?:grab|fetch)(?:s|es)?(?= some| more)/,
    ),
    'gather',
  ],
  [
    /\b(?:cook|cooks|cooking|whip|whips|knock|knocks|bang|bangs|churn|churns|crank) (?:up|out)\b/,
    'make',
  ],
  [
    /\b(?:knock|hammer|beat|bang|bash|get|take)(?:s|ing)? (?:the |a few |some )?dents? out(?: of)?\b/,
    'repair',
  ],
  [
    anyPhrase(raw`on the (?:town|lash|razz|piss), night out, pub crawl, bender,
    hit(?:s|ting)? the bars?`),
    'carouse',
  ],
  [
    /\b(?:plays?|playing|sings?|singing|performs?|performing)\b[a-z ]* for (?:coins?|tips|money|change|coppers)\b/,
    'busk',
  ],
  [/\bfor (?:pay|wages)\b/, ''],
  [/\b(?:hit|hits|hitting) the books\b/, 'study'],
  [
    anyOf(
      new RegExp(
        raw`\b(?:get|gets|getting) (?:\w+ly )?` +
          oneOf(raw`drunk, sloshed, hammered, wasted, plastered, smashed, pissed, trashed,
    tipsy, sozzled, blitzed, lit, shitfaced`) +
          raw`\b`,
      ),
      /\bpaint(?:s|ing)? the town(?: red)?/,
    ),
    'carouse',
  ],
  [/\blevel(?:s|l?ing)? up\b/, 'train'],
]

/** Ways to ask for a thing. */
const wishing: Idioms = [
  [
    anyOf(
      /(?<=^\w+s) after(?= an? | \d| some)/,
      /\b(?:is there )?any ?way (?:i|s?he|we) (?:can|could) get\b/,
    ),
    ' want',
  ],
  [
    anyOf(
      /\bon the (?:lookout|hunt) for\b/,
      /\b(?:any chance of(?: getting)?|(?:(?:can|could) you )?(?:source|find) me|(?:wants?|needs?|like|looking|hoping) to (?:buy|purchase|find|obtain|acquire)|looking to get)(?= an? | \d| some)/,
    ),
    'want',
  ],
  [/^((?:an?|\d+) [a-z ]+) (?:needed|wanted|required)$/, 'want $1'],
  [/\b(wants?|needs?) to have(?= an? | \d)/, '$1'],
  [
    anyOf(
      /\b(?:looking|looks|saving(?: up)?) for\b/,
      anyPhrase(raw`could (?:sure |really )?(?:use|do with), (?:get|gets) (?:my|his|her) hands on,
    (?:id|would) (?:really )?love, (?:im|is) after, get me(?! up| to| back),
    (?:looking to )?get hold of, ends? up with`),
    ),
    'want',
  ],
  [/\b(?:look|search|searches|searching|hunt|hunting) for\b/, 'gather'],
]

/** Ways to say "do". */
const ordering: Idioms = [
  [/\bgive me\b(?= (?:option|an? |\d+ \p{L}|the ))|(?<=[.,;] |^)give me(?= [1-46-9]$)/u, 'do'],
  [/\bid better\b/, 'i will'],
  [/\b(?:might|may) as well\b|\bhad better\b/, 'will'],
  [
    anyOf(
      /\b(?:crack|cracks|get|gets|getting|press|presses|push|pushes) on with\b/,
      /\btr(?:y|ies) (?:his|her|my) (?:hand|luck) (?:at|with)\b/,
      /\bgets? (?:to work|started|cracking|going) on\b/,
    ),
    'do',
  ],
  [
    /\bgets? (?:the|that|my|his|her) (\w+(?: \w+)?) (?:sorted|seen to|done)(?: out)?\b/,
    'do the $1',
  ],
  [/\b(?:leave|keep) (\w+) on(?= option| \d| \w+ing)/, '$1 do'],
  [/\b(?:sends?|sending) (?!mine)(\w+) (?:out |off )?(?:for|after)\b/, '$1 do'],
  [
    anyOf(
      /\b(?:go|goes|going|try|opt|opts|down|up|in|vote) (?:for|with(?! \w+ (?:to|for|at|in) ))\b/,
      /\bstick(?:s|ing)? (?:with|to)\b/,
      /\b(?:carry|carries|carrying) on with\b/,
      /\bkeeps? at\b(?= the .* (?:until|till?)\b)/,
    ),
    'do',
  ],
  [
    /\b(?:wants?|needs?|like|love|plans?|planning|intends?|hop(?:e|es|ing)|decided|has|have|got|time) to\b/,
    'will',
  ],
  [
    anyOf(
      /\b(?:ill|will|lets|shell|hell|can|can i) (?:have|pick)\b/,
      /\b(?:i|she|he) picks?(?: the)?(?= (?:option|number|#|\d+$))/,
    ),
    'do',
  ],
  [/\b(?:work|works|working|focus|focuses|focusing|crack|cracking) on\b/, 'do'],
  [/\block(?:s|ing|ed)? (?:it |me )?in\b(?: for| on)?/, 'do'],
  [/\b(?:request|beg|ask|crave)s? (?:leave|permission) to\b/, 'will'],
  [/\b(?:points? (?:at|to)|taps?|circles?|ticks?|feeling|fancy|door)(?= option| \d+$)/, 'do'],
  [
    anyOf(
      /\b(?:have|has|take|takes) (?:a|another) (?:go|crack|stab|shot) at\b/,
      /\bmy (?:pick|choice|vote) is\b/,
    ),
    'do',
  ],
  [/\b(?:picks?|picking) up (?=an? |some )/, 'do '],
  [
    /\b(?:heads?|goes|go|off) to the (?:forge|smithy|lab|workshop|cauldron|anvil)(?: and\b| to\b|$)/,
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

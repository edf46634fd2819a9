// Other ways to say what the reader knows, with the plain words that are read in their place.

/** What phones make of words. */
export const shortenings: ReadonlyMap<string, string> = new Map(
  `wk:week wks:weeks u:you ur:your b4:before tmrw:tomorrow tmr:tomorrow prob:probably
  probs:probably prolly:probably mayb:maybe mby:maybe thn:then n:and nd:and adn:and teh:the rn:currently atm:currently
  abt:about w:with wo:without nxt:next tryna:will bc:because cba:everyday`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
)

export const idioms: readonly [RegExp, string][] = [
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
    /\bsorry (?:for|about|if im|im|this is) [a-z ]*|(?<=\b(?:thanks|you|hello|hi|sorry)) again\b/g,
    '',
  ],
  [
    /\b(?:(?:ill |will )?(?:roll|send (?:the |my )?(?:dice|rolls))|dice|rolls) (?:later|tonight|tomorrow|to follow)\b|\byou (?:can )?roll *$/g,
    '',
  ],
  [/\bafter this\b(?! week| session)|\band after(?:wards)?(?= option| \d|,)/g, 'then'],
  [/(?<=\p{L} )\+(?=\d+\b)/gu, 'bonus '],
  [/\b(wants?|needs?) to have(?= an? | \d)/g, '$1'],
  [/\b(?:the|our|hi|hey) partys?\b/g, 'the group'],
  [/\b(?:for )?the week after$/, 'next week'],
  [/\b(?:go|goes|going|off|out) (?:looking|out) for\b/g, 'gather'],
  [
    /\b(?:go|goes|going|try|opt|opts|down|up|in|vote) (?:for|with)\b|\bstick(?:s|ing)? (?:with|to)\b/g,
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
  [
    /\b(?:cook|cooks|cooking|whip|whips|knock|knocks|bang|bangs|churn|churns|crank) (?:up|out)\b/g,
    'make',
  ],
  [/\b(?:on the town|night out|pub crawl|bender)\b/g, 'carouse'],
  [/\b(?:hit|hits|hitting) the books\b/g, 'research'],
  [
    /\b(?:looking|looks|saving(?: up)?) for\b|\b(?:could (?:really )?(?:use|do with)|(?:get|gets) (?:my|his|her) hands on|(?:id|would) love|(?:im|is) after|get me(?! up| to| back)|get hold of|ends? up with)\b/g,
    'want',
  ],
  [/\b(?:look|search|searches|searching|hunt|hunting) for\b/g, 'gather'],
  [/\b(?:a )?(?:couple|pair)(?: of)?\b/g, '2'],
  [/\bhalf a dozen\b/g, '6'],
  [/\ba dozen\b/g, '12'],
  [/\bas well\b/g, 'too'],
  [
    /\b(?:(?:[mb][uw]a|a)?(?:h+[aeio]+){2,}h*|lo+l[ol]*z?|lmf?ao+|gr+|ar+gh*|wo+(?:ho+|t)?|whee+|yee+haw|huzzah|hooray|yippee|ba+y?be+y*|damm?n? ?it|ffs|smh|teehee|final answer)\b/g,
    'lol',
  ],
  [
    /\b(?:no cap|no lie|no joke|for real|on god|you know the drill|(?:its|it is) giving|ooc thats|ie|aka)\b/g,
    'lol',
  ],
  [/\block(?:s|ing|ed)? (?:it |me )?in\b(?: for| on)?/g, 'do'],
  [
    /\b(?:get|gets|getting) (?:\w+ly )?(?:sloshed|hammered|wasted|plastered|smashed|pissed|trashed|tipsy|sozzled|blitzed|lit|shitfaced)\b|\bpaint(?:s|ing)? the town(?: red)?/g,
    'carouse',
  ],
  [/\b(?:request|beg|ask|crave)s? (?:leave|permission) to\b/g, 'will'],
  [/(?<=\b(?:unti?ll?|till?) (?:i|you) (?:say|tell you|hear) )otherwise\b/g, 'stop'],
  [
    /\b(?:im|hes|shes|is) (?:so |totally )?(?:over|done with|sick of|tired of|bored of|fed up (?:with|of))(?= (?:the )?\w+ing\b)/g,
    'no more',
  ],
  [/^(?:right|ok|okay|well|so),? back to work$|\b(?:earn|burn) it\b/g, 'everyday'],
  // Words for work have everyday senses too.
  [
    /\b(?:cant|cannot|can|wont|will|ill|might|may) (?:not )?(?:make|do|come|be(?: there| here| away| [a-z\d ]*late))(?: it)?(?: on| to| for)?(?: this| next| the)? (?:\w+day|session|game)\b|\b(?:running|working|be(?: a bit| a little)?) late\b|\b(?:(?:on|missed|catching) (?:the|a|my) train|(?<!\b(?:im|is|hes|shes) )(?:at|from|after|by) work|^work (?:has|is|was)|(?:send|do|post) mine|earned (?:it|this|that)$|(?:didnt|cant|no|barely) sleep|make (?:some|a) (?:noise|mess))\b/g,
    'everyday',
  ],
  // These begin a reason, and set no terms.
  [
    /\b(?:for when|as if(?= \w)|even (?:if|though)|whether(?=.* or not))\b(?:(.*) or not)?/g,
    'because$1',
  ],
  [/\bboth (?:of )?(?:my|the) \w+/g, 'both'],
  [/\b(?:points? (?:at|to)|taps?|circles?|ticks?|feeling|fancy|door)(?= option| \d+$)/g, 'do'],
  [
    /\b(?:abandon|ditch|halt|cease|call off|gives? up(?: on)?|clear(?= (?:my|the|his|her|\w+s) queue))s?\b/g,
    'cancel',
  ],
  [
    /\b(?:have|has|take|takes) (?:a|another) (?:go|crack|stab|shot) at\b|\bmy (?:pick|choice|vote) is\b/g,
    'do',
  ],
  [/\b(?:right now|at the moment|im at)\b/g, 'currently'],
  [/\blevel(?:s|l?ing)? up\b/g, 'train'],
  [/\b(?:how|what) about\b(?! the)/g, 'maybe'],
  [/\b(?:picks?|picking) up (?=an? |some )/g, 'do '],
  [
    /\b(?:heads?|goes|go|off) to the (?:forge|smithy|lab|workshop|cauldron|anvil)(?: and\b| to\b|$)/g,
    '',
  ],
  [/\b(?:anything|everything|all) (?:but|except|other than)\b/g, 'not'],
  [/\bi dig (?:it|that|this)\b/g, 'agreed'],
  [/(?<!\b(?:rather|more|less|fewer|better|other) )\b(?:than|thne|tehn)\b/g, 'then'],
  [/\b(?:saem|smae|sme)\b/g, 'same'],
  [/\b(?:agian|agin|agan|aigan)\b/g, 'again'],
  [/\b(?:unitl|untli|utnil)\b/g, 'until'],
  [
    /\bno changes?\b|\b(?:same |(?:carry|carries) on |continues? )?as before\b|\bditto last (?:week|time)\b|\brun it back\b|\brinse (?:and|&) repeat\b|\b(?:keep|keeps|carry on|carries on|continue)(?: doing| with)? (?:what(?:ever)? (?:i|he|she) (?:was|were|am|is) doing|the same)\b/g,
    'same again',
  ],
]

import { fold } from './fold'
import { textOf, type Cell, type SpreadsheetKind } from './grid'
import { isSecretLabel } from './secrets'

/** The roles that a column can have in each kind of sheet. */
export const COLUMN_ROLES = {
  stock: [
    'owner',
    'name',
    'quantity',
    'unit',
    'kind',
    'spoils',
    'source',
    'note',
    'secret',
    'powers',
    'ownerIs',
    'data',
    'price',
    'worth',
    'character',
    'item',
    'total',
    'ignore',
  ],
  books: ['title', 'owner', 'subject', 'note', 'secret', 'ignore'],
  characters: ['name', 'player', 'ruleSet', 'value', 'ignore'],
} as const satisfies Record<SpreadsheetKind, readonly string[]>

export type Role = (typeof COLUMN_ROLES)[SpreadsheetKind][number]

/** The roles that several columns may share. */
export const REPEATABLE: readonly Role[] = [
  'character',
  'item',
  'value',
  'note',
  'secret',
  'price',
  'data',
  'ignore',
]

const CHARACTER = 'character,char,pc,hero,adventurer,charakter,figur,held,personnage,personaje'
const PLAYER = 'player,played by,spieler,joueur,jugador'
/** The words for an owner, with commas between them. */
export const OWNER =
  'owner,owned by,belongs to,holder,held by,carried by,carrier,keeper,bearer,wielder,claimed by,assigned to,given to,who has it,possession,attuned to,who,whose,besitzer,eigentumer,wer,' +
  `proprietaire,porteur,propietario,dueno,${CHARACTER},person,member,${PLAYER}`
const NAME = 'name,nom,nombre'
const NOTE =
  'note,comment,remark,notiz,notizen,bemerkung,bemerkungen,kommentar,remarque,commentaire,nota,comentario,detail'
// Whoever holds a thing knows these. A column that is not known to be as harmless is kept secret.
const PLAIN_TO_SEE =
  'condition,location,where,stored in,container,equipped,damage,range,ac,color,colour,size,appearance'
/** The words for a total, with commas between them. */
export const TOTAL =
  'total,grand total,subtotal,sub total,sum,summe,gesamt,gesamtsumme,insgesamt,zwischensumme,somme,sous total,suma,totales,totaux'

// Within a role the better word comes first; in a header of several words the earlier role wins.
const HEADERS: Record<SpreadsheetKind, [Role, string][]> = {
  stock: [
    [
      'ignore',
      'weight,wt,lb,id,level,lvl,xp,hp,class,race,page,date,session,bulk,slot,encumbrance,image,icon,link,url,gewicht,poids,peso',
    ],
    ['worth', 'total value,total price,total cost,total worth,total gp,value total,gesamtwert'],
    ['price', 'price,unit price,cost,value,worth,preis,wert,prix,valeur,precio,valor'],
    [
      'quantity',
      'quantity,qty,quant,qnty,amount,amt,count,how many,menge,anzahl,stuck,stuckzahl,quantite,qte,cantidad,cant,in stock,on hand,stock,bestand,units,pieces,pcs,doses,number,num,no,#',
    ],
    ['unit', 'unit,einheit,unite,unidad'],
    ['kind', 'kind,type,category,art,typ,kategorie,categorie,tipo,categoria'],
    [
      'spoils',
      'spoils,spoils on,expires,expiry,expiration,expiry date,expiration date,best before,use by,haltbar bis,verfall,peremption,caducidad,caduca',
    ],
    [
      'source',
      'source,origin,from,found,found at,found in,herkunft,quelle,fundort,origine,provenance,origen,fuente',
    ],
    ['secret', 'secret,gm only,dm only,geheimnis,secreto'],
    ['powers', 'powers'],
    ['note', `${NOTE},${PLAIN_TO_SEE}`],
    ['owner', OWNER],
    [
      'name',
      `item,ingredient,material,component,reagent,object,thing,what,goods,product,resource,loot,treasure,gear,equipment,inventory,herb,currency,denomination,gegenstand,gegenstande,zutat,zutaten,artikel,objet,article,objeto,articulo,ingrediente,${NAME},bezeichnung,description,beschreibung,descripcion`,
    ],
    ['total', TOTAL],
  ],
  books: [
    ['subject', 'subject,topic,field,category,thema,fach,sujet,tema,materia'],
    ['note', `${NOTE},description`],
    ['owner', `${OWNER},library,bibliothek,bibliotheque,biblioteca`],
    ['title', `title,titel,titre,titulo,book,tome,buch,livre,libro,${NAME},item`],
  ],
  characters: [
    ['player', PLAYER],
    [
      'ruleSet',
      'rule set,ruleset,rules,system,game,regelwerk,regeln,systeme,regles,sistema,reglas',
    ],
    ['name', `${CHARACTER},character name,${NAME}`],
  ],
}

interface HeaderMatch {
  role: Role
  /** Lower is better. */
  rank: number
  exact: boolean
}

const known = new Map(
  Object.entries(HEADERS).map(([kind, roles]) => [
    kind,
    new Map(
      roles
        .flatMap(([role, words]) => words.split(',').map((word) => [word, role] as const))
        .map(([word, role], rank) => [word, { role, rank }]),
    ),
  ]),
)

export function matchHeader(
  cell: Cell | undefined,
  kind: SpreadsheetKind,
): HeaderMatch | undefined {
  const find = (word: string): Omit<HeaderMatch, 'exact'> | undefined =>
    known.get(kind)?.get(word) ?? known.get(kind)?.get(word.replace(/s$/, ''))
  const label = fold(
    textOf(cell)
      .slice(0, 60)
      .replace(/[([].*/, ''),
  )
  const whole = find(label)
  // "Notes (GM only)" and "True name" are no notes and no name.
  if (kind !== 'characters' && isSecretLabel(textOf(cell)))
    return { role: 'secret', rank: 0, exact: whole !== undefined || label.split(' ').some(find) }
  if (whole) return { ...whole, exact: true }
  const words = label.split(' ').map(find)
  // "Item name" is a header; "Aldric the Hero" is a character and "Hero points" a sheet value.
  const isPhrase = kind === 'characters' ? words.every(Boolean) : words.length === 2 || words[0]
  const [best] = words.filter((word) => word !== undefined).sort((a, b) => a.rank - b.rank)
  if (!isPhrase || !best) return undefined
  const exact = words.every(Boolean)
  const isTotal = best.role !== 'ignore' && words.some((word) => word?.role === 'total')
  const total = best.role === 'price' ? 'worth' : 'total'
  return { role: isTotal ? total : best.role, rank: best.rank + (exact ? 0.5 : 1000), exact }
}

export function isBareName(cell: Cell | undefined): boolean {
  return NAME.split(',').includes(fold(textOf(cell)))
}

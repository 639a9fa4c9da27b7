# The people close to the user. "Wife's birthday" and the like need no entry: the matcher composes them.

marital_status:
  rule: supersede
  en: [civil status, marriage status, married, is married, whether I am married, am I married,
    relationship status, marital status code, married or single, single or married, whether I am single,
    marital state, marital situation, whether I am single or married, am I single, family status, civil state,
    conjugal status, wedded status, whether I am married or single, whether I have a spouse,
    am I married or single, matrimonial status, married status, partnership status, marital]
  es: [estado civil, situación sentimental]
  de: [Familienstand, Beziehungsstatus]
  fr: [état civil, situation familiale, situation matrimoniale, statut marital, situation de famille]
  pt: [estado civil]
  it: [stato civile]

spouse_name:
  rule: supersede
  fades: false
  en: [wife's name, husband's name, who I am married to, married to, person I am married to, who I married,
    marriage partner, who I wed, married partner, husband or wife, wife or husband,
    name of the person I married, wedded partner]
  es: [cónyuge, nombre del cónyuge]
  de: [Ehepartner, Name des Ehepartners]
  fr: [conjoint, nom du conjoint]
  pt: [cônjuge, nome do cônjuge]
  it: [coniuge, nome del coniuge]

partner_name:
  rule: supersede
  fades: false
  en: [significant other, who I am dating]
  es: [nombre de mi pareja]
  de: [Name des Partners]
  fr: [nom du partenaire]
  pt: [nome do parceiro]
  it: [nome del partner]

wedding_anniversary:
  rule: supersede
  type: date
  fades: false
  en: [anniversary, wedding date, marriage date, wedding day, marriage anniversary, when I got married,
    when did I get married, date married, day I got married, when I married, date I got married, marriage day,
    day I married, date we married, when I was married, when I wed, when I tied the knot, married on,
    married since, nuptial date]
  es: [aniversario de boda, fecha de boda, aniversario de bodas]
  de: [Hochzeitstag, Hochzeitsdatum]
  fr: [anniversaire de mariage, date de mariage]
  pt: [aniversário de casamento, data do casamento]
  it: [anniversario di matrimonio, data del matrimonio]

mother_name:
  rule: supersede
  fades: false
  en: [mom's name, mother's first name]
  es: [nombre de mi madre]
  de: [Name der Mutter]
  fr: [nom de ma mère, prénom de ma mère]
  pt: [nome da mãe]
  it: [nome della madre]

father_name:
  rule: supersede
  fades: false
  en: [dad's name, father's first name]
  es: [nombre de mi padre]
  de: [Name des Vaters]
  fr: [nom de mon père, prénom de mon père]
  pt: [nome do pai]
  it: [nome del padre]

parent_name:
  rule: coexist
  fades: false
  en: [parents]
  es: [nombres de mis padres]
  de: [Namen der Eltern]
  fr: [noms des parents]
  pt: [nomes dos pais]
  it: [nomi dei genitori]

child_name:
  rule: coexist
  fades: false
  en: [children, kids' names, names of my sons and daughters]
  es: [nombres de mis hijos]
  de: [Namen der Kinder]
  fr: [prénoms des enfants]
  pt: [nomes dos filhos]
  it: [nomi dei figli]

son_name:
  rule: coexist
  fades: false
  en: [sons]
  es: [nombre de mi hijo]
  de: [Name des Sohnes]
  fr: [prénom de mon fils]
  pt: [nome do filho]
  it: [nome del figlio]

daughter_name:
  rule: coexist
  fades: false
  en: [daughters]
  es: [nombre de mi hija]
  de: [Name der Tochter]
  fr: [prénom de ma fille]
  pt: [nome da filha]
  it: [nome della figlia]

number_of_children:
  rule: supersede
  type: number
  en: [how many kids I have, child count, how many kids, children total, total children, children quantity,
    number of sons and daughters, amount of children]
  es: [número de hijos, cuántos hijos tengo]
  de: [Anzahl der Kinder, Kinderzahl]
  fr: [nombre d'enfants]
  pt: [número de filhos]
  it: [numero di figli]

children_ages:
  rule: coexist
  en: [ages of children, how old my kids are]
  es: [edades de mis hijos]
  de: [Alter der Kinder]
  fr: [âge des enfants]
  pt: [idade dos filhos]
  it: [età dei figli]

sibling_name:
  rule: coexist
  fades: false
  en: [siblings, brothers and sisters]
  es: [nombres de mis hermanos]
  de: [Namen der Geschwister]
  fr: [frères et sœurs]
  pt: [nomes dos irmãos]
  it: [fratelli e sorelle]

sister_name:
  rule: coexist
  fades: false
  en: [sisters]
  es: [nombre de mi hermana]
  de: [Name der Schwester]
  fr: [prénom de ma sœur]
  pt: [nome da irmã]
  it: [nome della sorella]

brother_name:
  rule: coexist
  fades: false
  en: [brothers]
  es: [nombre de mi hermano]
  de: [Name des Bruders]
  fr: [prénom de mon frère]
  pt: [nome do irmão]
  it: [nome del fratello]

number_of_siblings:
  rule: supersede
  type: number
  en: [how many siblings I have, number of brothers and sisters, total siblings]
  es: [número de hermanos]
  de: [Anzahl der Geschwister]
  fr: [nombre de frères et sœurs]
  pt: [número de irmãos]
  it: [numero di fratelli]

grandmother_name:
  rule: coexist
  fades: false
  en: [grandma]
  es: [nombre de mi abuela]
  de: [Name der Oma]
  fr: [prénom de ma grand-mère]
  pt: [nome da minha avó]
  it: [nome della nonna]

grandfather_name:
  rule: coexist
  fades: false
  en: [grandpa]
  es: [nombre de mi abuelo]
  de: [Name des Opas]
  fr: [prénom de mon grand-père]
  pt: [nome do vovô]
  it: [nome del nonno]

grandchild_name:
  rule: coexist
  fades: false
  en: [grandchildren]
  es: [nombres de mis nietos]
  de: [Namen der Enkel]
  fr: [prénoms des petits-enfants]
  pt: [nomes dos netos]
  it: [nomi dei nipotini]

aunt_name:
  rule: coexist
  fades: false
  en: [aunts]
  es: [nombre de mi tía]
  de: [Name der Tante]
  fr: [prénom de ma tante]
  pt: [nome da tia]
  it: [nome della zia]

uncle_name:
  rule: coexist
  fades: false
  en: [uncles]
  es: [nombre de mi tío]
  de: [Name des Onkels]
  fr: [prénom de mon oncle]
  pt: [nome do tio]
  it: [nome dello zio]

cousin_name:
  rule: coexist
  fades: false
  en: [cousins]
  es: [nombres de mis primos]
  de: [Name des Cousins]
  fr: [prénoms des cousins]
  pt: [nomes dos primos]
  it: [nomi dei cugini]

niece_name:
  rule: coexist
  fades: false
  en: [nieces]
  es: [nombre de mi sobrina]
  de: [Name der Nichte]
  fr: [prénom de ma nièce]
  pt: [nome da sobrinha]
  it: [nome della nipote femmina]

nephew_name:
  rule: coexist
  fades: false
  en: [nephews]
  es: [nombre de mi sobrino]
  de: [Name des Neffen]
  fr: [prénom de mon neveu]
  pt: [nome do sobrinho]
  it: [nome del nipote maschio]

family_member:
  rule: coexist
  fades: false
  en: [family, relatives]
  es: [familiares, miembros de la familia]
  de: [Familienmitglieder, Verwandte]
  fr: [membres de la famille]
  pt: [membros da família]
  it: [membri della famiglia]

dependent:
  rule: coexist
  en: [dependants, people who depend on me]
  es: [personas a cargo]
  de: [Unterhaltsberechtigte]
  fr: [personnes à charge]
  pt: [dependentes]
  it: [persone a carico]

best_friend:
  rule: supersede
  en: [bff]
  es: [mejor amigo]
  de: [bester Freund]
  fr: [meilleur ami]
  pt: [melhor amigo]
  it: [migliore amico]

friend:
  rule: coexist
  en: [close friends]
  es: [amigos]
  de: [Freunde]
  fr: [amis]
  pt: [meus amigos]
  it: [amici]

babysitter:
  rule: coexist
  en: [nanny, childminder, who watches the kids]
  es: [niñera, canguro]
  de: [Kindermädchen, Tagesmutter]
  fr: [nounou]
  pt: [babá]
  it: [tata, bambinaia]

daycare:
  rule: supersede
  en: [childcare, childcare provider, nursery]
  es: [guardería]
  de: [Kita, Kinderkrippe]
  fr: [garderie]
  pt: [infantário]
  it: [asilo nido]

important_date:
  rule: coexist
  fades: false
  en: [key dates, special dates, dates to remember, significant dates]
  es: [fechas importantes]
  de: [wichtige Termine]
  fr: [dates importantes]
  pt: [datas importantes]
  it: [date importanti]

gift_idea:
  rule: coexist
  en: [present ideas]
  es: [ideas de regalo]
  de: [Geschenkideen]
  fr: [idées cadeaux]
  pt: [ideias de presente]
  it: [idee regalo]

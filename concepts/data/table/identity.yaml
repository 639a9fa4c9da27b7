# Who the user is.

name:
  rule: supersede
  fades: false
  en: [full name, complete name, first and last name, whole name, real name, name and surname,
    what I am called, who I am, what I am named, fn, cn, common name, formatted name, name formatted,
    name full, first and last names, given and family name, name in full, how I am called, entire name,
    first name and last name, person name, full personal name, name I was given in full, human name]
  es: [nombre, nombre completo, nombre y apellidos, cómo me llamo]
  de: [Name, vollständiger Name, voller Name, Vor- und Nachname, wie ich heiße, wie heiße ich]
  fr: [nom, nom complet, nom et prénom, comment je m'appelle]
  pt: [nome, nome completo, como me chamo]
  it: [nome, nome completo, nome e cognome, come mi chiamo]

first_name:
  rule: supersede
  fades: false
  en: [given name, name first, name given, name given name, given names, first given name, first nm,
    front name, name I was given, baptismal name]
  es: [nombre de pila, primer nombre]
  de: [Vorname]
  fr: [prénom]
  pt: [primeiro nome, nome próprio, prenome]
  it: [nome di battesimo, primo nome]

last_name:
  rule: supersede
  fades: false
  en: [surname, family name, name last, name family, name family name, sn, surname name, last nm,
    patronymic surname, family surname]
  es: [apellido, apellidos]
  de: [Nachname, Familienname, Zuname]
  fr: [nom de famille]
  pt: [sobrenome, apelido de família, último nome]
  it: [cognome]

middle_name:
  rule: supersede
  fades: false
  en: [additional name, name middle, name middle name, second given name, mid name, middle nm,
    name between first and last, middle given name]
  es: [segundo nombre]
  de: [zweiter Vorname, Zweitname, Mittelname]
  fr: [deuxième prénom, second prénom]
  pt: [nome do meio, segundo nome]
  it: [secondo nome]

legal_name:
  rule: supersede
  fades: false
  en: [official name, full legal name, name on passport]
  es: [nombre legal]
  de: [amtlicher Name, bürgerlicher Name]
  fr: [nom légal, nom officiel]
  pt: [nome legal, nome civil]
  it: [nome legale]

maiden_name:
  rule: immutable
  en: [birth name, name at birth, birth surname, nee, name before marriage, last name before marriage,
    last name at birth, name before I married, premarital name, unmarried name, surname before I got married]
  es: [apellido de soltera]
  de: [Geburtsname, Mädchenname]
  fr: [nom de jeune fille, nom de naissance]
  pt: [nome de solteira]
  it: [cognome da nubile]

nickname:
  rule: coexist
  en: [nick, moniker, alternate name, what my friends call me, what people call me, aka, also known as, alias,
    short name, informal name, what friends call me, what everyone calls me, what my family calls me,
    familiar name, pet name for me, casual name, byname, what my mates call me, name my friends use,
    name my friends call me, what my buddies call me, informal moniker, preferred nickname]
  es: [apodo, sobrenombre, mote]
  de: [Spitzname, Kosename]
  fr: [surnom, sobriquet]
  pt: [apelido, alcunha]
  it: [soprannome, nomignolo]

preferred_name:
  rule: supersede
  fades: false
  en: [name I go by, goes by, what I go by, what to call me, call me, what I like to be called,
    what I prefer to be called, what I want to be called, how to address me, how I like to be addressed,
    preferred first name, chosen name, address me as, what should you call me, name I prefer,
    name I like to go by, what name to use, how I want to be addressed, how I prefer to be addressed,
    how I would like to be addressed, what I would like to be called, name to call me,
    how should you address me, preferred form of address, name I like to be called, name I want to be called,
    name I prefer to be called, name to use, name to address me by, name to use for me,
    what you should call me, go by name, call name, addressed as, how to call me by name, name I answer to,
    what I wish to be called, name I use]
  es: [nombre preferido, cómo llamarme]
  de: [bevorzugter Name, Rufname]
  fr: [nom d'usage, prénom usuel]
  pt: [nome preferido, nome social]
  it: [nome preferito]

display_name:
  rule: supersede
  en: [profile name, public name]
  es: [nombre para mostrar]
  de: [Anzeigename]
  fr: [nom d'affichage]
  pt: [nome de exibição]
  it: [nome visualizzato]

honorific:
  rule: supersede
  en: [honorific prefix, salutation, name prefix, courtesy title, honorific title, form of address, mr or ms,
    mr ms or dr, title prefix, social title, whether I am mr ms or dr, salutation title]
  es: [tratamiento]
  de: [Anrede]
  fr: [civilité]
  pt: [forma de tratamento]
  it: [titolo di cortesia]

name_suffix:
  rule: supersede
  en: [honorific suffix, post nominal letters]
  es: [sufijo del nombre]
  de: [Namenszusatz]
  fr: [suffixe du nom]
  pt: [sufixo do nome]
  it: [suffisso del nome]

name_pronunciation:
  rule: supersede
  fades: false
  en: [how to pronounce my name, how to say my name, phonetic name, how my name is pronounced]
  es: [pronunciación del nombre]
  de: [Aussprache des Namens]
  fr: [prononciation du nom]
  pt: [pronúncia do nome]
  it: [pronuncia del nome]

initials:
  rule: supersede
  en: [name initials]
  es: [iniciales]
  de: [Initialen]
  fr: [initiales]
  pt: [iniciais]
  it: [iniziali]

birthday:
  rule: immutable
  type: date
  en: [date of birth, DOB, birthdate, day of birth, when I was born, born, what day I was born,
    date I was born, full date of birth, the day of my birth, when I celebrate my birthday,
    date when I was born, what date I was born on, natal day, born date, day I came into the world]
  es: [cumpleaños, fecha de nacimiento, cumple, fecha de cumpleaños, cuándo nací]
  de: [Geburtstag, Geburtsdatum, geboren am, wann ich geboren wurde, wann bin ich geboren]
  fr: [anniversaire, date de naissance, date d'anniversaire, quand je suis né]
  pt: [aniversário, data de nascimento, data de aniversário, quando nasci]
  it: [compleanno, data di nascita, quando sono nato]

birth_year:
  rule: immutable
  type: date
  en: [year of birth, yob, year born, what year I was born, birthday year, born year]
  es: [año de nacimiento]
  de: [Geburtsjahr, Jahrgang]
  fr: [année de naissance]
  pt: [ano de nascimento]
  it: [anno di nascita]

birth_month:
  rule: immutable
  en: [month of birth, birthday month, what month I was born]
  es: [mes de nacimiento]
  de: [Geburtsmonat]
  fr: [mois de naissance]
  pt: [mês de nascimento]
  it: [mese di nascita]

birth_time:
  rule: immutable
  type: time
  en: [time of birth, what time I was born]
  es: [hora de nacimiento]
  de: [Geburtszeit, Geburtsuhrzeit]
  fr: [heure de naissance]
  pt: [hora de nascimento]
  it: [ora di nascita]

birthplace:
  rule: immutable
  type: place
  en: [place of birth, where I was born, born in, city of birth, town of birth, city I was born in,
    place I was born, town I was born in, born at, birth town, where my birth took place, native birthplace,
    born city, born place, birth locality, where I came into the world, natal city]
  es: [lugar de nacimiento, ciudad de nacimiento, dónde nací]
  de: [Geburtsort, Geburtsstadt, wo ich geboren wurde, wo ich geboren bin]
  fr: [lieu de naissance, ville de naissance, où je suis né]
  pt: [local de nascimento, lugar de nascimento, naturalidade, onde nasci]
  it: [luogo di nascita, città di nascita, dove sono nato]

birth_country:
  rule: immutable
  en: [country of birth, country I was born in]
  es: [país de nacimiento]
  de: [Geburtsland]
  fr: [pays de naissance]
  pt: [país de nascimento]
  it: [paese di nascita]

hometown:
  rule: supersede
  type: place
  fades: false
  en: [home town, where I grew up, where did I grow up, where I am from, where I come from, town I grew up in,
    city I grew up in, where I was raised, place of origin, city of origin, native town, native place,
    where I am originally from, native city, origin city, childhood town, place I grew up in,
    where I spent my childhood, where I was brought up, home village, childhood hometown, town I come from,
    town I am from, city I am from, city I come from, town I was raised in, city I was raised in,
    town of origin, where I hail from, originally from, grew up in, childhood city,
    where I was raised as a child, home town city]
  es: [ciudad natal, pueblo natal, de dónde soy]
  de: [Heimatstadt, Heimatort, woher ich komme]
  fr: [ville natale, ville d'origine, d'où je viens]
  pt: [cidade natal, terra natal]
  it: [città natale, città d'origine]

home_country:
  rule: supersede
  fades: false
  en: [country of origin, native country, homeland, country I am from, country I come from]
  es: [país de origen]
  de: [Heimatland, Herkunftsland]
  fr: [pays d'origine]
  pt: [país de origem]
  it: [paese d'origine]

age:
  rule: supersede
  type: quantity
  en: [how old I am, age in years, years old, age years, years of age, how many years old I am, how old,
    years alive, how many years I have lived, present age]
  es: [edad, cuántos años tengo]
  de: [Alter, Lebensalter, wie alt ich bin, wie alt bin ich]
  fr: [âge, quel âge j'ai]
  pt: [idade, quantos anos tenho]
  it: [età, quanti anni ho]

gender:
  rule: supersede
  fades: false
  en: [gender identity, sex, what I identify as, sex or gender, which gender I am, male or female,
    gender I identify as, how I identify, gender code, administrative gender, gender type, sex gender,
    gender sex, whether I am male or female, man or woman, identified gender]
  es: [género, sexo, identidad de género]
  de: [Geschlecht, Geschlechtsidentität]
  fr: [sexe, identité de genre]
  pt: [gênero, sexo]
  it: [sesso, identità di genere]

sex_at_birth:
  rule: immutable
  en: [birth sex, biological sex, sex assigned at birth, assigned sex]
  es: [sexo biológico]
  de: [biologisches Geschlecht]
  fr: [sexe à la naissance]
  pt: [sexo de nascimento]
  it: [sesso alla nascita]

pronouns:
  rule: supersede
  fades: false
  en: [preferred pronouns, gender pronouns, preferred gender pronouns, pronouns I go by,
    what pronouns I prefer, pronouns to use, how to refer to me, pronoun set, which pronouns to use,
    what pronouns to use for me, pronouns to use for me, third person pronouns, he she or they]
  es: [pronombres]
  de: [Pronomen]
  fr: [pronoms]
  pt: [pronomes]
  it: [pronomi]

sexual_orientation:
  rule: supersede
  fades: false
  en: [sexuality]
  es: [orientación sexual]
  de: [sexuelle Orientierung]
  fr: [orientation sexuelle]
  pt: [orientação sexual]
  it: [orientamento sessuale]

nationality:
  rule: coexist
  fades: false
  en: [citizenship, country of citizenship, citizen of, country I am a citizen of, nationality country,
    citizenship country, which country I am a citizen of, citizenship held, country whose citizen I am,
    national of, where I am a citizen, where I hold citizenship, country I hold citizenship in]
  es: [nacionalidad, ciudadanía]
  de: [Nationalität, Staatsangehörigkeit, Staatsbürgerschaft]
  fr: [nationalité, citoyenneté]
  pt: [nacionalidade, cidadania]
  it: [nazionalità, cittadinanza]

ethnicity:
  rule: coexist
  fades: false
  en: [ethnic background, ethnic origin, ethnic group, heritage, ancestry]
  es: [etnia, origen étnico]
  de: [Ethnie, ethnische Herkunft]
  fr: [origine ethnique, ethnie]
  pt: [etnia, origem étnica]
  it: [etnia, origine etnica]

native_language:
  rule: coexist
  fades: false
  en: [mother tongue, native tongue, first language, language I grew up speaking,
    language I grew up with, language I was raised with, language I learned first, language I spoke first,
    birth language, native speech, language I was brought up with, language I speak natively,
    native speaker of, language I learned as a child, cradle tongue, language I was raised speaking]
  es: [lengua materna, idioma materno, idioma nativo, lengua nativa]
  de: [Muttersprache, Erstsprache]
  fr: [langue maternelle, langue natale]
  pt: [língua materna, língua nativa, idioma nativo]
  it: [lingua madre, madrelingua, lingua materna]

second_language:
  rule: coexist
  en: [foreign languages, other languages]
  es: [segundo idioma, segunda lengua]
  de: [Zweitsprache, Fremdsprachen]
  fr: [deuxième langue, langues étrangères]
  pt: [segunda língua]
  it: [seconda lingua, lingue straniere]

languages_spoken:
  rule: coexist
  en: [spoken languages, languages I speak, languages I know, known languages, languages known,
    knows language, languages I can speak, speaks, fluent languages, languages I am fluent in,
    language skills, what I speak, languages spoken written or signed, languages I understand,
    languages I speak fluently, fluent in, known spoken languages, languages I can converse in,
    languages I can talk in, tongues I speak, languages fluent in, spoken tongues,
    languages I am able to speak, languages understood, speaks languages]
  es: [idiomas hablados, idiomas que hablo, lenguas habladas]
  de: [gesprochene Sprachen, Sprachkenntnisse, Sprachen die ich spreche]
  fr: [langues parlées, langues que je parle]
  pt: [idiomas falados, línguas faladas, idiomas que falo]
  it: [lingue parlate, lingue conosciute, lingue che parlo]

religion:
  rule: supersede
  fades: false
  en: [faith, religious affiliation, religious beliefs, religion I practice, religious faith, denomination,
    religious denomination, religious belief system, creed, what I believe in, religious views,
    religious background, religious identity, spiritual beliefs, faith tradition, religious persuasion,
    religious tradition, religious preference, belief system, religious orientation, religious conviction,
    spiritual affiliation, faith affiliation]
  es: [religión, fe, creencias religiosas]
  de: [Religion, Konfession, Glaube, Religionszugehörigkeit]
  fr: [religion, confession religieuse]
  pt: [religião]
  it: [religione, fede, credo religioso]

political_views:
  rule: supersede
  en: [politics, political leaning, political affiliation, political orientation, political beliefs,
    political stance, political opinions, political ideology, how I lean politically]
  es: [ideología política, orientación política]
  de: [politische Einstellung]
  fr: [opinions politiques, orientation politique]
  pt: [posição política]
  it: [orientamento politico]

zodiac_sign:
  rule: immutable
  en: [star sign, astrological sign, sun sign, zodiac, horoscope sign, astrology sign, birth sign, astro sign,
    sign of the zodiac, western zodiac sign, zodiac symbol, sign I was born under]
  es: [signo del zodiaco, signo zodiacal]
  de: [Sternzeichen, Tierkreiszeichen]
  fr: [signe astrologique, signe du zodiaque]
  pt: [signo, signo do zodíaco]
  it: [segno zodiacale]

personality_type:
  rule: supersede
  en: [mbti, mbti type, myers briggs, myers briggs type]
  es: [tipo de personalidad]
  de: [Persönlichkeitstyp]
  fr: [type de personnalité]
  pt: [tipo de personalidade]
  it: [tipo di personalità]

personality_traits:
  rule: coexist
  en: [personality, traits, character traits]
  es: [personalidad, rasgos de personalidad]
  de: [Persönlichkeit, Charaktereigenschaften]
  fr: [personnalité, traits de caractère]
  pt: [personalidade]
  it: [personalità]

core_values:
  rule: coexist
  en: [personal values, life values, what I value]
  es: [valores personales]
  de: [Werte, Wertvorstellungen]
  fr: [valeurs personnelles]
  pt: [valores pessoais]
  it: [valori personali]

bio:
  rule: supersede
  en: [biography, about me, short bio, self description, profile summary]
  es: [biografía, sobre mí]
  de: [Biografie, über mich]
  fr: [biographie, à propos de moi]
  pt: [biografia, sobre mim]
  it: [biografia, chi sono]

profile_picture:
  rule: supersede
  type: exact
  en: [picture, avatar, avatar url, profile photo url, photo url, profile image, profile image url, image,
    avatar image]
  es: [foto de perfil]
  de: [Profilbild]
  fr: [photo de profil]
  pt: [foto de perfil]
  it: [foto profilo, immagine del profilo]

national_id:
  rule: supersede
  type: code
  fades: false
  en: [national id number, national identity number, identity card number, id card number, government id,
    id card]
  es: [DNI, número de DNI, documento de identidad]
  de: [Personalausweisnummer, Ausweisnummer]
  fr: [numéro de carte d'identité]
  pt: [número de identidade, RG]
  it: [numero carta d'identità]

social_security_number:
  rule: supersede
  type: code
  fades: false
  en: [SSN, social security, social security no, ss number, soc sec number, social security id,
    social sec number]
  es: [número de seguridad social]
  de: [Sozialversicherungsnummer]
  fr: [numéro de sécurité sociale]
  pt: [número de segurança social]
  it: [numero di previdenza sociale]

military_service:
  rule: supersede
  en: [veteran status, military status]
  es: [servicio militar]
  de: [Wehrdienst]
  fr: [service militaire]
  pt: [serviço militar]
  it: [servizio militare]

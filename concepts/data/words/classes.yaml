# English words by the part they play in a key. Words are singular, and in the form synonyms.yaml gives them.
# The roles, which own facts, are in ../roles.yaml.

# Known by their names, as roles are: "bank name" is "bank".
institutions: >-
  employer company organization bank school university college gym hospital clinic pharmacy airline hotel restaurant
  cafe bar church club team department provider daycare kindergarten supermarket library city town country state
  neighborhood street airport brand book movie song band artist author actor singer show podcast game project
  medication app browser editor agency union charity bakery salon store station league studio
  venue course class gallery museum theater cinema beach park trail resort campus faculty institute institution
  academy nursery preschool county province region district suburb village island drug supplement insurer lender
  broker startup tool software service product plan shelter parish temple mosque synagogue spa pub pool choir
  primary_school allergy hobby timezone currency sport dish conference event profession occupation
  religion diet industry major instrument

# Nouns that name an aspect of something else: "size of my ring" is "ring size".
aspects: >-
  name nickname number count date day time year month hour age size color type brand model make version level
  status style format length height weight width depth address location city town country state region zip code
  password pin username email phone birthday birthplace anniversary price cost fee amount balance budget limit rate
  frequency duration schedule routine goal plan provider company id url link handle account title role position
  language currency unit method mode means field area line place point flavor genre breed species gender
  allergy dosage deadline start end expiry score grade rank temperature speed distance capacity preference list
  order history source cause reason purpose topic subject material shape category class tone origin value
  job occupation employer school hobby diet nationality religion timezone medication salary detail combination
  spot room floor seat team experience degree certificate policy key contact pronoun website mileage
# Things that are preferred rather than favorite. The two words are one term; this only chooses how it is shown.
settings: >-
  time date format method style level length temperature frequency mode size unit provider setting option channel
  speed duration address email phone type version schedule notification hour layout width height
# Where in life something belongs: "email work" is "work email".
contexts: work home office business billing shipping school

# Words that turn a fact into another fact. No match may leave one unaccounted for.
times: previous next future new last first second third original childhood temporary planned dream ideal
polarities: not no never non without favorite liked disliked least_favorite least worst best avoid
# Adjectives that keep their place in front when a phrase is turned round.
adjectives: >-
  favorite liked disliked least_favorite previous next future new last first second third original temporary primary
  personal default daily weekly monthly annual average max min total ideal dream full secondary backup
  current usual known gross net
# Dropped wherever they stand.
fillers: the my our current usual really actually also
# Dropped when what remains is a concept: "primary email", "allergy list".
weak_modifiers: >-
  primary personal default own regular exact known general specific stated self reported basic info detail profile
  demographic contact_info setting user actual overall
weak_heads: >-
  info detail value list note data string str text setting choice owned used summary description iso
# Dropped only after a concept that is measured: "rent amount" is the rent, but "commute minutes" is no commute mode.
measures: amount usd eur gbp cm centimeter kg lb lbs km mile inch ft minute
# What programs keep a person's facts in: "metadata.timezone", "user_data/city".
containers: >-
  profile memory memories facts fact metadata meta attributes attrs properties props traits data context config
  info details demographics human me self

# Verbs that can end a question about someone else: "where my wife works".
verbs: >-
  live work born study go attend like love prefer dislike hate drive speak eat drink take use wear have own play
  allergic weigh earn wake sleep read watch listen support teach stay grew do from call not
# Verbs that add nothing to their object: "the bank I use" is "bank".
light_verbs: >-
  have own use wear take go attend play got follow see subscribe subscribed belong hold practice buy drive ride keep
  get carry do run drink using taking wearing attending driving following seeing on with enrolled registered
# Nouns that even a light verb changes: "the position I play" is no position at work.
changed_by_verbs: >-
  tablet city town country state location street language time food day team company organization position role title
  weight height age name number address level region area
# After these a preposition is part of the verb: "check in time".
phrasal_verbs: check move log sign clock opt plug drop carry add walk sleep dine lie

# Words that are alike only in some phrases, as `word in the table:stand-in:stand-in`. One counts only when the rest of
# the key spells out a name in the table, and the embedding proposes that concept.
alike_heads: >-
  routine:regimen:regime:ritual provider:carrier:operator:company app:tool:software:platform:program
  condition:problem:issue:concern need:requirement restriction:requirement:constraint:limitation method:mode:means
  goal:ambition:aspiration history:background size:measurement username:handle level:proficiency language:tongue
  city:town genre:type:style:category
alike_modifiers: >-
  favorite:top:best:beloved home:residential:residence work:professional:employment:workplace response:answer:reply
  health:medical:healthcare medical:health travel:trip:vacation:holiday workout:training:fitness:gym
  university:college college:university car:auto:motor phone:mobile book:reading music:musical movie:cinema
  food:diet communication:conversation:chat
# Aspects that programs put first: "size_shoe". With others the order matters: "team sport", "language app".
labels: size color name number date time type level address url id username password pin status length format count

# Words ending in s that are not plurals, or mean something else without it.
not_plurals: >-
  glasses sunglasses pants shorts jeans trousers news series species diabetes savings earnings arms goods means
  windows customs sales tights clothes herpes measles pilates christmas is was has does his its as us yes gas
  always sometimes plus minus ios macos os aws gps sms dns lens canvas alias bias atlas chaos kudos thanks
  ins lbs mars lucas texas paris ms mrs vs cs ds ps hs bs abuelos
irregular_plurals: >-
  children:child grandchildren:grandchild stepchildren:stepchild godchildren:godchild people:person men:man
  women:woman feet:foot teeth:tooth mice:mouse wives:wife knives:knife shelves:shelf diagnoses:diagnosis
  movies:movie cookies:cookie calories:calorie smoothies:smoothie hoodies:hoodie goes:go shoes:shoe

# Real words and names that the spelling dictionary lacks, and that must not be repaired into others.
extra_words: >-
  github gitlab linkedin youtube tiktok whatsapp paypal instagram facebook snapchat pinterest reddit tumblr flickr
  grindr discord twitch telegram mastodon bluesky spotify netflix strava duolingo peloton goodreads letterboxd
  playstation xbox nintendo iphone ipad macbook airbnb venmo revolut zoom slack skype notion figma jira trello
  kubernetes postgres javascript typescript golang docker terraform linux ubuntu android chatgpt wifi bluetooth
  password passcode username checkin checkout login bedtime weekend weekday workout barcode smartwatch sunscreen
  toothpaste toothbrush skincare haircut hairstyle lipstick backpack dishwasher doorbell mailbox notebook
  houseplant motorcycle skateboard snowboard surfboard pickleball kombucha matcha sourdough emoji anime manga
  podcast playlist webcam router vpn sudoku wordle minecraft fortnite pokemon crossfit ebike todo stat init

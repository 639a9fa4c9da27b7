# Who somebody is. docs/extractor.md describes the heads and the patterns.

be: |
  <age> on {birthday:<date>}
  {age:<age>} (years/year old | yo | years of age | years young)
  {age:<age>} ($ | with | next/this month/year/week) !(@number | percent) !(: <number>) !(, <number> !years)
  {age:<number> months/weeks} old
  turning {age "turning *":<age>} (on {birthday:<date>} | $ | in/next/this/soon/tomorrow)
  in my {age "in their *":[early/mid/late] (twenties/thirties/forties/fifties/sixties/seventies/20s/30s/40s/50s/60s/70s/80s)}
  [%a] {age:<age_and_sex>}
  (%a family/household of {household_size:<number>}) [in {home:%a [<number> bedroom/bed] <np:dwelling>}]
  %a {age:<aged>} [man/woman/guy/girl/male/female/boy] [{occupation:%job} | {employment_status:<np:student>}] [from {hometown:%somewhere}]
  {height:<height>} [tall]
  {weight:<weight>} !(overweight/over/under/down/up/heavier/lighter/away)
  {pronouns:<pronouns>}
  [%a] {gender:woman/man/female/male/nonbinary/non-binary/transgender | trans [man/woman]} $
  {sexual_orientation:gay/bisexual/lesbian/queer/asexual/pansexual} $
  {dominant_hand:left/right handed | left-handed/right-handed | %a lefty/leftie/southpaw}
  {marital_status:married/engaged} to {spouse's_name:<name>}
  {marital_status:married/divorced/widowed/engaged/separated/single} ($ | !!at | with/for/again | %years) [%years]
  %a {marital_status:widow/widower/newlywed}
  {marital_status:in a/an [long distance | long-distance | open/committed/polyamorous/serious] relationship}
  %a {city:<city>} resident/local
  [%a] [proud] {family:single mom/mum/dad/mother/father/parent} [of/to/with {number_of_children:<number> [<np:child>]}]
  [%a | the] [proud/busy/working] (mom/mum/dad/mother/father/parent) of/to ({number_of_children:<number> [<np:child>]} | {family:[%a] [@afflicted] (<np:child> | <aged>)})
  [%a] {family:[new/first-time] (mom/mum/dad/mother/father/grandma/grandmother/grandpa/grandfather/grandparent)} $
  {family:an only child | a twin | the oldest/youngest/eldest/middle [child] of <number>}
  {pregnancy_status:[<number> weeks/months] pregnant} [with twins]
  {pregnancy_status:expecting (a baby | twins | my/our @ordinal)}
  due [in/on] {baby_due_date:<date> | @month} $
  [originally] from {hometown:%somewhere} [originally]
  born and raised in {hometown:%somewhere}
  %a {hometown:<city> | @region} native/girl/boy
  %a native {native_language:@language} speaker
  fluent in {languages_spoken:@language}+
  bilingual [in] {languages_spoken:@language}+
  [%a] [practicing/practising/devout/observant] {religion:@religion} $
  {nationality:[half] @nationality [@nationality]} ($ | living/by/originally)
  %a {nationality:@nationality | us/uk} citizen/national
  {ethnicity:@ethnicity} $
  %a {zodiac_sign:aries/taurus/gemini/leo/virgo/libra/scorpio/sagittarius/capricorn/aquarius/pisces} $
  %a {personality_type:introvert/extrovert/intj/intp/infj/infp/enfp/entp/entj/enfj/istj/isfj} $
  %a {chronotype:night owl | morning person | early bird/riser}
  %a {military_service:[army/navy/military] veteran}
  [%a] [size] {shoe_size:[uk/us/eu] <number> [wide/narrow]} in shoes/boots/sneakers/trainers
  %a {shoe_size:[size] <number> wide/narrow}
  [%a] size {clothing_size:<number> | small/medium/large/xl/xs/xxl} $
  [blood type] {blood_type:<blood>} $
  called/named {name:<called>} $
  {name:<name>} ($ | !!(from/nice)) [from {hometown:%somewhere}]

did:be: |
  born (on {birthday:<date>} | in {birth_year:<year>} | {birthday:<date>})
  born and raised in {hometown:%somewhere}
  born in {birthplace:%somewhere} [in {birth_year:<year>}]
  raised in {hometown:%somewhere}
has:be: |
  {marital_status:married/divorced/single/widowed/engaged} (%years | $ | <number> years)
did:grow: up [on a farm] in/near/outside {hometown:%somewhere}
come: "[originally] from {hometown:%somewhere}"
did:turn: "{age:<age>} ($ | years | last/this/in/on/today/yesterday/recently) !(degrees)"
turn ing:turn: "[{age \"turning *\":<age>}] on {birthday:<date>}"
did:get: |
  {marital_status:married/engaged} !to
  {marital_status "divorced":{-wife's_name "all":{-husband's_name "all":{-spouse's_name "all":divorced | a divorce}}}}
did:break: |
  up with my {-girlfriend's_name "all":girlfriend/gf}
  up with my {-boyfriend's_name "all":boyfriend/bf}
  up with my {-partner's_name "all":partner}
go: by {preferred_name:<called>} !<np>
use: "{pronouns:<pronouns>}"
speak can:speak: "[fluent/some/native/basic | a little | a bit of | <number> languages [,/:/;]] {languages_spoken:[fluent/some] @language}+"
weigh: "[about/around] {weight:<weight> | <number> $}"
wear take: |
  [%a] [size] {shoe_size:[uk/us/eu] <number> [wide]} [in] shoe/shoes/boots/sneakers/trainers
  [%a] size {clothing_size:<number> | small/medium/large/xl/xs/xxl}

have: |
  {number_of_children:<number> kids/children} [named/called/,/: {child's_name:<name>}+]
  {family:%count [<aged>] <np:child>}+ !(shower/monitor)
  {family:%count <np:sibling>}+
  {family:%count <np:grandchild>}+
  {number_of_children "none":no kids/children}
  {family:no siblings}
  {family:%a <aged>}+ ($ | at home | in the house)
  {family:%a baby/newborn} on the way
  {custody:(the/my kids/children/boys/girls (every other/second week/weekend | on weekends | half the week/time)) | (full/sole/shared/joint custody)}
  {marital_status "married, has *":a wife/husband}
  {marital_status "in a relationship, has *":a girlfriend/boyfriend/partner/fiance/fiancee} $
  [%a] pet {pet:<np>}
  {pet:(<number> | a couple [of] | several | a few) <np:animal>}+ [named/called/,/: {pet's_name:<name>}+]
  [%a] {pet:[<aged>] <np:animal>}+ !(named/called) !(for/in the oven/freezer/fridge) !(for dinner/lunch)
  [long/short] {hair_color:@hair_color} hair
  {eye_color:blue/green/brown/hazel/grey} eyes
  {home:%a (farm/ranch/cabin/cottage/condo | [<number> bedroom/bed | small/big/little/tiny] (house/apartment/flat))} !<np>
  [dual] {nationality:@nationality}+ citizenship/passport
hold: "[both/dual] [%a] {nationality:@nationality}+ passport/passports/citizenship"
own keep did:adopt did:rescue raise: |
  [%a] pet {pet:<np>}
  [%a] {pet:[<number> | %a] [<aged>] <np:animal>}+ !(named/called)
not:have: "[any] {children \"none\":kids/children} $"
did:have: "{family:a baby [boy/girl] | twins} ($ | last/in/this)"
did:die did:pass: |
  {-role "all":{status "passed away":[away]}} ($ | <number> | last/in/on/this/yesterday/today/recently/a)

did:leave did:move did:quit: |
  {-role "all":[on] us | out} ($ | last/in/on/this/to/for/yesterday/today)

_described: |
  [little/new] {age:<aged>}
_after_person: |
  (, | \() {age:<age>} (, | \) | . | <end>)
  \( {nickname:<proper>} \)
  and i {-role "all":[just/have] (broke/split up | got divorced | divorced | separated)}
  [,] who/he/she goes by {nickname:<called>}
  [,] (we/i/everyone/everybody call/calls him/her) {nickname:<called>}

_clause: |
  [please | you can | just | everyone/everybody/people/friends | my friends | most people] [just] call/calls me {preferred_name:<called>} ($ | from/instead/not/for) !(a/an)
  (everyone/everybody/people/friends | most people) [just] (says/say | knows/know me as) {preferred_name:<name>} $
  {pet:<number> <np:animal>} , (one/two/a | and)
  home is {city:<city>} $
  [the] (name 's/is | names) {name:<called>} $
  {spouse's_name:<name>} and i (have been | are | got) married
  <start> {age:<age>} and (i | %a %job | married/single)
  this is {name:<name>} (here | speaking | again)
  at {age:<age>} [years old] , (i/is/am/should/can/what/how/do)
  {age:<age_and_sex>} ($ | with)
  {age:<age>} , [%a] {occupation:%job} $
  pronouns [are/:] {pronouns:<pronouns>}
  mine is/are {likes:@thing | [the] <proper>}+ $
  (having grown | growing) up in {hometown:%somewhere} , i
  born (and raised | and bred) in {hometown:%somewhere}
  born in {birth_year:<year>} (, | . | so)
  {marital_status:single} and (loving/happy/ready)
  originally from {hometown:%somewhere}
  {marital_status:married/divorced/widowed} (%years | <number> years | last year | with <number>)
  the {family:twins/triplets} are/have
  the {family:kids/baby} is/are {children's_age:<number> [and <number> | months/weeks]} $
  neither of us (eats/eat {dietary_restriction "no *":<np:food>}+ | drinks/drink {alcohol_use "does not drink alcohol":()} $ | drives/drive {car "does not drive":()} $)
_anywhere: |
  [a/an] ({diet:@diet} | {medical_condition:@afflicted} | {occupation:%job}) like me
  i/me \( {age:<age_and_sex>} \)

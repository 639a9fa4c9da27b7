# Patterns that rules use as %name, and those that the code uses. Each line is one alternative.

# A fragment drops its article: "34, nurse, always tired".
a: a/an | <start>
det: a/an/the/my/our/his/her/their/some
count: <number> | a/an | a couple [of] | several | a few | a pair of | many | lots of | a lot of
regularly: |
  every/each/most [other | second | single] (day/morning/evening/night/week/weekend/weekday/month/year/summer/winter | @weekday | mornings/evenings/days/nights)
  (once | twice | <number> [or/to <number>] times/days/nights/mornings/evenings | 2x/3x/4x/5x | a few times) a/per/each week/month/day
  [on] [the] (mondays/tuesdays/wednesdays/thursdays/fridays/saturdays/sundays/weekends/weekdays/weeknights)
  on @weekday mornings/evenings/nights/afternoons
  for fun | in my free/spare time | as a hobby | to relax/unwind
often: "%regularly | daily/weekly/regularly/nightly/competitively/religiously/everyday | a lot | all the time"
years: |
  for [about/over/almost/nearly/like | the past/last] (<number> | a/an | many) years/months/year/decades/decade [now]
  since (<year> | @month | college/childhood/school/birth)

# People.
role_modifier: |
  little/big/older/younger/elder/eldest/oldest/youngest/baby/twin/new/lovely/dear/elderly/teenage/adult/only/current/good
  own/rescue/senior/beautiful/wonderful/sweet/middle/newborn/pet/indoor/regular/close/old/first/second/black/orange/grey/kid
  <aged>
  !@function_word !@breed <any> !!@breed
role_modifiers: |
  %role_modifier %role_modifier !(friend/boss/manager/doctor/dentist/landlord/roommate/therapist)
  !(old/first/second !dog/cat/son/daughter/child) %role_modifier
  ()
owning: |
  my/our | (the/his/her) %role_modifiers (@provider | wife/hubby/missus) (is (<proper> | <name>) | and i | ['s] name is)
  a new @provider [,] <name>
said_name: called/named {name:<called>}
naming: |
  [,] [who is | whose name is] %said_name
  's name is {name:<called>}
  [, | ;] (his/her | whose) name is {name:<called>}
  is [now] %said_name
  is [now] {name:<name>} !'s !@preposition !(is/was)
  is [now] {name:<name>} at/from/on/over
  's <capital> {name:<name>} (,/./; | at/on | <phone> | <end>)
  {name:<name>} !('s @thing)
  for me , {name:<name>}
  ,/;/: {name:<name>} (,/;/./? | \! | \) | \( | from/at/on | <phone> | <email> | <end>)
  \( {name:<name>} (\) | ,)
provider_naming: |
  %naming
  is [now] {name:<org>} (, | . | on/at | <end>)
pet_naming: |
  %naming
  [,] {name:<proper>} ($ | is/has/was/keeps/'s/loves/hates/gets/will/does)
bare_naming: |
  's name is {name:<called>}
  is [now] [called/named] {name:<name>} !'s ($ | <phone>)
  's <capital> {name:<name>} (,/. | <phone> | <end>)
  [:] {name:<name>} (is/has/was/just | <phone> | ,)
is_named: is [now | called] <capital> <name> ($ | <phone>)
pronoun_naming: name is {name:<called>} | is called/named {name:<called>}
is_my: is [now] my/our | is the !!((baby/youngest/oldest/eldest) $) | , my/our | \( my/our | ; my/our

acquired: |
  (i/we [@adverb] [have] [@adverb] | ^ [@adverb] !have !own) have/own/got/adopted/rescued/hired/found

# Statements.
self_description: |
  as someone/somebody who is
  [speaking] as !(someone/somebody) !(a/an <np> , i want .. [..] so that) !(a/an <np:workplace>)
  being [@adverb]
  newly/recently/happily/currently !!(married/divorced/single/retired/widowed/unemployed/vegan/vegetarian/pregnant)
having: with | having | as (someone/somebody | a person) (with | who has)
after_self_description: |
  [,] i/we/my !(would/could/might)
  , !(you/your/please | @request | what would/do you | how would/do you | can/could you)
  (is/has/makes/means/gives/leaves | can) .. me/my/i
  at <age>
  .. [,] i/we !(would/could/might/will)
  what/which/how/where/can/should/is/are [..] i/we/me/my
  . | \! | ; | and/but/so/with | for/since/in/at/this/next .. (,/. | and)
needs_no_subject: |
  [just/recently/finally/also/really/absolutely/still/currently/officially] (love/hate/enjoy/adore/prefer/am/been/live
    | moved/relocated/quit/started/joined/adopted/bought/sold/got/gave/took/stopped/switched/turned/grew/retired/graduated
    | broke/sprained/finished/cancelled/canceled/left/signed/landed/became/lived/worked | work at/for/as/from
    | went/gone/given/taken/picked/dropped/learned/rolled/twisted/burnt/burned/tore/upgraded | have not | never learned/eat/drink
    | do not (eat/drink/drive/smoke | have/own a/an/any) | go by | wear a/an/size
    | retired/married/divorced/diagnosed/born/raised/promoted | can not stand/eat | used to | no longer | have been | have a/an/two/three | never liked)
needs_no_my: |
  [new/current/home/work] (house/flat/apartment/place/address/office/phone/laptop/car/rent/commute/birthday/job/height | blood type | shoe size) is/'s
and_also: |
  [,] and/but [also/still/now/currently/recently]
  , [also/recently/currently]
  with
  ()
copula: |
  is/are/'s [now/still/actually/definitely/probably/currently/called]
  (has/have | 's) (to be | got to be | always been | changed to | gone up to)
  would [have to] be
  :/=
favorite: |
  [absolute/all-time | all time] [least] (favorite | go-to | go to) [kind/type of] [<np>]
liking: <liked> | @pastime !<np>
likes: |
  [to] [all [kinds/types/sorts of] | all things | anything/everything [with] | a good | both | really/very | me some | most | the color]
    {likes:@pastime $ | <activity> | %liking}+
job: "[full-time/part-time | full/part time] !(@not_a_job) !(<has:not_a_job>) <np:job> | stay at home mom/mum/dad/parent/mother/father | @ordinal grade teacher"
employer: |
  [the] {employer:<org>} !('s <np>) !(a/an)
  %a {employer:<np:workplace>} called/named {employer:<org>}
  {employer:%a [<code>] <np:workplace>}
  the {employer:<np:workplace>}
town: |
  [downtown/central/north/south/east/west/rural/sunny/upstate/northern/southern/eastern/western] <city>
area: "[the] [rural/upstate/northern/southern/eastern/western/central/north/south/sunny] @region !'s !<np>"
home: |
  [the] !(@city) {location:%area}
  [the city of | the suburbs of | the outskirts of | a suburb of | a [small/little] town/village called] {city:%town}
  [the] {location:%area}
somewhere: "%town | %area"
car: |
  [<year>] [@color | old/used] @car_make [@car_model | <model>] [@model_word]
  [<year> | <number>] [@color] @car_model
phone: "@phone [<code>] [@model_word] [@model_word] !(app/apps/case/charger/art)"
computer: "[<year> | <code>] @computer [@model_word] [<code>] !(and cheese | app/address)"
drug: "@drug [[,] <dose> | <number> !!(once/twice/daily | a day)] !(prescription/allergy)"
condition: |
  type <number> diabetes
  [severe/mild/chronic/bad/terrible] @condition [disease/syndrome/disorder] !<np>
  <np:condition>
gear: |
  {car:%car} !<np>
  {phone_model:%phone}
  {laptop:%computer}
  {camera:@camera <code> [@model_word]}
  {device:@gadget [@model_word] [<code>]} !<np>
tool: |
  {code_editor:@editor}
  {operating_system:@operating_system [<code>]}
  {programming_language:@programming_language} !<np>
  {programming_language:<capital> go/r/c} !<np> !(to/on/for/out/back/ahead)
  {tools:@software} !<np>

# Standing instructions.
order: "[please | can/could/would you [please] | i want/need you to | i would like you to | you can/should] [just/always/only/never | do not [ever]] @order_verb"
instruction: |
  @standing [,/:] (%order | no | i want/prefer | i would like | stop | @unit_system | @style | @manner) !(me <called> $)
  [please | can/could you [please] | i want/need you to | i would like you to | remember to | make sure to/you] (always | never | do not ever) @order_verb !(me <called> $) !(up/never/been)
  (whenever | when | if | any/every time | anytime) (you [ever] @order_verb | i [ever] ask/say/paste/send/share/request/mention | giving/writing/answering/explaining/suggesting) .. [,] [..] !(can/could) %order
  %order .. [..] @standing
  [please] keep/make [all] [of] [your/the] @answers [really/very/as] (@manner | under/to/below | in)
  [please] (stop | quit | no more | enough with [the] | cut [out] the | drop the | lose the) [@ordering] [so many/much | the] @style
  [please | can/could/would you [please]] stop/quit @ordering
  [please] (give me | put) the answer first
  [please] do not use/give/add/include/send [me] [any] @style (with me | ever | in your | when you)
  no @style [or @style] [,] (ever | in your | with me)
  i [really/much/always] (prefer/like/want | would prefer) [my/your] (@manner [,/and] [@manner] @answers | @answers (@manner | in/to/with/without/that/as) | it straight/blunt)
  i [really/much/always] prefer [to use] (@style | @unit_system)
  i [really] (hate/dislike | do not like/want | can not stand) (@style | @manner @answers | it when you)
  [please] @order_verb .. @unit_system [units] .. [,] (always | with me | ever | not @unit_system)
  [please] (use | stick to | default to) (metric/imperial | british/american/uk/us/canadian/australian english/spelling) !(for/in/to/on)
  i would rather (have/get @manner @answers | you @order_verb)
  [please] (be | you can be) [more] @manner with me
  [please] (skip/spare/drop | spare me) the @style
  [please] (talk/speak/reply/respond/write/answer) to me (in @language | like/as)
  @order_verb .. (whenever | every time | any time) you/i
  no [more] @style [please] $
  i do not want/need/like .. in your @answers
  no need to (be <any> | @order_verb ..) with me
  [%order] .. in (everything/anything/whatever you | all [of] your @answers)
  (rule/rules [for you] | one rule | standing order/instruction) : (%order | no | <np>)
  no (meetings/calls/appointments/flights) before/after/on .. (for me | ever)
  [please] only book/schedule/suggest/recommend me
  [please] do not (suggest/recommend/mention | bring up) .. (again/ever | to me | or any of that)
  [please] sign (my | off my) (letters/emails/messages)
  [please] keep my .. messages/emails/posts (@manner | lowercase)
after_instruction: |
  ?/; | \!
  . !<number>
  [,] (and now | now | so what/how | anyway | thanks | ok/okay ?)
  , (what/how/why/where/who/which | can/could you | i/it am/is/have/do/can/know/hate)

# Contact details and places.
detail: "[new/only/work/home/office/mobile/cell/personal/direct] (number/phone/cell/mobile/email/e-mail/landline/tel/line/office/contact/whatsapp) [number/address/phone] [now]"
to_detail: |
  ['s | '] [now | for me] [,/;/: | \( | and] [his/her/their/the/whose] [%detail] [is/: | is now | changed to] [at/on] [:]
  (can be reached | is reachable | is) at/on
  (has | got | has/'s [finally/just] got) a %detail [,/:/;]
  ['s/has] changed his/her/their %detail [again] (to | [,/;/:] (it is | its))
  from .. ,
  at <org> [,/:] [%detail] [is]
  or
place: |
  my/our [new] (home/office/work/house/flat/apartment/place/address) ..
  (my/our | the) [new] {name:[<name> 's] <np:venue>} (is [located/now] at/on | 's address is | address is | is | at | :/,) {address:<address>}
  [my/our] {name:(<name> | @kin) 's <np:venue>} (is [at] | at | :/,) {address:<address>}
  !(i/we) {name:<org>} (is [located] at | at/on | ,/:/; | \() {address:<address>}
  (at/found/to/tried) [a/this] [great/little/nice/lovely/new] [<np>] @venue called/named {name:<proper>} [(at/on/,) {address:<address>}]

household: "{living_situation \"lives with *\":(my/our/his/her | %count) [<np:kin> | <np:animal>] (<np:kin> | <np:animal>) [and [my/our | %count] (<np:kin> | <np:animal>)] | roommates/flatmates/housemates}"

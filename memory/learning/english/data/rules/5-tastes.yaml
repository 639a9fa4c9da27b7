# Likes, dislikes and pastimes.

like love enjoy adore prefer dig has:love has:enjoy: |
  (it/that/this/you/how/when/what/them/him/her)
  to (play/watch/eat/drink/read | listen to) [the] {likes:%liking}+
  (playing/watching/eating/drinking | listening to) [the] {likes:%liking}+
  %likes
prefer need: "[%a | the] {seat_preference:window/aisle} (seat/seats | $)"
hate dislike cannot:abide detest despise loathe not:like not:enjoy cannot:stand cannot:bear never:like: |
  (it/that/this/you/how/when/what/them/him/her | to say/ask/admit/be/bother/break/tell)
  [the taste/smell/texture of | all | most | any] {dislikes:%liking}+
  [to] {dislikes:<activity>}+
not:care: "[much] for {dislikes:%liking}+"
not:be: |
  [%a] [big/huge] (fan of | into | keen on | fond of | big on) {dislikes:%liking | <activity>}+
  %a [big/huge] {dislikes:@thing} fan/person
be has:be: |
  %a [big/huge/massive/lifelong/die-hard/diehard/avid/great] (fan/lover of | sucker for) {likes:[the] <proper> | %liking | <activity>}+
  [more of | such | a bit of] %a [big/huge/massive/lifelong/die-hard/diehard/avid/total] {likes:<before_fan>} (fan/lover/nerd/geek/buff/enthusiast/addict/junkie/supporter/fanatic/person)
  [big/more] (into | obsessed with | passionate about | crazy/mad about | addicted to | fond of | keen on | big on | hooked on | fascinated by) {likes:%liking | <activity>}+
  interested in {interest:@thing | @subject}+ $
  %a [avid/keen/big/amateur/competitive/serious/casual/beginner/huge] {hobby:<np:hobbyist>}
  %a (avid/keen/amateur/hobby/hobbyist) {hobby:<np>}
  (in/on) (%a | the/my) {hobby:<np:band>}
  %a member of [%det] {membership:<org> | <np:group>}
play ing:play has:play: |
  [the | a lot of | some | lots of] {instrument:<np:instrument>}+ !(today)
  [a lot of | some | lots of] {hobby:<np:sport> | <np:game> | @sport | @game}+
  {hobby:<proper>} ($ | %often | on/with)
  in %a {hobby:<np:group>}
do practice practise take ing:take go did:take did:start did:get did:pick compete coach: |
  [up/into/in] [a lot of | some | lots of] {hobby:<np:pastime> | @pastime | @instrument}+ (lessons/classes | $ | instead | %often | %years | last/this/in/on/at/to/with/recently/a)
  [%a] {hobby:(@pastime | @language | @instrument) lessons/classes/class}
  [a lot of | some] {volunteering:charity/volunteer work}
collect: "{hobby \"collecting *\":<np>}+"
grow: "[my/our own] {hobby \"growing *\":<np:food> | herbs/orchids/roses/succulents}+"
knit crochet sew quilt paint draw sketch bake garden fish hunt hike camp surf ski snowboard skate swim jog cycle climb kayak sail row dance sing meditate golf brew run lift read travel cook write: |
  {hobby:<verb> [weights/marathons/poetry/novels/fiction/stories/songs | <number> miles/km | 5k/10k]} (%often | %years) !(for work)
  {hobby:<verb> (weights/marathons/poetry/novels/fiction | in %det <np:group> | my own <np>)}
knit crochet sew quilt paint bake garden hunt hike surf ski snowboard skate swim jog kayak sail dance sing meditate golf: |
  {hobby:<verb>} ($ | to relax/unwind | in/at/with/on my/the/a)
listen: "[mostly/mainly] to [a lot of | mostly | lots of] {likes:%liking}+"
watch read eat: "(a lot of | lots of | mostly | tons of) {likes:%liking}+"
watch read: "{likes:<np:genre> | <np:sport>}+ (%often | $)"
watch read eat drink: "{likes:%liking}+ %often"
eat drink: "{likes:<np:food> | <np:drink>}+ $"
ing:read: "{currently_reading:<proper> [by <name>]}"
ing:watch ing:rewatch: "{currently_watching:<proper>} (at the moment | these days | lately)"
support root follow: "[for] {favorite_sports_team:[the] <proper>} ($ | in/since)"
go attend: |
  [to] [the] {routine:(@worship | gym | @pastime [class] | therapy) %often}
be: "at {routine:(@worship | the gym) %often} | up at/by {wake_up_time:<time>} %often"
work: "{exercise \"works *\":out %often}"
wake get be: "up at/around/by {wake_up_time:<time>} (%often | $ | for work)"
be: "(asleep | in bed) by/at {bedtime:<time>}"
go: to bed/sleep [at/around] {bedtime:<time>} (%often | $)
order get have: "%a {usual_order:<np:drink> [with <np>]} %often"
spend: "[most/all [of] | a lot of | too much] [my] ([free/spare] time | weekends/evenings/days/summers) ({hobby:<activity>} | (at/in/on) {likes:the @outdoors})"
coach: "{volunteering:<verb> .. (@sport [team] | team | little league)}"
make sew knit build restore repair breed brew design shoot race coach train grow bake paint write carve fix raise foster tutor: |
  {hobby:<verb> [most/all of] [my own] <plural>} ($ | %often | in my | on the)
ride: "{hobby:<verb> (horses/bikes/motorcycles/bmx | dirt/mountain bikes)}"
go: "{hobby:<verb> to (concerts/gigs/festivals/museums | the gym)} $"
_stopped: "[%det | to [the]] {-any:<np> | it/them}"
_habit: |
  {hobby:<verb> <np:pastime>} %often !<np>
  !(one/them) {routine:<verb> <doing> <np> <doing> %regularly} !<np>
  .. {hobby:@sport | @instrument | @game} ($ | %often)

_my: |
  {hobby:@pastime | @instrument} [dance] (lessons/classes/class/lesson/teacher/club/league/coach/team/practice/group/partner)
  {hobby:choir | book club}
  {hobby "collecting *":<before_collection>} collection
  (love of/for | passion for | obsession with) {likes:%liking}
_my_is: |
  (hobby/hobbies/passion/passions/interests/pastime) (is/are/include/includes/:) {hobby:%liking | <activity>}+
  (usual | regular) [coffee] [order/drink] is [%a] {usual_order:<clause>}
_clause: |
  {dislikes:<np:thing>}+ is/are (the one/only <np> | something | one thing) i (will/can/do not | hate)
  anything but {dislikes:@thing} $
  {likes:<np:thing>}+ is/are [the] (best/greatest [<np>] | life/everything) ($ | ever)
  {dislikes:@thing}+ is/are [so] (gross/disgusting/nasty/vile | the worst) $
  {likes:@thing}+ is/are (the only .. i | all i)
  (going/off/headed/heading | on my way) to {hobby:@sport [practice/class]}
  nothing beats [%a] {likes:<proper> | %liking}
  [%a] (big/huge/massive/lifelong) (fan of {likes:%liking}+ | {likes:<before_fan>} fan)
  not a [big/huge] fan of {dislikes:%liking}+
  {likes:%liking | <activity>}+ is/are my (thing/jam/passion/life/weakness/hobby/obsession | happy place | guilty pleasure)
  {dislikes:%liking}+ (is/are [really/just] not [really] (my thing | for me) | is/are a no (from/for) me | grosses/gross me out | disgusts/disgust me)

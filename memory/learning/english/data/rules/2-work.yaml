# Work and study.

be has:be: |
  [%a] {employment_status:retired} {former_occupation:<np:job>}
  {employment_status:retired/unemployed/self-employed/freelance/jobless/semi-retired | self employed | between jobs | out of work | on (maternity/paternity/parental/sick/medical) leave | on sabbatical} !<np>
  in (college/school/university/uni | grad school) (studying/for | majoring in | to be/become) [to be/become] [%a] {studies:<np>}
  %a {studies:[(@ordinal | final) year | first-year/second-year/third-year/fourth-year/final-year] @subject [@subject] (@student | major)} [at [the] {university:<org>}]
  %a {occupation:(@ordinal | final) year [<any>] apprentice/trainee/resident}
  %a {occupation:[@ordinal year] <np:student> | junior/senior in high/college [school]} [at [the] {university:<org>}] [(in/of/studying) {studies:<np:subject>}]
  {occupation "student, *":in (college | high/grad/law/med/medical/nursing/middle school | [the] @ordinal grade | my @ordinal year (of/at college/university/uni)) | at uni/university}
  (%a | the [only/sole] | [both]) {occupation:%job} [and [%a] {occupation:%job}] [by trade/profession] [(at/for/with/in) %employer] [(in | based in) {?city:<city>}] !'s !of
  %a {occupation:<np>} (by trade/profession/day | for a living)
  %a !(customer/member/patient/regular/guest/user/fan/client/student/beginner/volunteer) {occupation:<np>} at {employer:<org>}
  [the] {occupation:(head/director/vp/chief of <np>) | ceo/cto/cfo} (at/of %employer | $)
  in [the] {occupation:@field} [industry/business/field] ($ | at/for)
  [%a] {studies:premed/pre-med/prelaw/pre-law} $
  %a {occupation:er/icu/family doc}
  in charge of {occupation "in charge of *":<plural>} at/for %employer
  {work_arrangement:remote} from/in {city:<city>}
  employed at/by/with %employer
  at/with {employer:<org>} (%years | <number> years)
  at/with !@place !<name> {employer:<org>} now !(until/for)
  off {days_off:@weekday and @weekday} (now | $ | each/every)
  paid on {payday:the (<code> | @ordinal | last <any>) [of each/every/the month]}
  in charge of (a team of {team_size:<number>})
  {work_arrangement:remote | hybrid | wfh} ($ | %often)
  {~time_off:off [work] | on (vacation/holiday/leave/pto) | out of [the] office | away}
work ing:work has:work: |
  [full/part time | full-time/part-time] as %a {occupation:%job | <np>} [(at/for/in/with) %employer]
  {work_hours:nights/weekends/evenings/shifts} at/in/for %employer
  [full/part time | full-time/part-time | remotely] (at/for) %employer [as %a {occupation:%job | <np>}] [in {occupation:@field} | in {work_location:<city>}]
  {work_arrangement:from home | remotely | remote | hybrid} [%often] [for %employer]
  in [the] {occupation:<np:field> | it} [industry/sector/field/department] !<np> [(at/for) %employer]
  in/on {employer:%a (<np:workplace> | <np:vessel>)}
  with <plural> at/in %employer
  with {occupation "works with *":<plural>} $
  in the {employer:<np:workplace>} !(today)
  on {occupation "works on *":<plural>} (at/for %employer | for a living)
  at {work_address:<address>}
  in {work_location:<city>}
  {employment_status "self-employed":for myself | freelance}
  [the] {work_hours:nights | night/day/late/early/evening/rotating/graveyard shift/shifts | shifts | weekends | overnights | <number> hour shifts}
  [from] {work_hours:<time> to/until/; <time>}
  {work_days:@weekday to/through @weekday | <number> [<any>] days/shifts [a week]} $
  {employment_type:full/part time | full-time/part-time}
  {occupation:@field} $
teach has:teach: |
  {occupation "teaches *":[@ordinal grade | high/middle/elementary/primary/secondary school | year <number>] (<np:subject> | @language | @pastime | @instrument | kindergarten/preschool/school/kids/children)} [at/in %employer]
  {occupation "teaches *":@ordinal grade/graders | high/middle/elementary/primary/secondary school | year <number>}
  at %employer
own run manage: |
  {occupation "runs *":(%a | my/our own) (<np:workplace>)}
report: "[directly] to {manager's_name:<name>}"
get: "paid on {payday:the (<code> | @ordinal | last <any>) [of each/every/the month]}"
manage lead supervise: "%a team of {team_size:<number>} | {team_size:<number> (people/reports | <np:job>)} $"
do: |
  {occupation:<np>} (for a living | for work | professionally | full time)
  {occupation:@field | data entry | the books/accounts} [work] ($ | for/at)
bartend waitress nanny babysit farm tutor lecture consult: "{occupation:<verb>} [at/for %employer]"
wait: "{occupation:<verb> tables}"
clean: "{occupation:<verb> houses/offices/pools}"
did:retire: "{-role \"all\":{-employer \"all\":{employment_status \"retired\":()}}} ($ | last/in/this/after/from/early/at/a/two/three/five)"
stay: "{occupation \"stays at home with the kids\":[at] home with my/the/our <np:child>}"
fix repair install build design write make drive deliver manage: "{occupation:<verb> <plural>} for/at %employer"
sell: "{occupation:<verb> <plural>} [at/for %employer]"
drive fly: "{occupation:<verb> (%a (bus/taxi/cab/lorry/forklift | school bus | truck (!!(cross/long/for) | otr) | semi | big rig | delivery/tow truck/van) | for uber/lyft | trucks/buses/planes)}"
serve ing:serve: "in the {occupation:army/navy/military/marines | air force | coast guard}"
_habit: |
  {occupation:<verb> <doing> <np>} (for a living | for work | professionally | for money)
  {side_job:<verb> <doing>} (on the side | as a side job/gig/hustle)
freelance: "as %a {occupation \"freelance *\":<np>}"
volunteer ing:volunteer: |
  [%often] (at/with/for/as) [%det] {volunteering:<org> | <np>}
have: |
  %a [new] job (as %a {occupation:<np>} [at %employer] | at/with %employer | in {occupation:@field})
  (%a | my) {degree:@degree ['s] [degree] in <np:subject>}
  my own {occupation "runs own *":<np:workplace>}
  %a {degree:@subject degree | phd/mba/doctorate} !in
  %a {side_job:<np>} on the side
did:get did:land did:accept did:take did:start: |
  %det [new] (job/role/position) (as %a {occupation:<np>} [at/with %employer] | at/with %employer [as %a {occupation:<np>}])
did:get did:be: |
  promoted to {occupation:%job | head of <np>}
  hired (as %a {occupation:<np>} [at/by %employer] | at/by %employer)
  {-employer "all":{-occupation "all":{-work_address "all":laid off | fired | made redundant | let go | sacked}}} !(up)
did:start: |
  at {school:<has:school>}
  [work] at {employer:<org>} [as %a {occupation:<np>}]
  as [%a] {occupation:%job} [at/with %employer]
did:join: |
  [%a | the] {hobby:<np:group>}
  {employer:<org>} (as %a {occupation:<np>} | last/in/this | $)
did:become: "%a {occupation:%job}"
quit did:quit did:leave did:lose did:resign: |
  {-employer "all":{-occupation "all":{-work_address "all":[from] my/his/her [old] job}}}
  [from] [%det] {-any:<org> | <np>} ($ | last/in/on/this/yesterday/today/for/after/a/two/three)
did:resign did:quit: |
  {-role "all":{-employer "all":{-occupation "all":{-work_address "all":()}}}} ($ | last/in/on/this/yesterday/today)
study ing:study ing:major major did:major: |
  [in] {studies:<np:subject>}+ [at [the] {university:<org>}]
  at [the] {university:<org>}
  {language_learning:@language}
  to be/become %a {studies "to be a *":<np:job>}
  for [%det] {studies "for *":<has:exam>}
ing:do ing:get ing:finish ing:pursue ing:work: "[on] (%a | my) {studies:@degree ['s] [degree] [in <np>]} [at [the] {university:<org>}]"
ing:train: |
  to be/become/as %a {studies "training as *":<np:job>}
  for [%det] {fitness_goal:[@ordinal] (<np:sport> | ironman | <proper> [@sport | half])}
go attend ing:go ing:attend: |
  to (school/college/university/uni) (for {studies:<np>} | at {university:<org>} | to be/become %a {studies "to be a *":<np:job>})
  [to] {occupation "student, *":college/university/uni | high/law/med/grad/nursing school} $
  [to] [the] !(school/college) {school:<has:school>} !(today)
did:graduate: "[from [the] {university:<org>} | [from] {degree \"finished *\":[<np:subject>] high/law/nursing/med/medical school | college/university}] [in {graduation_year:<year>}] [with %a {degree:@degree ['s] [degree] in <np>}]"
ing:learn: |
  [to speak] {language_learning:@language}+
  [[how] to play] [the] {instrument:@instrument}
  [to play] the {instrument:<unknown>}
  {learning_goal:@programming_language | @pastime | @game}
  [how] to {learning_goal:@pastime_verb | code/drive/cook}
earn make: "[about/around] {salary:<money> (a/per/an year/month/hour | annually)}"
earn: "[about/around] {salary:<money>} $"
commute ing:commute: "{commute:.. (by/on [the] @transport | <number> minutes/min/mins/hours/hour/miles/km)}"
take ride catch: "the/my/a [<time>] {commute:@transport} (to/into work | to the office | [to/into <city>] %often)"
cycle bike walk drive: "{commute:<verb> to work}"

_my_is: |
  [day/main/current/new] job is (in {occupation:<np>} | as %a {occupation:<np>} | at/with %employer)
  [work/working] (hours are | shift is/runs | shifts are/run) [now] [from] {work_hours:<time> to/until/; <time>}
  commute is/'s/takes {commute:[about] (<number> | an/a | by) .. [..] $}
  (team/company/office/shop/department/family/stack/backend/frontend/codebase/app/site/setup) <verb_word> .. %tool [(,/and/on/with/plus) %tool]
  side job/gig/hustle/business is {side_job:<activity> | [%a] <np>}
  background is in {occupation "background in *":<np:subject>}
  last day/shift at {-employer:{-occupation "all":<org>}} was
_my: |
  [new/day] job/career/work (as %a {occupation:%job} [at %employer] | at %employer)
  (shift/shifts/job/work/internship/boss/coworkers/colleagues) at %employer
  {occupation "runs *":[own/small/little] (bakery/cafe/restaurant/salon/startup/bookshop/bookstore | etsy shop/store | <np:business>)} (is/has/does/sells/makes/employs/opens)
  {occupation "teaches *":[@ordinal grade | year <number> | @instrument | @language | @subject] students/pupils | @ordinal graders}
  {studies:@subject} major/degree
  {studies:phd/masters/dissertation/thesis (in/on) <np:subject>}
_clause: |
  [my] first day/week as [%a] {occupation:%job} [at %employer]
  [after] {work_history:<number> years (in the @field | in @field | as %a <np:job> | at <org>)}
  [there are | i have] {team_size:<number> (people | <np:job>)} (reporting | who report | report) to me
  [my] first day/week at {employer:<org>} [as [%a] {occupation:%job}]
  [just] (finished/off/done with) my shift at %employer
  [today was] [my] last day/shift at {-employer "all":{-occupation "all":{-work_address "all":(work | %det [old] job)}}} !(is/will/tomorrow/next)
take ing:take: "{language_learning:@language} lessons/classes"
ing:try: "to {goal:lose (weight | <weight>) | quit/stop smoking/drinking/vaping | get fit/pregnant | get in shape | build muscle | pay off <doing> <np>}"
ing:save: "[up] for {savings_goal:%a <np> [to/in <proper>] | retirement}"
invest: "[mostly] in {investments:<plural>}+"
owe: "{debt:<money> on/in my/our/the/a <np>}"
look care ing:look ing:care: "{responsibility \"cares *\":for my <np:kin>} !(a/an) (%often | full time | at home)"

# Home, belongings and tools.

live ing:live has:live reside: |
  [over/out/up/down/here] at/on/in {address:<address>}
  [over/out/up/down/here] (in/near/outside | just outside [of] | outside of | close to) %home [with %household]
  on {income:%a (state pension | pension | fixed income) | benefits | disability}
  in/on {home:%a [<number> bedroom/bed/room] <np:dwelling>} [(in/near/outside) %home] [with %household]
  {living_situation:alone | by myself | on my own | at home} [in %home]
  with %household [in %a <np:dwelling>] [in %home]
  {home:(in/on/by/near) the (country/countryside/suburbs/mountains/beach/coast/woods/desert/city/ocean/sea/lake) | off grid | off the grid | on the @ordinal floor}
be has:be: |
  (based/located/settled) (in | out of) %home
  at {?address:<address>}
  in %a {~car:(rental/loaner/courtesy/hire) (%car | <proper> | <np:vehicle>)}
  in {~staying_at:%somewhere | [the] hospital}
  [out/over/up/down] in {?city:<city>} $
  in {?location:%area} $
  new to {city:<city>}
  in {home:%a [<number> bedroom/bed] <np:dwelling>} [in %home] $
  (on | in) {timezone:[the] (eastern/central/pacific/mountain [standard] time | est/pst/cst/mst/cet/gmt/utc/ist/aest/bst)}
  {home:a homeowner/renter/tenant}
  on [%a] {operating_system:mac} $
  on [%a] (%gear | %tool) [, | running/with/using %tool]
  %a ({operating_system:@operating_system | mac} | %tool | %gear) user/guy/person
  with {bank:@bank} $
did:move did:relocate: |
  [back/out/here/over/house] (to/into/in) {address:<address>}
  [back/out/here/over] [from %somewhere] to %home !(for a/the week/weekend/day)
  here from {hometown:%somewhere}
  into {home:%a <np:dwelling>} [in %home]
  in with %household
  (out of | away from) {-city:<city>}
ing:stay ing:crash ing:live: "(at/in/with) {~staying_at:[%det] (<proper> | <np>)}"
rent ing:rent own did:buy: |
  {home:(%a | my/our [own/first]) [<number> bedroom/bed] (<np:dwelling> | home)} [in %home]
own: "{owns:%count (rental properties/property | acres [of land] | properties | @gadget)}"
rent: "{home \"rents\":()} $"
drive own have did:buy did:get lease did:lease ing:lease: |
  %a [brand] [new/used/old/little] {car:%car} !(dealership/key/keys/charger)
did:pick: "up %a [new/used] {car:%car}"
drive own did:buy lease: "%a {car:<np:vehicle> | manual/stick/automatic}"
ing:drive: "%a {~car:[rental/loaner/courtesy/hire] (%car | <np:vehicle>) | rental/loaner [<proper>]}"
ride own have did:buy: |
  %a {motorcycle:<np:motorcycle> [<code>]}
  %a {bike:<np:bicycle>}
own have use did:buy did:get ing:use shoot: |
  [with/on] [%a] [new/old] %gear [and [%a] %gear] [running/with/on %tool]
have has:have own did:install did:get: "[%a] {home:<np:home_feature>} [in {?city:<city>}]"
not:have not:own: "%a {car \"does not have a *\":car} $"
never:learn: "[how] to {car \"does not drive\":drive}"
not:drive cannot:drive: "{car \"does not drive\":()} $"
did:sell did:scrap did:total did:return did:cancel did:ditch did:drop did:finish did:complete did:delete: |
  {-car "all":my/our/the/his/her [old] car} !<np>
  [%det] [old] {-any:%car | <proper> | <np>}
did:switch did:move did:migrate did:upgrade did:change: |
  [over] [from [%det] {-any:<np>}] to [%a] (%tool | %gear | {medication:%drug} | {bank:@bank})
use run prefer code program develop write work has:use: |
  [mostly/mainly/primarily] [in/with/on] %tool [(,/and/on/with) %tool] [[,] and %tool]
ing:use ing:run: "%tool .. (at work | these days | %often | %years)"
bank: with/at {bank:@bank | <org>}
subscribe pay have: "[to/for] [%a] {subscription:@subscription}+"
shop: "[mostly] at {favorite_store:<org>}+"
fly: "(out of | from) {home_airport:<proper>}"
pay: "{rent:<money>} [a month] (in/for) rent"
heat: ".. with/on/by [%a] {heating:<np>}"
cook: "on/with [%a] {device:induction/gas [hob/stove/range] | @gadget}"
_habit: |
  .. (in/with/on/using/through/via) %tool
  .. (with/on/in) (my | %a) %gear
  .. {tools:@software | @editor} (%often | for/at)

_my_is: |
  (flat/apartment/house/home/place/condo) is {home:on the (@ordinal | top/ground) floor | %a <np:dwelling> | <number> (square feet/meters/metres | sq ft | sqm)}
  (flat/apartment/house/home/place/condo) is in %home
  [new] (flat/apartment/house/home/place/condo) is [now] [at] {address:<address>}
  {home:(house/home/building/flat) (was built in | dates from) <year>}
  (office/work/workplace) is [now] at/on {work_address:<address>}
  (flat/apartment/house/home/place/condo) has [%a] {home:<np:home_feature>}
  (laptop/computer/machine/pc/desktop/phone/server) (is [%a] %gear (running/with/on) | runs/has | is on/running) %tool
  (mortgage/account/accounts/savings/pension | checking/current account) is/are with/at {bank:@bank | <org>}
  truck/van/suv is %a {car:%car}
  (camera/tablet/watch/console | daily driver) is [%a] %gear
_my: |
  [new/old] %gear
  {pet:<number> <np:animal>}
  {pet:dogs/cats/puppies/kittens/horses/chickens/hens/rabbits}
  {family:<number> (<np:child> | <np:sibling> | <np:grandchild>) | <aged> !<np> | grandkids/grandchildren/twins}
  {bike:[road/mountain/gravel/electric] (e-bike/ebike/brompton) | road/mountain/gravel/cargo bike}
  {motorcycle:motorcycle/motorbike/harley/vespa}
  {instrument:guitar/violin/cello/ukulele/banjo/saxophone/trumpet}
  {subscription:@subscription} subscription/membership/account
  {commute:[<number> minute/min/hour/mile] (@transport commute) | <number> minute/min/hour/mile commute}
  {home:<np:dwelling> | home/place/garden} in {?city:<city>}
  {home:(<number> bedroom/bed | studio/tiny/rented/rental/basement | @ordinal floor | <year> | <code>) (apartment/flat/house/condo/bungalow/farmhouse)}
  {home:<np:home_feature>} !(hose)
_clause: |
  <after:moved> [it is | its | we are] [at] {address:<address>}
  <after:at_work> (it is | its) at {work_address:<address>}
  <after:moved> [we are | it is] now at {address:<address>}
  [the | my/our] house/place/flat/cabin is heated by/with [%a] {heating:<np>}
  [the] [new] office is [now] at {work_address:<address>}
  writing from {?city:<city>}
  in {~staying_at:%somewhere} [for <np>]
  [my/our/the] new address [is/:] {address:<address>}
  ([up/down/out/over] here in | greetings/hello/hi from) ({?location:%area} | {?city:<city>})
  {city:<city>} is home $
  (based/living | i am based) in %home $
fly: "[with] {preferred_airline:<proper>} ($ | whenever/when/mostly | %often)"
_anywhere: |
  {address:<address>} <before:own_home>
  {work_address:<address>} <before:own_work>
  %a {car:%car} <before:own_car>
  here in ({?location:%area} | {?city:<city>}) $

# Health and diet.

be has:be: |
  [also] allergic to {allergy:[%det | all/most] (<np:allergen> | <unknown>)}+
  {food_intolerance:(lactose/gluten/dairy/fructose/histamine) intolerant/sensitive | lactose-intolerant/gluten-intolerant}
  (intolerant/sensitive) to {food_intolerance:<np:allergen>}+
  [%a] [strict/strictly/lifelong/longtime/committed] {diet:@diet} (household/family | !<np>)
  {dietary_restriction:@restriction}+ !<np>
  on [%a | the] [strict] ({diet:@diet} | {dietary_restriction:@restriction}) [diet]
  [%a] {medical_condition:[type <number> | red-green | red green] @afflicted [in [my] one/left/right ear/eye]} !(to/as/about) !<np>
  {medical_condition:type <number>} $
  on [<dose> [of]] {medication:%drug}+ [for [my/his/her] {medical_condition:%condition}]
  on {medication:<dose> [of] @drug | <unknown> <dose>}
  off [the/my] {-medication:@drug | it/them}
  prone to {medical_condition:%condition}
  (in/on) [%a] {medical_device:@aid}
  {alcohol_use:sober/teetotal} ($ | %years | <number>)
  {alcohol_use:<number> years/months/days sober/clean}
  {smoking_status:smoke-free | smoke free}
  %a {smoking_status:smoker/non-smoker/nonsmoker/ex-smoker}
  (afraid/scared/terrified/frightened/petrified) of {fear:[the] <liked> | flying/driving}+
  {fear:claustrophobic/agoraphobic/arachnophobic}
  recovering from [%a] {medical_history:<np:operation>}
  {medical_condition:breastfeeding}
  {-medical_condition:cancer} free
ing:breastfeed: "{medical_condition \"breastfeeding\":()}"
have has:have did:develop: |
  [%a] [severe/mild/bad/serious/life-threatening] {allergy:@allergen}+ allergy/allergies
  [%a] [severe/mild/bad] allergy/allergies to {allergy:<np:allergen> | <unknown>}+
  {allergy:seasonal allergies}
  [%a] {food_intolerance:@allergen intolerance/sensitivity}
  [%a] {medical_condition:[%a] %condition}+
  [%a] {medical_device:@aid}
  {~medication:%drug}
  %a (fear/phobia) of {fear:<np> | flying}
  [blood type] {blood_type:<blood>} [blood]
suffer struggle live deal ing:struggle ing:deal ing:live: "(from/with) {medical_condition:%condition}+"
get: |
  [really/very/horribly/terribly/so] {fear:claustrophobic}
  {medical_condition:[bad/frequent/chronic] (migraines | panic attacks | seizures | carsick/seasick | car/motion/sea sick/sickness | hay fever | eczema)}
did:be did:get has:be be: |
  [just/recently] diagnosed (with/as) [%a] {medical_condition:%condition | @afflicted | <unknown>}+
  (prescribed | put on | started on) {medication:%drug}
did:burn did:roll did:break did:sprain did:tear did:fracture did:dislocate did:injure did:twist: "{injury:<verb> my/his/her/a [left/right] @body_part}"
did:have did:get: "[%a] {surgery:<np:operation>}"
take ing:take use did:start inject: |
  {medication:<unknown> [,] <dose> | <dose> [of] <unknown>}
  [on] [%a | my] [daily] {medication:<dose> [of] @drug | %drug}+ [[%often] [,] for [my/his/her] {medical_condition:%condition}]
  [%a] {supplement:<np:supplement> | @supplement}+
use: "%a {medication:<proper> inhaler}"
use wear need: "[%a] {medical_device:@aid}+ !<np>"
carry: "%a {medical_device:epipen/inhaler}"
did:stop did:come did:go did:get: "[off] [of] [the/my] {-medication:@drug}"
follow eat keep do ing:do ing:follow ing:eat did:go did:become did:turn ing:go stay: |
  {medical_condition:coeliac/celiac/deaf} $
  [%a | the] [strict/strictly/mostly/fully] ({diet:@diet} | {dietary_restriction:@restriction}) (diet | !<np>)
refuse: "to eat {dislikes:<np:food>}+"
cannot:go: "near {dietary_restriction \"no *\":<np:food>}+"
not:eat cannot:eat cannot:have avoid ing:avoid never:eat cannot:tolerate cannot:digest not:touch: |
  [any] {dietary_restriction "no *":<np:food>}+ (at all | !(before/after/at/on/in/often/much))
not:drink cannot:drink: |
  {alcohol_use "does not drink alcohol":[alcohol]} ($ | at all | as of | last/this/in/since)
  {dietary_restriction "no *":<np:drink> | milk}+ !(before/after/at/on/in)
not:smoke: "{smoking_status \"does not smoke\":[cigarettes]} ($ | last/in/a/two/three | <number>)"
smoke vape: "{smoking_status:<verb> [cigarettes | a pack a day | <number> a day]} $"
did:give did:cut: |
  {-any:it/that} up
  (up/out) {alcohol_use "gave up *":alcohol/drinking/booze}
  (up/out) {dietary_restriction "no *":{-any:<np:food> | <np:drink>}}+
  up [on] [%det] {-any:<np>}
drink: "[a lot of | lots of | only] {likes:<np:drink>} (%often | $ | black)"
take drink like have: "my (coffee/tea) {coffee_order:black | with <clause>}"

_my: |
  [severe] {allergy:@allergen} allergy
  allergy to {allergy:<np:allergen>}+
  {food_intolerance:@allergen intolerance}
  {medical_condition:%condition} !(is/has gone/cleared)
  {medication:%drug}
  {medical_device:wheelchair/pacemaker/cpap | hearing aid/aids | insulin pump | screen reader}
  {diet:@diet} diet
  {surgery:<np:operation>}
  {injury:(broken/sprained/torn/fractured/injured/bad) [left/right] @body_part | @body_part injury}
_my_is: |
  {-medical_condition:{-injury:%condition | @body_part}} (is/has [finally/all/fully] (gone/healed/cured/cleared))
_anywhere: |
  (put/started/has/got me on | prescribed [me] | switched me to | gave me) {medication:%drug}
  (took/taken/taking/weaned) me off [of] [the/my] {-medication:@drug | it/them | <unknown>}
  meds/medication/pills/tablets \( {medication:%drug}
  (upped/raised/increased/bumped/lowered/reduced/doubled/cut/dropped/put) [up] my/the {medication:@drug [dose] [up/down] to (<dose> | <number>)} [.. and added {medication:%drug}]
  <after:clinician> (switched/changed/moved) me from {-medication:@drug | <proper>} to {medication:%drug | <proper>}
_habit: |
  .. (for | because of | due to | to manage/control/treat) [my] {medical_condition:%condition}
  .. {diet:@diet} (at home | $)
_clause: |
  {allergy:@drug} (gives/give me (hives | a rash) | makes me [violently/really/very] sick/ill)
  {allergy:<np:allergen>}+ [both/all] (makes/make me (stop breathing | wheeze/swell | break/come out in) | gives/give me a rash
    | nearly/almost killed me | sets/set off my asthma)
  [the] {medication:%drug} (keeps/helps | is/has making/giving/helping/made/helped) me/my
  the {medication:%drug} upsets/makes/gives/leaves me/my
  {alcohol_use:<number> years/months/days sober}
  {allergy:<np:allergen>}+ ([will/would] sends/send/puts/put/lands/land me (to/in) [the] hospital/er/anaphylaxis | (could/can/will/would) kill me)
  {dietary_restriction "no *":<np:food> | <np:drink>}+ (is/are (off the table | off limits | out) for me/us)
  no {dietary_restriction "no *":<np:food> | <np:drink>}+ (for me/us | in (our/this house | any/all))
  {food_intolerance:<np:food> | <np:drink>} and i/me do not (get along/on | agree/mix)
  [just/recently/newly] diagnosed with {medical_condition:%condition}
  {medical_history:<number> days/weeks/months (post-op/postpartum | post op | out from <np:operation>)}
  {allergy:<np:allergen>}+ (gives/give me hives | brings/bring me out in | makes/make my throat/lips/face/tongue swell/close/itch)
  {fear:%liking}+ (scare/scares/terrify/terrifies me | freak/freaks me out)
  {dislikes:<np:food>}+ (makes/make me gag/retch | tastes/taste like <np> to me)
  {food_intolerance:<np:food> | <np:drink>}+ (makes/make me [violently/really/very] sick/ill/bloated | upsets/upset/wrecks my stomach | does/do not agree with me)
  {food_intolerance "* (triggers migraines)":<np:allergen>}+ [both/all] (triggers/trigger | sets/set off) my migraines
  [severe] {allergy:@allergen} allergy (here | \) | , so)

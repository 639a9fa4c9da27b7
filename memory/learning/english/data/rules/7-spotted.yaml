# The last resort: words that are telling wherever they stand in a plain clause about the user's present.

_spotted: |
  {allergy:@allergen} allergy/allergies
  {food_intolerance:@allergen intolerance/intolerant}
  {medical_condition:%condition | @afflicted !<np> | arthritic}
  {pregnancy_status:@ordinal trimester | [<number> weeks/months] pregnant | pregnancy}
  {medication:%drug}
  {medical_device:wheelchair/pacemaker/cpap | hearing aid/aids | insulin pump | screen reader | mobility scooter}
  ({diet:@diet} | {dietary_restriction:@restriction}) !<np>
  {religion "observes *":ramadan/shabbat | the sabbath}
  {routine:@worship %regularly}
  (my/our/a/an | ^) %gear
  {keyboard_layout:dvorak/colemak}
  {laptop:rtx/gtx <code>}
  {motorcycle:@motorcycle <code> | motorcycle/motorbike}
  (in/on/with/using/via/through/use/uses/run/runs) %tool
  (my/our | the) {home:dorm/allotment/houseboat | @home_feature} !<np>
  {home:solar panels | heat pump | wood stove/burner}
  {work_arrangement:fully remote | remotely | from home | wfh}
  {work_hours:night/graveyard/rotating shift/shifts}
  by {commute:@transport} to work
  {instrument:@instrument} ($ | %often)
  <after:fondness> {likes:<np:thing>}
  {likes:<np:thing>} (is/'s/are) my [<np> | one/only/biggest] @fondness
  !<after:unfit> !(walking/shopping/reading/writing/travel/traveling/travelling/cooking/running/track/pool/spin/weights/art/ultimate/squash/acting/riding/salsa/drawing)
    {hobby:@pastime | chess} !(@pronoun | a/an/the) !<np>

# What has no rule of its own, but is said to hold until a day.
_for_a_while: "!(until/through/to) {~situation:<verb> <doing>} !!(until/through)"
be: "!(until/through/to) {~situation:<doing>} !!(until/through)"

# The values that "my X is …" takes, by X's concept. `it` stands for X.

_is:favorite: |
  {it:[the] <proper> [by <name>]}+ ($ | !!(is/are))
  [%a | the] {it:%liking}+ ($ | !!(is/are/by/of/in/with/on/for/to))
  [to] {it:<activity>}
  !(not/that/this/it/when/what/how/you/your/in/on/at/so/too/also/gone/closed/closing/out) {it:<title>}
_is:name _is:first_name _is:last_name _is:middle_name _is:nickname _is:preferred_name _is:maiden_name _is:legal_name: |
  {it:<called> | @place} !'s
_is:birthday _is:wedding_anniversary _is:baby_due_date _is:lease_end_date _is:passport_expiry _is:work_anniversary: |
  [on] {it:<date>}
  in {it:@month [<year>]}
_is:email _is:work_email _is:backup_email: "{it:<email>}"
_is:phone _is:work_phone _is:home_phone _is:whatsapp: |
  {it:<phone>}
  [%a] {phone_model:%phone}
_is:address _is:mailing_address _is:shipping_address _is:billing_address _is:work_address: "[at] {it:<address>}"
_is:city _is:hometown _is:birthplace _is:country _is:home_country: "{it:%somewhere}"
_is:age: "{it:<age>} $"
_is:height: "{it:<height>}"
_is:weight _is:goal_weight: "[about/around] {it:<weight>}"
_is:blood_type: "{it:<blood>}"
_is:pronouns: "{it:<pronouns>}"
_is:occupation _is:job_title: "[%a] {it:%job}"
_is:employer: "[called] {it:<org>} $"
_is:car: "[%a] {it:%car}"
_is:laptop _is:computer: "[%a] {it:%computer}"
_is:native_language _is:second_language _is:preferred_language: "{it:@language} | %tool"
_is:major _is:minor _is:degree: "[in] {it:<np:subject>}"
_is:eye_color _is:hair_color: "{it:@hair_color | hazel} $"
_is:diet: "[mostly] {it:@diet | @restriction}"
_is:religion: "{it:@religion | islam/christianity/judaism/buddhism/hinduism}"
_is:allergy _is:food_allergy: "[to] {it:<np:allergen>}+"
_is:medication: "{it:%drug}+"
_is:rent _is:salary _is:income _is:mortgage_payment _is:hourly_rate _is:monthly_budget _is:grocery_budget: |
  [about/around] {it:<money> [a/per/an month/year/week/hour] | <number> a/per/an month/year/week/hour}
_is:website _is:blog _is:portfolio_url: "[at] {it:<url>} $"
_is:code_editor _is:operating_system _is:browser _is:shell _is:tech_stack: "{it:@editor | @operating_system | @software | @programming_language}+ ($ | !!is)"
_is:dream_job: "[to be] [%a] {it:%job}"
_is:fear _is:pet_peeve: "{it:%liking}"
_is:shoe_size _is:shirt_size _is:dress_size _is:clothing_size: "[%a] {it:[uk/us/eu] (<number> | small/medium/large/xl/xs/xxl/s/m/l) [wide/narrow/uk/us/eu]}"
_is:other: |
  [%a | the] {it:<proper> [<code>]} $
  [at/on] {it:<code> [<code>] [am/pm]} $

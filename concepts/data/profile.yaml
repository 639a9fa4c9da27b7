# What holds in every conversation, in the order in which a profile shows it.
#
#   keys      concepts, the most important first
#   words     words that put a key here though it is no concept
#   places    saved places, by name
#   rank      who gets room first when there is too little: the lowest

identity:
  rank: 1
  keys: name preferred_name first_name last_name nickname pronouns age birthday native_language languages_spoken religion

health:
  rank: 0
  keys: >-
    allergy food_allergy drug_allergy medication medical_condition pregnancy_status food_intolerance dietary_restriction
    diet medication_dosage disability accessibility_need medical_device mental_health injury alcohol_use
  words: >-
    allergy allergic intolerance medication medicine condition diagnosis diet dietary health medical trigger sobriety
    mobility disability accessibility pregnancy injury hearing vision phobia

home:
  rank: 3
  keys: address city country location timezone living_situation household_size marital_status number_of_children
  words: household custody houseguest staying
  places: home

household:
  rank: 4
  keys: spouse_name partner_name child_name son_name daughter_name children_ages roommate pet_name dog_name cat_name pet_type

work:
  rank: 5
  keys: employer job_title occupation employment_status work_hours work_days work_arrangement work_address manager university major
  places: work

# The concepts that an operator has marked with `profile: true`.
application:
  rank: 2

# In a project: all of its facts, and then its notes.
project:
  rank: 2

wishes:
  rank: 2
  keys: >-
    custom_instruction preferred_language communication_style response_style tone formality response_length
    response_format explanation_style topics_to_avoid emoji_preference humor writing_style feedback_style spelling_variant
    units temperature_unit distance_unit weight_unit date_format time_format currency expertise_level assistant_name locale
  words: instruction rule reply response answer tone formatting verbosity communication

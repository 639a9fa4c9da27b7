# Concepts, in groups. These say what the keys mean, and nothing about how people word them.

# A value that is true under one of these is true enough under the others. `favorite` is every favorite_ key.
alike:
  - likes favorite liked_food hobby interest sport music_taste movie_genre book_genre preferences instrument collection
  - dislikes disliked_food pet_peeve fear
  - hobby sport habit daily_routine exercise_routine workout_schedule morning_routine weekend_routine volunteering
  - occupation job_title employment_status industry seniority business
  - employer business industry work_location
  - allergy food_allergy drug_allergy food_intolerance
  - diet dietary_restriction food_intolerance alcohol_use
  - medication supplement birth_control
  - medical_condition medical_history mental_health disability injury symptom surgery accessibility_need
  - medical_device accessibility_need disability
  - city location neighborhood state country county
  - hometown birthplace home_country birth_country nationality
  - name first_name preferred_name nickname
  - major degree course learning_goal education_level
  - university school
  - goal fitness_goal learning_goal financial_goal savings_goal career_goal health_goal language_learning
  - response_style custom_instruction communication_style response_format response_length explanation_style tone
    formality writing_style emoji_preference feedback_style topics_to_avoid units spelling_variant preferred_language
  - pet_type pet_breed dog_breed cat_breed breed number_of_pets
  - pet_name dog_name cat_name
  - child_name son_name daughter_name
  - partner_name spouse_name
  - languages_spoken native_language second_language
  - home_type living_situation home_ownership
  - salary income monthly_income
  - software_tool framework database tech_stack programming_language code_editor package_manager test_framework
    cloud_provider
  - device laptop computer phone_model tablet
  - work_hours work_days work_arrangement

# When the first ends, so do the others.
end_together:
  - employer job_title occupation
  - occupation job_title employer
  - job_title occupation
  - pregnancy_status baby_due_date
  - car car_make car_year car_color license_plate

# A wrong name is in every prompt, so the learner must be surer of one.
own_name:
  - name first_name last_name legal_name preferred_name nickname

# A wrong value here does most harm, so a guess does not replace one. Nor does it replace anyone else's name.
guarded:
  - name first_name last_name legal_name preferred_name nickname
  - blood_type pregnancy_status organ_donor sex_at_birth medication

# The table gives these one value. Said in a message, a new one adds to the earlier ones.
adding:
  - response_style daily_routine limit home_feature possession appliance

# Their values are names, which get their capitals back if they were typed without.
proper:
  - name first_name last_name preferred_name nickname city hometown birthplace country
  - spouse_name partner_name child_name son_name daughter_name pet_name dog_name cat_name

# People name these in part once they have given them in full.
shortened:
  - medication supplement car name employer university

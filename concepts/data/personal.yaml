# The concepts that are about the person. Their facts are general, in whichever project they are stated.
#
#   files    table files, with all their concepts
#   also     further concepts
#   except   concepts of those files that as often describe a project

files: clothing education family food health home identity money pets routines tastes travel vehicles
also: >-
  employer job_title occupation employment_status work_address work_hours work_days work_arrangement years_of_experience
  email phone home_phone emergency_contact emergency_contact_phone next_of_kin
except: >-
  location state billing_address shipping_address display_name bio profile_picture important_date budget monthly_budget
  currency hourly_rate payment_method subscription tax_id vat_number availability goal wishlist collection reading_list
  interest preferences likes dislikes pet_peeve course learning_goal thesis_topic

# Keys that lead to one of those concepts, but that in a project more often mean something of its own.
vague: title role position company organization organisation size condition alias parent routine major minor membership

# Lists of unrelated things. A project's values add to the general ones, and do not take their place.
catch_all: custom_instruction topics_to_avoid preferences likes dislikes pet_peeve

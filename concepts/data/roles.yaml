# How a message names someone without a name. Words are singular, and `_` joins a phrase.

# Each role, with the other words for it.
roles:
  wife: missus
  husband: hubby
  spouse: other_half better_half
  partner: significant_other
  girlfriend: gf
  boyfriend: bf
  fiance: fiancee fiancé fiancée
  ex: ex_wife ex_husband ex_partner co_parent
  son: my_boy stepson
  daughter: my_girl stepdaughter
  child: kid kiddo children little_one toddler teenager youngest oldest eldest twins my_baby the_baby the_boys the_girls
  mother: mom mum mommy mummy mam mama amma
  father: dad daddy papa
  parent: my_folks
  sister: sis
  brother: ""
  sibling: ""
  grandmother: grandma granny gran nan nana abuela oma nonna
  grandfather: grandpa grandad granddad gramps abuelo opa
  grandparent: ""
  grandson: ""
  granddaughter: ""
  grandchild: grandkid grandchildren
  aunt: auntie aunty
  uncle: ""
  cousin: ""
  niece: ""
  nephew: ""
  mother_in_law: ""
  father_in_law: ""
  sister_in_law: ""
  brother_in_law: ""
  son_in_law: ""
  daughter_in_law: ""
  family: ""
  best_friend: bestie bff best_mate
  friend: buddy pal
  roommate: flatmate housemate roomie lodger
  neighbor: neighbour next_door
  manager: boss supervisor line_manager team_lead foreman
  colleague: coworker co_worker teammate workmate
  client: ""
  mentor: ""
  advisor: adviser
  doctor: gp physician family_doctor primary_care
  dentist: ""
  therapist: counsellor counselor psychologist
  physiotherapist: physio physical_therapist
  pediatrician: paediatrician
  cardiologist: heart_doctor
  dermatologist: skin_doctor
  optometrist: optician eye_doctor
  midwife: ""
  pharmacy: pharmacist chemist drugstore
  vet: veterinarian
  landlord: landlady property_manager letting_agent building_manager building_super superintendent
  lawyer: solicitor attorney
  accountant: bookkeeper does_my_taxes
  mechanic: fixes_my_car
  plumber: ""
  electrician: ""
  cleaner: housekeeper
  hairdresser: barber stylist cuts_my_hair does_my_hair
  babysitter: sitter nanny childminder au_pair
  dog_walker: walks_the_dog walks_my_dog
  pet_sitter: cat_sitter dog_sitter
  carer: caregiver
  teacher: ""
  tutor: ""
  coach: personal_trainer instructor
  emergency_contact: ""
  dog: puppy pup
  cat: kitten kitty
  pet: ""

# Roles that take in others: "my kids" are also the sons and daughters.
wider:
  spouse: wife husband partner
  partner: wife husband spouse girlfriend boyfriend fiance
  wife: spouse partner
  husband: spouse partner
  girlfriend: partner
  boyfriend: partner
  child: son daughter
  son: child
  daughter: child
  parent: mother father
  sibling: sister brother
  grandparent: grandmother grandfather
  grandchild: grandson granddaughter
  friend: best_friend
  pet: dog cat
  dog: pet
  cat: pet
  family: wife husband spouse partner son daughter child mother father sister brother

# Those who are taken to live with the user, and the relatives, whose roles never pass to another.
household: wife husband spouse partner girlfriend boyfriend fiance son daughter child roommate dog cat pet
relatives: >-
  mother father parent sister brother sibling grandmother grandfather grandson granddaughter grandchild mother_in_law
  father_in_law niece nephew

# The roles that people and pets have in a user's life. Words are singular, and `_` joins a phrase.
# All but `prose` bears on how keys are filed, so a change to it needs a new FILING_VERSION.

# In a key, a role says whose fact it is. It is never dropped, and never moves past another role.
relatives: >-
  wife husband spouse partner girlfriend boyfriend fiance fiancee mother father parent son daughter child baby
  sister brother sibling twin grandmother grandfather grandparent grandson granddaughter grandchild aunt uncle
  cousin niece nephew stepmother stepfather stepson stepdaughter stepsister stepbrother stepchild godmother
  godfather godson goddaughter godchild mother_in_law father_in_law sister_in_law brother_in_law son_in_law
  daughter_in_law in_law friend best_friend roommate neighbor colleague classmate toddler
animals: >-
  pet dog cat puppy kitten hamster rabbit parrot bird horse turtle tortoise goldfish guinea_pig ferret snake lizard
people: >-
  manager doctor dentist therapist vet pediatrician psychiatrist dermatologist cardiologist gynecologist optometrist
  orthodontist neurologist oncologist podiatrist osteopath allergist endocrinologist obstetrician acupuncturist
  physiotherapist chiropractor nutritionist midwife surgeon pharmacist landlord tenant lawyer accountant advisor
  mechanic plumber electrician gardener cleaner hairdresser barber babysitter nanny tutor teacher professor
  instructor coach trainer mentor mentee client customer assistant secretary realtor contractor recruiter tailor
  emergency_contact guest host caregiver cofounder intern employee ceo sitter walker florist butcher

# Other words for a role, written as in words/synonyms.yaml.
synonyms:
  mother: mom, mum, mommy, mummy, mama, momma
  father: dad, daddy, papa
  child: kid, kiddo, offspring
  grandmother: grandma, granny, nana, gran, grand mother, grandmom, oma, nonna, abuela
  grandfather: grandpa, granddad, grandad, grand father, gramps, opa, nonno, abuelo
  grandparent: abuelos
  grandchild: grandkid
  sister: sis
  brother: bro
  wife: missus
  husband: hubby
  girlfriend: gf
  boyfriend: bf
  partner: significant other, life partner, romantic partner, other half
  aunt: auntie, aunty
  stepmother: stepmom, stepmum, step mom, step mum
  stepfather: stepdad, step dad
  mother_in_law: mom in law, mum in law
  father_in_law: dad in law
  sister_in_law: ""
  brother_in_law: ""
  son_in_law: ""
  daughter_in_law: ""
  in_law: inlaw
  roommate: flatmate, housemate, roomie
  colleague: coworker, co worker, workmate
  manager: boss, supervisor, mgr, line manager
  doctor: physician, dr
  vet: veterinarian, veterinary, veterinary surgeon
  pediatrician: paediatrician
  gynecologist: gynaecologist, obgyn, ob gyn
  optometrist: optician, eye doctor
  physiotherapist: physio, physical therapist
  nutritionist: dietitian, dietician
  dermatologist: skin doctor
  cardiologist: heart doctor
  therapist: psychotherapist
  lawyer: attorney, solicitor
  advisor: adviser
  hairdresser: hair stylist, hairstylist
  realtor: real estate agent, estate agent
  landlord: landlady
  caregiver: carer
  cleaner: housekeeper, cleaning lady
  cofounder: co founder
  teacher: instructor
  rabbit: bunny
  best_friend: bff, bestie, closest friend, best mate
  emergency_contact: ice contact, in case of emergency contact, emerg contact
  guinea_pig: ""

# A role, and the narrower ones that it takes in.
kinds:
  partner: spouse girlfriend boyfriend fiance fiancee
  spouse: wife husband
  parent: mother father
  child: son daughter baby toddler
  sibling: sister brother twin
  grandparent: grandmother grandfather
  grandchild: grandson granddaughter
  stepchild: stepson stepdaughter
  godchild: godson goddaughter
  in_law: mother_in_law father_in_law sister_in_law brother_in_law son_in_law daughter_in_law
  friend: best_friend
  pet: dog cat hamster rabbit parrot bird horse turtle tortoise goldfish guinea_pig ferret snake lizard
  dog: puppy
  cat: kitten

# Listed among the relatives, though they are no family.
acquaintances: friend colleague neighbor roommate classmate
# Given to someone who is already known in another role.
second_roles: emergency_contact caregiver
# These more often name a program or a machine, so they make no person.
impersonal: assistant host customer employee
# These also stand in front of other things: a parent folder, a baby monitor.
loose: parent child baby twin partner
# In a compound such as "pet peeve" or "friend group", these and the loose ones stand for nobody in particular.
generic: pet friend colleague neighbor
# These make a role with a word in front: "team lead", "letting agent".
heads: lead leader director agent partner buddy nurse
# These tell relatives apart: "older sister".
by_age: older elder younger oldest eldest youngest big little middle

# Running text is read more loosely than a key, since a wrong guess there stores nothing.
prose:
  # Further words for a role. A role that stands on the right counts as the one on the left.
  words:
    spouse: other_half better_half
    fiance: fiancee fiancé fiancée
    ex: ex_wife ex_husband ex_partner co_parent
    son: my_boy stepson
    daughter: my_girl stepdaughter
    child: little_one toddler teenager youngest oldest eldest twins my_baby the_baby the_boys the_girls
    mother: mam amma
    parent: my_folks
    grandmother: nan
    family: ""
    friend: buddy pal
    roommate: lodger
    neighbor: neighbour next_door
    manager: team_lead foreman
    colleague: teammate
    doctor: gp family_doctor primary_care
    therapist: counsellor counselor psychologist
    pharmacy: pharmacist chemist drugstore
    landlord: property_manager letting_agent building_manager building_super superintendent
    accountant: bookkeeper does_my_taxes
    mechanic: fixes_my_car
    hairdresser: barber stylist cuts_my_hair does_my_hair
    babysitter: sitter nanny childminder au_pair
    dog_walker: walks_the_dog walks_my_dog
    pet_sitter: cat_sitter dog_sitter
    coach: personal_trainer instructor
    dog: puppy pup
    cat: kitten kitty
  # These are too often something else to be read as a role.
  unread: baby twin bro offspring dr veterinary
  # These are ordinary nouns as well, so they mean someone only to a user whose facts give that role.
  if_known: >-
    hamster rabbit parrot bird horse turtle tortoise goldfish guinea_pig ferret snake lizard in_law classmate surgeon
    tenant gardener professor trainer secretary realtor contractor recruiter tailor guest intern ceo walker florist butcher
  family: wife husband spouse partner son daughter child mother father sister brother
  # A fact about a wife, a son or a dog is often stored under one of these.
  stand_ins: partner spouse child pet
  # These, and the roles that they take in, are taken to live with the user.
  household: partner child pet roommate
  # Several may hold one of these, as they may any pet's role, so a new holder replaces nobody.
  shared: >-
    son daughter child sister brother sibling parent grandmother grandfather grandparent grandson granddaughter
    grandchild aunt uncle cousin niece nephew sister_in_law brother_in_law family friend best_friend roommate neighbor
    colleague classmate cofounder client tenant guest mentee teacher professor emergency_contact

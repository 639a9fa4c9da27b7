# The role that goes in a key, and the words for it.
wife: wife, wifey, missus
husband: husband, hubby
spouse: spouse
partner: partner, other half, significant other, better half
girlfriend: girlfriend, gf
boyfriend: boyfriend, bf
fiance: fiance
fiancee: fiancee
ex: ex, ex wife, ex husband, ex partner, ex girlfriend, ex boyfriend
mother: mother, mom, mum, mam, mama, mommy, mummy, amma, mamma, maman
father: father, dad, appa, papa, daddy
parents: parents, folks
son: son, boy
daughter: daughter, little girl
child: child, kid, kiddo, oldest, eldest, youngest, little one, toddler, teenager, teen, baby, newborn, firstborn
kids: kids, children
twins: twins
sister: sister, sis
brother: brother
sibling: sibling, twin
grandmother: grandmother, grandma, granny, gran, nan, nana, nonna, abuela
grandfather: grandfather, grandpa, grandad, granddad, gramps, nonno, abuelo
grandson: grandson
granddaughter: granddaughter
grandchild: grandchild, grandkid
aunt: aunt, auntie, aunty
uncle: uncle
cousin: cousin
niece: niece
nephew: nephew
stepmother: stepmother, stepmom, stepmum, step mom
stepfather: stepfather, stepdad, step dad
stepson: stepson, step son
stepdaughter: stepdaughter, step daughter
godson: godson
goddaughter: goddaughter
mother-in-law: mother in law, mil
father-in-law: father in law
sister-in-law: sister in law
brother-in-law: brother in law
son-in-law: son in law
daughter-in-law: daughter in law
in-laws: in laws
best friend: best friend, bestie, best mate, bff, closest friend
friend: friend, buddy, mate, pal
roommate: roommate, flatmate, housemate, roomie
neighbor: neighbor, next door neighbor
colleague: colleague, coworker, co worker, teammate, workmate
classmate: classmate
manager: manager, boss, supervisor, line manager, team lead, foreman
business partner: business partner
cofounder: cofounder, co founder
assistant: assistant, secretary
mentor: mentor
advisor: advisor, adviser, thesis advisor, phd supervisor
financial advisor: financial advisor, financial adviser
client: client
tenant: tenant, lodger
landlord: landlord, landlady
property manager: property manager, building manager, letting agent, building super, superintendent
doctor: doctor, doc, gp, family doctor, physician, pcp, primary care doctor
dentist: dentist
orthodontist: orthodontist
therapist: therapist, counselor, counsellor, psychologist
psychiatrist: psychiatrist
physiotherapist: physiotherapist, physio, physical therapist
pediatrician: pediatrician, paediatrician
cardiologist: cardiologist
dermatologist: dermatologist
neurologist: neurologist
oncologist: oncologist
endocrinologist: endocrinologist
optometrist: optometrist, optician, eye doctor
chiropractor: chiropractor
midwife: midwife
surgeon: surgeon
pharmacist: pharmacist
vet: vet, veterinarian
lawyer: lawyer, attorney, solicitor
accountant: accountant, bookkeeper
realtor: realtor, estate agent, real estate agent
mechanic: mechanic
plumber: plumber
electrician: electrician
contractor: contractor, builder, handyman
gardener: gardener
cleaner: cleaner, housekeeper, cleaning lady
hairdresser: hairdresser, barber, stylist, hair stylist
babysitter: babysitter, sitter, nanny, childminder, au pair
caregiver: caregiver, carer
dog walker: dog walker
pet sitter: pet sitter, cat sitter, dog sitter
tutor: tutor
teacher: teacher, instructor, piano teacher, guitar teacher, driving instructor
coach: coach
personal trainer: personal trainer, trainer
emergency contact: emergency contact
pet: pet
dog: dog, puppy, pup, doggo, doggy, @dog_breed
cat: cat, kitten, kitty, @cat_breed
rabbit: rabbit, bunny
hamster: hamster
guinea pig: guinea pig
ferret: ferret
parrot: parrot, cockatiel, budgie, parakeet, macaw, cockatoo, african grey
horse: horse, pony, mare, gelding
turtle: turtle
tortoise: tortoise
snake: snake, ball python, corn snake
lizard: lizard, gecko, leopard gecko, iguana, bearded dragon
goldfish: goldfish, betta

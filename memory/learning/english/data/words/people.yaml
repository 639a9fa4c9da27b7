# People, animals and work. A plural belongs to its noun's class, and *ist stands for any word that ends so.

male: >-
  husband, boyfriend, fiance, father, son, brother, grandfather, grandson, uncle, nephew, stepfather, stepson, godson,
  father in law, brother in law, son in law, parents, kids, twins
female: >-
  wife, girlfriend, fiancee, mother, daughter, sister, grandmother, granddaughter, aunt, niece, stepmother,
  stepdaughter, goddaughter, mother in law, sister in law, daughter in law, parents, kids, twins
called_by_role: amma, appa, mom, mum, dad, grandma, grandpa, granny, grandad, nana, hubby
# With these, a sentence may leave out its first word, "my".
closer_than_anyone: wife, husband, partner, girlfriend, boyfriend, gf, bf, fiance, fiancee, son, daughter
also_a_tool: editor, server, designer, builder, agent, manager, planner, scheduler, tester, translator, controller, model
also_a_title: doctor, doc, coach, sister, brother, father, mother, baby, boy, client, assistant, teacher, pet, child, kid, mate, buddy
one_of_many: friend, colleague, neighbor, classmate, client, cousin, teacher, tenant, assistant
lifelong_role: >-
  mother, father, son, daughter, child, sister, brother, sibling, grandmother, grandfather, aunt, uncle, cousin, niece,
  nephew, grandson, granddaughter, parents
child: kid, child, children, son, daughter, boy, girl, twin, triplet, toddler, teenager, teen, baby, little one, stepkid, stepson, stepdaughter
sibling: brother, sister, sibling, twin
grandchild: grandchild, grandchildren, grandkid, grandson, granddaughter, grandbaby, niece, nephew
kin: >-
  @child, @sibling, @grandchild, wife, husband, partner, spouse, girlfriend, boyfriend, fiance, fiancee, mom, mum, mother,
  dad, father, parent, family, friend, roommate, flatmate, housemate, grandma, grandpa, grandmother, grandfather,
  grandparent, aunt, uncle, cousin, in law, boss
kin_or_pet: "@kin, @animal"
dog_breed: >-
  labrador, labrador retriever, black lab, yellow lab, chocolate lab, golden retriever, retriever, german shepherd,
  australian shepherd, poodle, beagle, bulldog, french bulldog, frenchie, pug, dachshund, chihuahua, husky, corgi, collie,
  border collie, terrier, jack russell, yorkie, spaniel, cocker spaniel, springer spaniel, rottweiler, doberman, pit bull,
  pitbull, great dane, greyhound, whippet, lurcher, shih tzu, maltese, pomeranian, schnauzer, dalmatian, mastiff,
  labradoodle, goldendoodle, cockapoo, cavapoo, shiba inu, shiba, akita, samoyed, vizsla, weimaraner, basset hound, mutt,
  staffy, malinois, bernese, heeler, sheltie, westie, havanese, bichon, hound
cat_breed: maine coon, siamese, ragdoll, tabby, sphynx, british shorthair, calico, tuxedo cat, bengal cat, persian cat
breed: "@dog_breed, @cat_breed"
animal: >-
  @breed, dog, puppy, pup, cat, kitten, kitty, rabbit, bunny, hamster, guinea pig, gerbil, ferret, rat, chinchilla,
  hedgehog, parrot, cockatiel, budgie, parakeet, macaw, cockatoo, canary, bird, horse, pony, donkey, turtle, tortoise,
  snake, lizard, gecko, iguana, bearded dragon, frog, axolotl, goldfish, betta, fish, koi, tarantula, chicken, hen, duck,
  goat, sheep, cow, pig, alpaca, llama, pet, bee
job: >-
  *ologist, *iatrist, *ician, *therapist, *grapher, *keeper, *smith, *worker, accountant, actor, actress, actuary, adjuster,
  administrator, admin, advisor, adviser, agent, aide, analyst, anesthetist, anaesthetist, animator, apprentice,
  appraiser, architect, archivist, artist, assistant, associate, athlete, attendant, attorney, auditor, author,
  babysitter, baker, banker, barber, barista, barrister, bartender, blogger, bodyguard, bouncer, brewer, bricklayer,
  broker, builder, butcher, buyer, captain, caregiver, carer, caretaker, carpenter, cashier, caterer, ceo, cfo, cto, coo,
  chaplain, chef, chemist, childminder, chiropractor, civil servant, cleaner, clerk, coach, comedian, composer, concierge,
  conductor, consultant, contractor, controller, line cook, coordinator, cop, copywriter, counselor, counsellor, courier,
  curator, custodian, dancer, decorator, dentist, designer, detective, developer, dev, dietitian, diplomat, director,
  dispatcher, dj, doctor, doula, truck driver, bus driver, taxi driver, delivery driver, uber driver, lorry driver,
  train driver, cab driver, hgv driver, economist, editor, educator, emt, engineer, entrepreneur, estimator, examiner,
  executive, farmer, filmmaker, firefighter, fireman, fisherman, fitter, florist, foreman, forester, founder, cofounder,
  co founder, freelancer, gardener, gp, groomer, guard, tour guide, hairdresser, handyman, headteacher, historian,
  homemaker, home maker, hostess, housewife, hygienist, illustrator, inspector, installer, instructor, intern, interpreter,
  investigator, janitor, jeweler, jeweller, joiner, journalist, judge, laborer, labourer, landscaper, lawyer, lecturer,
  librarian, lifeguard, linguist, machinist, maid, mail carrier, mailman, manager, marketer, mason, masseuse, mechanic,
  medic, midwife, miner, minister, nanny, novelist, nurse, nutritionist, officer, operator, optometrist, orthodontist,
  business owner, shop owner, product owner, restaurant owner, painter, paralegal, paramedic, pastor, pharmacist, physicist,
  physio, pilot, planner, plasterer, plumber, policeman, postdoc, postman, practitioner, priest, principal, producer,
  professor, programmer, proofreader, publicist, rabbi, rancher, ranger, realtor, receptionist, recruiter, reporter,
  rep, representative, researcher, rn, roofer, sailor, salesman, salesperson, saleswoman, scientist, screenwriter,
  sculptor, seamstress, secretary, singer, soldier, solicitor, sommelier, specialist, sre, strategist, stylist,
  supervisor, surgeon, surveyor, sysadmin, tailor, teacher, tech, teller, tester, therapist, trader, trainer, translator,
  trucker, tutor, underwriter, vet, veterinarian, waiter, waitress, warden, welder, writer, youtuber, tech lead, team lead,
  scrum master, stay at home mom, stay at home mum, stay at home dad, stay at home parent, stay at home mother,
  stay at home father, pm, cpa, dog walker, model, telemarketer, telemarketing agent, bookseller, shopkeeper, cobbler, distiller, winemaker, dressmaker,
  cabinetmaker, millwright, pipefitter, lineman, rigger, driller, logistician, demographer, lobbyist, fundraiser, organizer,
  organiser, recruiter, headhunter, mediator, auctioneer, bookmaker, croupier, dealer, valet, porter, doorman, usher, dishwasher,
  busser, sous chef, nurse aide, cna, lpn, orderly, arborist, horticulturist, conservationist, ecologist, astronomer,
  statistician, mathematician, anthropologist, sonographer, audiologist, veterinary nurse, referee, umpire, jockey, pro gamer,
  server, fry cook, lumberjack, logger, roadie, stuntman, clown, preacher, nun, monk, politician, mayor,
  sheriff, deputy, trooper, exterminator, mover, stocker, bagger, barman, barmaid, chauffeur, deckhand, farmhand, glazier,
  roofer, tiler, upholsterer, typist, transcriptionist, anesthesiologist, phlebotomist, botanist, geneticist, orthoptist,
  guidance counselor, dean, registrar, bursar, notary, conveyancer, bailiff, stockbroker, financier, streamer, influencer,
  songwriter, poet, merchandiser, scaffolder, steward, marine, sergeant
not_a_job: >-
  bad, terrible, awful, good, great, horrible, lousy, poor, decent, slow, fast, former, ex, retired, aspiring, future,
  amateur, hobby, hobbyist, beginner, novice, avid, keen, language, role, ai, big, huge, nervous, worst, best, not,
  budding, would be, real, better, natural, hard, armchair, couch, home, casual, volunteer, only, secret
field: >-
  accounting, accounts, advertising, aerospace, agriculture, architecture, aviation, banking, biotech, childcare,
  compliance, construction, consulting, customer service, customer support, cybersecurity, security, data science,
  design, education, energy, engineering, entertainment, fashion, film, finance, fintech, government, healthcare,
  health care, hospitality, hr, human resources, insurance, journalism, law, law enforcement, logistics, manufacturing,
  marketing, media, medicine, mining, nursing, oil and gas, operations, payroll, pharma, politics, pr, procurement,
  product management, project management, public health, public relations, publishing, qa, real estate, recruiting,
  recruitment, research, retail, sales, social work, social care, software, tech, telecom, tourism, transport, ux, devops,
  admin, catering, forestry, shipping, supply chain, tech support, teaching, army, navy, military, air force, marines
workplace: >-
  hospital, clinic, school, university, college, bank, library, museum, restaurant, cafe, coffee shop, bar, pub, hotel,
  store, shop, supermarket, factory, warehouse, farm, firm, company, startup, agency, nonprofit, non profit, charity,
  lab, laboratory, bakery, salon, gym, zoo, shelter, daycare, nursery, pharmacy, airport, airline, office, studio, garage,
  dealership, center, centre, mall, church, newspaper, magazine, brewery, winery, casino, theater, theatre, plant, mill,
  care home, nursing home, government, council, bookstore, diner, practice, gallery, park, spa, ranch, business, truck,
  consultancy, insurer, retailer, manufacturer, publisher, icu, er, boutique, deli, preschool, station
subject: >-
  @field, *ology, math, maths, mathematics, physics, chemistry, science, computer science, cs, history, geography, english,
  literature, philosophy, economics, business, art, music, drama, statistics, linguistics, political science, dentistry,
  pharmacy, nutrition, criminal justice, communications, neuroscience, biochemistry, astronomy, studies, algebra, calculus,
  pe, classics, management, relations, machine learning, genetics, photography, physiotherapy, midwifery, therapy
degree: phd, ph.d, doctorate, masters, master, msc, mba, bachelors, bachelor, bsc, ba, degree, diploma, jd, md, mfa
student: student, undergrad, undergraduate, freshman, sophomore, grad student, phd candidate, postgrad, high schooler
language: >-
  english, spanish, french, german, italian, portuguese, brazilian portuguese, dutch, russian, polish, ukrainian, czech,
  slovak, hungarian, romanian, bulgarian, serbian, croatian, greek, turkish, arabic, hebrew, persian, farsi, hindi, urdu,
  bengali, punjabi, gujarati, marathi, tamil, telugu, malayalam, kannada, nepali, chinese, mandarin, cantonese, japanese,
  korean, vietnamese, thai, indonesian, malay, tagalog, swahili, yoruba, igbo, amharic, somali, zulu, afrikaans, swedish,
  norwegian, danish, finnish, icelandic, estonian, latvian, lithuanian, irish, welsh, gaelic, catalan, basque, latin,
  esperanto, sign language, asl, bsl, maori, albanian, armenian, georgian, kurdish, slovenian
nationality: >-
  american, british, english, scottish, welsh, irish, canadian, australian, kiwi, mexican, brazilian, argentinian,
  argentine, chilean, colombian, peruvian, venezuelan, cuban, jamaican, haitian, puerto rican, dominican, french, german,
  italian, spanish, portuguese, dutch, belgian, swiss, austrian, swedish, norwegian, danish, finnish, icelandic, polish,
  czech, hungarian, romanian, bulgarian, serbian, croatian, greek, turkish, russian, ukrainian, israeli, lebanese, syrian,
  iranian, iraqi, egyptian, moroccan, nigerian, ghanaian, kenyan, ethiopian, south african, indian, pakistani,
  bangladeshi, sri lankan, nepali, chinese, taiwanese, japanese, korean, vietnamese, thai, filipino, filipina, indonesian,
  malaysian, singaporean, estonian, latvian, lithuanian
ethnicity: african american, asian, hispanic, latino, latina, native american, asian american, biracial, mixed race, maori, indigenous
religion: >-
  christian, catholic, protestant, baptist, methodist, lutheran, anglican, orthodox, mormon, quaker, muslim, jewish, hindu,
  buddhist, sikh, jain, pagan, wiccan, atheist, agnostic, evangelical, bahai
worship: church, mass, mosque, synagogue, temple, shul, gurdwara, bible study, friday prayers
provider: >-
  doctor, gp, family doctor, dentist, therapist, pediatrician, paediatrician, vet, landlord, landlady, property manager, building manager,
  letting agent, building super, superintendent, babysitter, sitter, nanny,
  cleaner, plumber, electrician, mechanic, accountant, lawyer, physio, physiotherapist, hairdresser, gardener, optometrist

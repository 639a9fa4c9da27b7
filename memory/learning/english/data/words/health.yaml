# Health and food.

condition: >-
  *itis, *osis, *emia, *aemia, *algia, *opathy, *phobia, adhd, anxiety, depression, ocd, ptsd, bipolar, autism, asperger,
  aspergers, dyslexia, dyspraxia, dyscalculia, schizophrenia, insomnia, narcolepsy, apnea, apnoea, asthma, copd, diabetes,
  prediabetes, pre diabetes, hypertension, high blood pressure, low blood pressure, high cholesterol, heart disease,
  heart failure, heart condition, heart murmur, afib, atrial fibrillation, arrhythmia, angina, epilepsy, seizures,
  migraine, vertigo, tinnitus, hearing loss, glaucoma, cataract, astigmatism, macular degeneration, eczema, psoriasis,
  rosacea, acne, vitiligo, alopecia, lupus, gout, sciatica, hernia, herniated disc, slipped disc, back pain, chronic pain,
  chronic fatigue, bad back, bad knee, bad hip, bad shoulder, carpal tunnel, ibs, ibd, crohn, crohns, crohn 's, celiac, coeliac,
  gerd, reflux, ulcer, gallstone, kidney stone, fatty liver, hypothyroidism, hyperthyroidism, underactive thyroid,
  overactive thyroid, hashimoto, hashimotos, hashimoto 's, pcos, menopause, perimenopause, cancer, lymphoma, melanoma,
  anemia, anaemia, hiv, long covid, parkinson, parkinsons, parkinson 's, alzheimer, alzheimers, alzheimer 's, dementia, ms,
  cerebral palsy, disease, disorder, syndrome, deficiency, hay fever, hayfever, panic attack, stutter, raynaud 's,
  raynauds, osteopenia, sickle cell, flat feet, sensitive skin, motion sickness, type 1, type 2, t1d, low iron, colic,
  hip dysplasia, tourette 's, low vision, gastroparesis
afflicted: >-
  diabetic, prediabetic, pre diabetic, asthmatic, epileptic, autistic, dyslexic, dyspraxic, bipolar, anemic, anaemic, celiac,
  coeliac, deaf, hard of hearing, blind, colorblind, colourblind, color blind, visually impaired, hearing impaired,
  nearsighted, farsighted, short sighted, immunocompromised, neurodivergent, paraplegic, disabled, amputee, insomniac,
  hypothyroid, perimenopausal, menopausal, wheelchair user, cancer survivor, recovering alcoholic, on the spectrum
aid: >-
  wheelchair, hearing aid, cochlear implant, pacemaker, insulin pump, cpap, cane, walker, walking stick, crutches,
  screen reader, glasses, contacts, contact lenses, braces, epipen, inhaler, prosthetic, prosthesis, stent, cgm, splint,
  cast, sling, mobility scooter, dentures, guide dog, service dog, stoma
body_part: >-
  ankle, wrist, knee, leg, arm, foot, hand, hip, shoulder, back, elbow, rib, toe, finger, thumb, collarbone, acl,
  meniscus, achilles, hamstring, rotator cuff, neck, calf
drug: >-
  *pril, *sartan, *olol, *dipine, *statin, *prazole, *tidine, *formin, *gliptin, *flozin, *glutide, *oxetine, *opram,
  *azepam, *zolam, *triptan, *triptyline, *cillin, *mycin, *cycline, *floxacin, *conazole, *ovir, *umab, *imab, *tinib,
  *thiazide, *semide, *xaban, *isone, *olone, *asone, *terol, *lukast, *profen, *apine, *idone, *afil, *dronate, *setron,
  *faxine, *thyroxine, *osin, *steride, sertraline, zoloft, prozac, lexapro, wellbutrin, bupropion, buspirone, trazodone,
  lithium, lamotrigine, lamictal, topiramate, levetiracetam, keppra, valproate, carbamazepine, gabapentin, pregabalin,
  adderall, ritalin, vyvanse, concerta, elvanse, methylphenidate, lisdexamfetamine, xanax, ambien, zolpidem, insulin,
  ozempic, wegovy, mounjaro, tirzepatide, jardiance, warfarin, eliquis, xarelto, clopidogrel, aspirin, lipitor, crestor,
  synthroid, methotrexate, humira, hydroxychloroquine, allopurinol, spironolactone, isotretinoin, accutane, tretinoin,
  tamoxifen, letrozole, estrogen, oestrogen, estradiol, progesterone, testosterone, hrt, birth control, the pill,
  cetirizine, loratadine, fexofenadine, zyrtec, claritin, ventolin, salbutamol, symbicort, advair, flovent, seretide, trelegy, singulair, naproxen, tramadol, codeine, morphine,
  paracetamol, acetaminophen, tylenol, antidepressant, antibiotic, antihistamine, beta blocker, blood thinner, statin,
  steroid, ssri, nsaid, sulfa, sulfa drug, chemo, chemotherapy, digoxin, nitrofurantoin, cephalexin, metronidazole,
  mesalamine, azathioprine, minoxidil, naltrexone, suboxone, immunosuppressant, penicillin, blood pressure medication,
  blood pressure meds, thyroid medication, prep
supplement: >-
  vitamin, vitamin d, vitamin c, vitamin b12, vitamin d3, b12, multivitamin, magnesium, iron, zinc, calcium, creatine,
  melatonin, fish oil, omega 3, probiotic, folic acid, collagen, ashwagandha, supplement
diet: >-
  vegan, vegetarian, veggie, pescatarian, pescetarian, flexitarian, plant based, keto, ketogenic, paleo, carnivore, halal,
  kosher, low carb, whole30, mediterranean diet, intermittent fasting
restriction: >-
  gluten free, dairy free, nut free, sugar free, lactose free, egg free, soy free, grain free, wheat free, caffeine free,
  low sodium, low salt, low fodmap, low fat, low sugar, low histamine, low potassium, high protein, fodmap
meat: meat, red meat, beef, pork, lamb, veal, chicken, turkey, bacon, ham, steak, sausage, fish, seafood, shellfish, animal products
food: >-
  @meat, *berry, *berries, food, cuisine, dish, nut, peanut, tree nut, walnut, almond, cashew, hazelnut, pecan, pistachio,
  sesame, seed, soy, soya, gluten, wheat, dairy, lactose, milk, egg, shrimp, prawn, crab, lobster, oyster, mussel, clam,
  squid, octopus, salmon, tuna, cod, sardine, anchovy, sugar, salt, carb, corn, mustard, celery, lupin, sulfite, sulphite,
  msg, fructose, histamine, gelatin, honey, fruit, apple, banana, orange, grape, kiwi, mango, peach, pear, plum, cherry,
  pineapple, melon, watermelon, lemon, lime, citrus, grapefruit, coconut, avocado, raisin, fig, vegetable, veggies, tomato,
  potato, onion, garlic, pepper, chili, chilli, mushroom, olive, broccoli, spinach, kale, cabbage, cauliflower, sprout,
  carrot, beet, beetroot, pea, bean, lentil, chickpea, legume, eggplant, aubergine, zucchini, courgette, cucumber, pickle,
  asparagus, pumpkin, squash, okra, fennel, cilantro, coriander, ginger, cinnamon, mint, licorice, liquorice, marzipan,
  tofu, rice, bread, sourdough, pasta, spaghetti, lasagna, noodle, ramen, pho, pizza, burger, hamburger, cheeseburger,
  hot dog, fries, chips, sandwich, taco, burrito, nachos, sushi, curry, dumpling, dim sum, kimchi, hummus, falafel, kebab,
  biryani, paella, risotto, soup, stew, salad, bbq, barbecue, wings, ribs, cheese, cheddar, yogurt, yoghurt, butter, cream,
  mayo, mayonnaise, ketchup, sauce, ice cream, chocolate, candy, sweets, cake, cheesecake, cupcake, pie, cookie, brownie,
  donut, doughnut, pancake, waffle, pastry, dessert, popcorn, cereal, oat, oatmeal, porridge, liver, offal, mac and cheese,
  pad thai, marmite, spice, snack, bagel, croissant
drink: >-
  coffee, espresso, latte, cappuccino, americano, flat white, mocha, cold brew, decaf, tea, matcha, chai, caffeine, soda,
  pop, coke, pepsi, cola, mountain dew, juice, lemonade, smoothie, kombucha, energy drink, alcohol, beer, ale, ipa, lager,
  stout, cider, wine, champagne, prosecco, whiskey, whisky, bourbon, scotch, gin, vodka, rum, tequila, cocktail, margarita,
  oat milk, almond milk, soy milk, cortado
allergen: >-
  @food, @drink, @drug, @animal, pollen, dust, mite, mold, mould, grass, ragweed, birch, latex, nickel, wool, bee, wasp,
  sting, dander, fur, feather, perfume, fragrance, iodine, dye, adhesive, lanolin, smoke, flower, animal, hay, drug, chlorine

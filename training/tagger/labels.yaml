# How the labels are tidied before training.

# Keys that writers used for what a concept, or another key, already names.
same:
  occupation: [job, role, side job]
  city: [home city, town, residence]
  pet type: [pet, animals]
  major: [studies, field, subject]
  car: [vehicle]
  software tool: [tool, software, work tool]
  languages spoken: [language]
  learning goal: [learning]
  daily routine: [routine]
  dietary restriction: [avoids food]
  number of children: [children]
  home type: [home, housing]
  employment status: [employment, job status]
  dose: [dosage, medication dosage]
  response style: [custom instruction, communication style, response format, response length, explanation style]
  allergy: [food allergy, drug allergy]
  dislikes: [disliked food]
  likes: [liked food]
  preferences: [preference]

# No message is in English in the files whose names hold one of these.
foreign: [foreign, german, spanish, other-languages]

# Under these keys any value can stand for any other, so training swaps them.
swappable: [name, city, hometown, employer, allergy, medication, medical condition, occupation, dislikes, age,
  birthday, address, phone, email, car, university, bank, dose]

# The data has no mark for "the words tell of a change". A value is labelled so if its message ends or corrects
# something, or if one of these stands near it. The tagger learns the kind from those cases.
change: >-
  now nowadays anymore moved moving relocated relocating settled new changed change changing switched switching
  started starting joined joining promoted became become turned upgraded downgraded swapped replaced instead
  just recently lately since update updated actually raised lowered upped increased decreased reduced doubled halved
  bought hired transferred renamed married engaged finally again officially days henceforth longer

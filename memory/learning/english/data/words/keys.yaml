# Classes of keys, as the concept table files them.

# Never learned from "my X is Y": they belong to the task at hand, or change by the hour.
unlearned: >-
  budget, mood, stress level, symptom, project, goal, availability, location, ip address, theme, font size, locale, tone,
  bio, profile picture, username, database, framework, terminal, shell, client, responsibility, skill, preferences,
  interest, display name, date format, time format, units, currency, website, blood sugar, blood pressure, alarm time,
  meeting time, meeting length, device, course, state, street, credit card, bank account number, iban, swift code,
  routing number, national id, social security number, tax id, passport number, driver license number, initials,
  travel budget, indentation, humor, breakfast, habit, collection
# What a bare fragment may state: "34, nurse, vegan".
told_in_brief: >-
  age, occupation, studies, diet, dietary restriction, medical condition, allergy, food intolerance, pregnancy status, family,
  employment status, employer, marital status, number of children, height, weight, university, gender, hobby,
  medication, pronouns, dominant hand, code editor, operating system, wake up time, likes
secret: password, passcode, passphrase, pin, code, key, token, secret, cvv, ssn, combination, login
may_be_several: occupation, employer, diet, car, laptop, bike, units, religion, commute, side job, operating system
liking: likes, liked food, hobby, interest, music taste, movie genre, book genre, comfort food, preferences
# What "I quit X" or "I finished X" can end. An allergy or a dislike is not given up.
endable: >-
  hobby, sport, employer, medication, supplement, diet, instrument, volunteering, membership, subscription, course,
  language learning, software tool, streaming service, gym, exercise routine, daily routine, habit, currently reading,
  currently watching, occupation, job title, side job, situation, study, school, university, code editor, notes app,
  music service, activity, home, routine, exercise, fitness goal, car, bike, motorcycle, own, device, injury, likes, to do, project, side project

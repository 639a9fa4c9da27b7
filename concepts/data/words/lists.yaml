# Words that make a key outside the table a list. They are singular, in the form synonyms.yaml gives them.

# A key with one of these as its head collects values, even in the singular.
heads: >-
  to_do task note reminder errand appointment chore list checklist watchlist playlist wishlist idea wish item event
  recommendation suggestion fact trivia memo observation remark rule instruction guideline constraint restriction
  trigger activity question achievement accomplishment milestone concern worry tip lesson commitment obligation
  booking reservation purchase follow_up followup misc miscellaneous other music health travel
# In front of such a head, these pick one value.
single: next last first latest favorite least_favorite best worst primary top most
# After a noun, these say which of many: "books read".
participles: >-
  read watched seen visited tried played finished completed attended taken owned learned learnt bought purchased
  cooked climbed borrowed lent met received planned booked ordered needed wanted recommended collected
# Plurals that name one value.
single_plurals: >-
  second minute hour day week month year time date night point mile kilometer km meter step calorie gram pound kilo
  dollar euro percent rep lap setting detail credential coordinate dimension measurement spec specification stat
  statistic direction term expense cost fee tax wage asset fund due odd unit initial pronoun vital number
  headphone earbud airpod whereabout headquarter premise circumstance level

# Words that say when a value held. `previous` stands for all its synonyms: old, former, past, prior and ex.

# In front of any key, these add nothing: "new address" is the address.
present: new
# These add nothing only in front of a concept: "present employer", but not "present for Ada".
present_of_concepts: present updated changed existing newest
# Verbs whose past tense names a past value, each with its present tense.
past_verbs: worked:works lived:lives resided:resides drove:drives
# After these words, `new` is part of the meaning.
after_new: >-
  year york yorker zealand delhi jersey mexico orleans hampshire england south brunswick guinea caledonia haven
  testament moon wave age balance hire starter word release arrival tab line message mail parent mother father
  baby puppy kitten world and or to vs
# After these words, `previous` and its synonyms are part of the meaning.
after_previous: >-
  friend best_friend town testament fashioned english norse world soul money spice navy growth age life due tense
  authorization approval notice commitment engagement knowledge experience years_of_experience conviction dividend day week month year
  night weekend and or to vs

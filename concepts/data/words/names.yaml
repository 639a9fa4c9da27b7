# Whose fact a key names. These words are not part of the vocabulary that typos are repaired to.

# Names of people and pets that are also ordinary words, so that only the apostrophe tells `Max's weight`
# from `max weight`.
also_words: >-
  max min nick bill will mark pat sue rob bob jack art dawn rose ivy holly amber ruby pearl lily daisy violet iris
  hazel olive ginger pepper basil sage rosemary heather jasmine poppy willow summer autumn april may june august
  grace hope faith joy destiny harmony melody carol frank grant miles chase hunter mason drew ray jay dean gene guy
  chip cliff clay lane page penny sandy rusty rocky sky star angel honey cookie coco mocha biscuit peanut shadow
  lucky buddy bear bean tiger jade crystal scarlet robin river rain brook reed rich norm van christian georgia
  paris sydney alexa ada julia cam mac
# What only a person or a pet has. Behind a name, it needs no apostrophe to show whose it is.
personal: >-
  birthday birthplace employer occupation job job_title hobby likes dislikes shoe_size medication vet
  phone email city doctor nickname pronouns

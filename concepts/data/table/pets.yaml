# Animals. Someone may have several, so most of these coexist.

pet_name:
  rule: coexist
  fades: false
  en: [pets, pets I have, animal companions, what pets I keep, household pets, pet animals]
  es: [mascotas, nombre de mi mascota]
  de: [Haustiere, Name des Haustiers]
  fr: [animaux de compagnie, nom de mon animal, mes animaux, animaux domestiques]
  pt: [animais de estimação, nome do animal de estimação]
  it: [animali domestici, nome dell'animale domestico]

pet_type:
  rule: coexist
  en: [pet species, kind of pet I have, type of animal I have, pet animal type]
  es: [tipo de mascota]
  de: [Haustierart]
  fr: [type d'animal de compagnie]
  pt: [tipo de animal de estimação]
  it: [tipo di animale domestico]

pet_breed:
  rule: coexist
  en: [breed of my pet]
  es: [raza de mi mascota]
  de: [Haustierrasse]
  fr: [race de mon animal]
  pt: [raça do pet]
  it: [razza dell'animale]

number_of_pets:
  rule: supersede
  type: number
  en: [how many pets I have]
  es: [número de mascotas]
  de: [Anzahl der Haustiere]
  fr: [nombre d'animaux]
  pt: [número de animais de estimação]
  it: [numero di animali domestici]

dog_name:
  rule: coexist
  fades: false
  en: [what my dog is called, my pup's name, doggy name, name I gave my dog]
  es: [nombre del perro, cómo se llama mi perro]
  de: [Hundename, Name des Hundes]
  fr: [nom du chien]
  pt: [nome do cachorro, nome do cão]
  it: [nome del cane]

dog_breed:
  rule: coexist
  en: [type of dog, what breed my dog is, dog race, dog pedigree, canine breed]
  es: [raza del perro]
  de: [Hunderasse]
  fr: [race du chien]
  pt: [raça do cachorro]
  it: [razza del cane]

cat_name:
  rule: coexist
  fades: false
  en: [what my cat is called, kitty name, name I gave my cat]
  es: [nombre del gato]
  de: [Katzenname, Name der Katze]
  fr: [nom du chat]
  pt: [nome do gato]
  it: [nome del gatto]

cat_breed:
  rule: coexist
  en: [type of cat]
  es: [raza del gato]
  de: [Katzenrasse]
  fr: [race du chat]
  pt: [raça do gato]
  it: [razza del gatto]

vet:
  rule: supersede
  fades: false
  en: [vet clinic, veterinary clinic, animal doctor, pet's vet, pet doctor, vet practice, animal hospital,
    animal clinic, where I take my pet, vet surgery, vet office, who treats my pet, who treats my dog,
    where I take my dog when sick, veterinary doctor, who looks after my pet's health]
  es: [veterinario]
  de: [Tierarzt, Tierärztin]
  fr: [vétérinaire, véto]
  pt: [veterinário]
  it: [veterinario]

pet_food:
  rule: coexist
  en: [pet food brand, what I feed my pet]
  es: [comida de mascota]
  de: [Tierfutter]
  fr: [nourriture pour animaux]
  pt: [ração]
  it: [cibo per animali]

dog_food:
  rule: coexist
  en: [dog food brand, what I feed my dog]
  es: [comida del perro]
  de: [Hundefutter]
  fr: [croquettes du chien]
  pt: [ração do cachorro]
  it: [cibo del cane]

cat_food:
  rule: coexist
  en: [cat food brand, what I feed my cat]
  es: [comida del gato]
  de: [Katzenfutter]
  fr: [croquettes du chat]
  pt: [ração do gato]
  it: [cibo del gatto]

pet_microchip:
  rule: coexist
  type: code
  fades: false
  en: [microchip number, pet microchip number, pet chip number, microchip id]
  es: [número de microchip]
  de: [Chipnummer]
  fr: [numéro de puce]
  pt: [número do microchip]
  it: [numero di microchip]

pet_insurance:
  rule: supersede
  en: [pet insurance provider]
  es: [seguro de mascotas]
  de: [Tierversicherung]
  fr: [assurance animaux]
  pt: [seguro pet]
  it: [assicurazione animali]

pet_sitter:
  rule: coexist
  en: [who looks after my pet]
  es: [cuidador de mascotas]
  de: [Tiersitter]
  fr: [gardien d'animaux]
  pt: [cuidador de animais]
  it: [custode di animali]

dog_walker:
  rule: supersede
  en: [who walks my dog]
  es: [paseador de perros]
  de: [Gassigeher]
  fr: [promeneur de chien]
  pt: [passeador de cães]
  it: [dog sitter per passeggiate]

first_pet:
  rule: immutable
  en: [name of first pet]
  es: [primera mascota]
  de: [erstes Haustier]
  fr: [premier animal]
  pt: [primeiro animal de estimação]
  it: [primo animale domestico]

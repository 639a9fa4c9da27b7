# Eating and drinking.

diet:
  rule: supersede
  fades: false
  en: [diet type, dietary preference, eating style, dietary lifestyle, eating habits, dietary habits,
    diet plan, diet I am on, way of eating, dietary pattern, dietary choice, what I eat, how I eat,
    nutrition style, diet style, eating regimen, food regimen, nutrition plan, dietary regime,
    diet I stick to, eating pattern, special diet, eating preferences, eating plan, nutritional preference,
    nutrition preferences, food lifestyle, diet regimen]
  es: [dieta, tipo de dieta, alimentación, preferencias alimentarias, régimen alimenticio,
    régimen alimentario]
  de: [Ernährung, Ernährungsweise, Diät, Ernährungsform]
  fr: [régime, régime alimentaire]
  pt: [alimentação, regime alimentar]
  it: [alimentazione, regime alimentare]

dietary_restriction:
  rule: coexist
  fades: false
  en: [food restrictions, dietary requirements, dietary needs, what I can't eat, foods I can't eat,
    what I don't eat, foods I don't eat, foods I avoid, foods to avoid, dietary limitations,
    dietary constraints, avoided foods, eating restrictions, what I avoid eating, foods I can not have,
    what I am not allowed to eat, food limitations, foods I must avoid, what I won't eat, foods I never eat,
    off limits foods, food exclusions, dietary exclusions, excluded foods, restricted foods, food constraints,
    food requirements, forbidden foods, foods I stay away from, what I must not eat,
    what I have to avoid eating]
  es: [restricciones alimentarias, restricciones dietéticas]
  de: [Ernährungseinschränkungen]
  fr: [restrictions alimentaires]
  pt: [restrições alimentares]
  it: [restrizioni alimentari]

favorite_food:
  rule: supersede
  en: [favorite dish, favorite meal, favorite thing to eat, what I like to eat most, what I most like to eat,
    food I enjoy eating most, best loved dish, what I love to eat most, dish I love most, number one food,
    what I like to eat best, what I like eating most, what I love eating most, food I could eat every day,
    top dish, top food, best food]
  es: [comida favorita, plato favorito]
  de: [Lieblingsessen, Lieblingsgericht, Leibgericht, Lieblingsspeise]
  fr: [plat préféré, nourriture préférée]
  pt: [comida preferida, prato favorito]
  it: [cibo preferito, piatto preferito]

liked_food:
  rule: coexist
  en: [foods I like, food likes, what I like to eat, likes food]
  es: [comidas que me gustan]
  de: [Essen das ich mag]
  fr: [aliments que j'aime]
  pt: [comidas de que gosto]
  it: [cibi che mi piacciono]

disliked_food:
  rule: coexist
  en: [foods I dislike, food dislikes, food aversions, least favorite food, dislikes food,
    foods I won't touch, what I hate eating, what I don't like eating, what I don't like to eat,
    food I can't stomach, foods I am not fond of, unwanted foods, food I can't stand eating,
    foods I refuse to eat, food I don't care for, food turn offs, foods not liked, what I dislike eating,
    what I hate to eat, disliked ingredients, disliked dishes]
  es: [comidas que no me gustan]
  de: [Essen das ich nicht mag]
  fr: [aliments que je n'aime pas]
  pt: [comidas de que não gosto]
  it: [cibi che non mi piacciono]

favorite_cuisine:
  rule: coexist
  en: [cuisine, favorite type of food, favorite cuisine type, cuisines I like, favorite food cuisine,
    type of food I like, favorite style of cooking, favorite style of food, cuisine type, best liked cuisine,
    favorite national cuisine, type of cuisine I like, favorite kind of cooking]
  es: [cocina favorita]
  de: [Lieblingsküche]
  fr: [cuisine préférée]
  pt: [culinária favorita, cozinha favorita]
  it: [cucina preferita]

comfort_food:
  rule: coexist
  en: [favorite comfort food]
  es: [comida reconfortante]
  de: [Seelenfutter]
  fr: [plat réconfortant]
  pt: [comida afetiva]
  it: [cibo consolatorio]

favorite_restaurant:
  rule: supersede
  en: [favorite place to eat, where I like to eat, favorite eatery, favorite place to eat out,
    where I like to eat out, favorite dining spot, favorite place to dine, restaurant I go to most,
    top restaurant, favorite resto, where I love to eat, favorite dinner spot, best restaurant]
  es: [restaurante favorito]
  de: [Lieblingsrestaurant, Stammlokal]
  fr: [restaurant préféré]
  pt: [restaurante preferido]
  it: [ristorante preferito]

favorite_cafe:
  rule: supersede
  en: [favorite coffee place]
  es: [cafetería favorita]
  de: [Lieblingscafé]
  fr: [salon de thé préféré]
  pt: [cafeteria favorita]
  it: [caffetteria preferita]

favorite_bar:
  rule: supersede
  en: [favorite pub, local pub]
  es: [bar favorito]
  de: [Stammkneipe, Lieblingsbar]
  fr: [bar préféré]
  pt: [bar preferido]
  it: [bar preferito]

favorite_drink:
  rule: supersede
  en: [drink of choice, what I like to drink, favorite thing to drink, what I drink,
    what I like to drink most, what I like drinking most, favorite tipple, top drink]
  es: [bebida favorita]
  de: [Lieblingsgetränk]
  fr: [boisson préférée]
  pt: [bebida preferida]
  it: [bevanda preferita]

coffee_order:
  rule: supersede
  en: [coffee preference, how I take my coffee, coffee, favorite coffee order, favorite coffee drink,
    how I drink my coffee, coffee I order, coffee I drink, coffee drink, what I order at the coffee shop,
    regular coffee, coffee shop order, coffee style, what coffee I order, how I like my coffee made,
    what I get at the coffee shop, how I have my coffee, standard coffee order, how I want my coffee]
  es: [pedido de café, cómo tomo el café]
  de: [Kaffeebestellung, Lieblingskaffee]
  fr: [commande de café]
  pt: [pedido de café]
  it: [caffè preferito]

favorite_tea:
  rule: supersede
  en: [tea order, how I take my tea, favorite type of tea, tea I drink]
  es: [té favorito]
  de: [Lieblingstee]
  fr: [thé préféré]
  pt: [chá favorito]
  it: [tè preferito]

milk_preference:
  rule: supersede
  en: [milk type, favorite type of milk, milk I drink]
  es: [leche preferida]
  de: [Lieblingsmilch]
  fr: [lait préféré]
  pt: [leite preferido]
  it: [latte preferito]

favorite_wine:
  rule: supersede
  en: [favorite type of wine]
  es: [vino favorito]
  de: [Lieblingswein]
  fr: [vin préféré]
  pt: [vinho favorito]
  it: [vino preferito]

favorite_beer:
  rule: supersede
  en: [favorite type of beer, favorite brew]
  es: [cerveza favorita]
  de: [Lieblingsbier]
  fr: [bière préférée]
  pt: [cerveja favorita]
  it: [birra preferita]

favorite_cocktail:
  rule: supersede
  en: [favorite mixed drink, cocktail order]
  es: [cóctel favorito]
  de: [Lieblingscocktail]
  fr: [cocktail préféré]
  pt: [coquetel favorito]
  it: [cocktail preferito]

favorite_dessert:
  rule: supersede
  en: [favorite sweet, favorite sweet treat, favorite pudding, favorite sweet dish,
    favorite thing for dessert, top dessert]
  es: [postre favorito]
  de: [Lieblingsnachtisch, Lieblingsdessert]
  fr: [dessert préféré]
  pt: [sobremesa favorita]
  it: [dolce preferito]

favorite_snack:
  rule: supersede
  en: [favorite snack food, what I snack on]
  es: [aperitivo favorito]
  de: [Lieblingssnack]
  fr: [en-cas préféré]
  pt: [lanche favorito]
  it: [spuntino preferito]

favorite_fruit:
  rule: supersede
  en: [favorite type of fruit]
  es: [fruta favorita]
  de: [Lieblingsobst]
  fr: [fruit préféré]
  pt: [fruta preferida]
  it: [frutto preferito]

favorite_vegetable:
  rule: supersede
  en: [favorite veggie]
  es: [verdura favorita]
  de: [Lieblingsgemüse]
  fr: [légume préféré]
  pt: [legume favorito]
  it: [verdura preferita]

favorite_ice_cream:
  rule: supersede
  en: [favorite ice cream flavor, ice cream flavor]
  es: [helado favorito, sabor de helado favorito]
  de: [Lieblingseis]
  fr: [glace préférée]
  pt: [sorvete favorito]
  it: [gusto di gelato preferito]

favorite_cheese:
  rule: supersede
  en: [favorite type of cheese]
  es: [queso favorito]
  de: [Lieblingskäse]
  fr: [fromage préféré]
  pt: [queijo favorito]
  it: [formaggio preferito]

pizza_order:
  rule: supersede
  en: [favorite pizza, pizza toppings, favorite pizza topping]
  es: [pizza favorita]
  de: [Lieblingspizza]
  fr: [pizza préférée]
  pt: [pizza preferida]
  it: [pizza preferita]

breakfast:
  rule: supersede
  en: [usual breakfast, what I eat for breakfast, what I have for breakfast, breakfast food]
  es: [desayuno]
  de: [Frühstück]
  fr: [petit-déjeuner]
  pt: [café da manhã]
  it: [colazione]

spice_tolerance:
  rule: supersede
  en: [spice level, spice preference, preferred spice level, heat tolerance, how spicy I like my food,
    spiciness, spiciness preference, spicy food tolerance, spice level tolerance, spice tolerance level,
    chili tolerance, chili heat tolerance, how spicy I can eat, how much spice I can handle,
    how much heat I can handle, how hot I like my food, how spicy I like it, spiciness level,
    spiciness tolerance, how spicy I can handle, spicy level, spicy tolerance]
  es: [tolerancia al picante, nivel de picante]
  de: [Schärfegrad, Schärfetoleranz]
  fr: [tolérance au piment]
  pt: [tolerância a pimenta]
  it: [tolleranza al piccante]

steak_doneness:
  rule: supersede
  en: [how I like my steak, preferred steak doneness, how I like my steak cooked]
  es: [punto de la carne]
  de: [Garstufe]
  fr: [cuisson de la viande]
  pt: [ponto da carne]
  it: [cottura della carne]

cooking_skill:
  rule: supersede
  en: [cooking level, cooking skill level, cooking ability, cooking experience, how well I cook,
    how good a cook I am, how good I am at cooking, cooking proficiency, cooking expertise, kitchen skills]
  es: [nivel de cocina]
  de: [Kochkenntnisse]
  fr: [niveau en cuisine]
  pt: [habilidade culinária]
  it: [abilità in cucina]

signature_dish:
  rule: coexist
  en: [best dish I cook, specialty dish]
  es: [plato estrella]
  de: [Paradegericht]
  fr: [plat signature]
  pt: [prato especial]
  it: [cavallo di battaglia]

kitchen_equipment:
  rule: coexist
  en: [kitchen appliances, cooking equipment, kitchen tools]
  es: [utensilios de cocina]
  de: [Küchengeräte]
  fr: [équipement de cuisine]
  pt: [utensílios de cozinha]
  it: [attrezzatura da cucina]

supermarket:
  rule: supersede
  en: [preferred grocery store, where I buy groceries, where I shop for groceries, where I get my groceries]
  es: [supermercado]
  de: [Supermarkt]
  fr: [supermarché]
  pt: [supermercado]
  it: [supermercato]

calorie_goal:
  rule: supersede
  type: quantity
  en: [daily calorie goal, daily calories, calorie intake goal, calorie budget, daily calorie intake,
    kcal goal, daily kcal, calorie limit, daily calorie limit, calorie allowance, daily calorie budget,
    how many calories I aim for, caloric goal, target kcal, daily caloric goal]
  es: [objetivo de calorías]
  de: [Kalorienziel]
  fr: [objectif calorique]
  pt: [meta de calorias]
  it: [obiettivo calorico]

protein_goal:
  rule: supersede
  type: quantity
  en: [daily protein goal, daily protein]
  es: [objetivo de proteínas]
  de: [Proteinziel]
  fr: [objectif de protéines]
  pt: [meta de proteína]
  it: [obiettivo proteico]

water_goal:
  rule: supersede
  type: quantity
  en: [daily water goal, water intake goal, hydration goal, daily water intake, water intake]
  es: [objetivo de agua]
  de: [Trinkziel]
  fr: [objectif d'hydratation]
  pt: [meta de água]
  it: [obiettivo di idratazione]

# Sizes and personal care.

shoe_size:
  rule: supersede
  type: quantity
  en: [foot size, sneaker size, size in shoes, shoe number, how big my feet are, shoe size eu, shoe size us,
    shoe measurement, trainer size, eu shoe size, us shoe size, uk shoe size, shoe size uk]
  es: [talla de zapatos, número de calzado, talla de calzado, número de pie, número de zapato]
  de: [Schuhgröße]
  fr: [pointure, taille de chaussures]
  pt: [número do sapato, tamanho do sapato, tamanho do calçado, número do calçado]
  it: [numero di scarpe, numero di scarpa, taglia di scarpe, numero di piede]

clothing_size:
  rule: supersede
  en: [clothes size, garment size, size I wear]
  es: [talla de ropa]
  de: [Kleidergröße, Konfektionsgröße]
  fr: [taille de vêtements]
  pt: [tamanho de roupa]
  it: [taglia di vestiti]

shirt_size:
  rule: supersede
  en: [t-shirt size, top size]
  es: [talla de camisa, talla de camiseta]
  de: [Hemdgröße, T-Shirt-Größe]
  fr: [taille de chemise, taille de t-shirt]
  pt: [tamanho da camisa, tamanho da camiseta]
  it: [taglia di camicia, taglia maglietta]

pants_size:
  rule: supersede
  en: [trouser size, pant size, jeans size]
  es: [talla de pantalón]
  de: [Hosengröße]
  fr: [taille de pantalon]
  pt: [tamanho da calça]
  it: [taglia di pantaloni]

dress_size:
  rule: supersede
  en: [size in dresses]
  es: [talla de vestido]
  de: [Kleidgröße]
  fr: [taille de robe]
  pt: [tamanho do vestido]
  it: [taglia di abito]

jacket_size:
  rule: supersede
  en: [coat size, blazer size]
  es: [talla de chaqueta]
  de: [Jackengröße]
  fr: [taille de veste]
  pt: [tamanho da jaqueta]
  it: [taglia di giacca]

bra_size:
  rule: supersede
  en: [cup size]
  es: [talla de sujetador]
  de: [BH-Größe]
  fr: [taille de soutien-gorge]
  pt: [tamanho do sutiã]
  it: [taglia di reggiseno]

ring_size:
  rule: supersede
  en: [finger size, ring finger size, ring measurement]
  es: [talla de anillo]
  de: [Ringgröße]
  fr: [tour de doigt, taille de bague]
  pt: [tamanho do anel]
  it: [misura dell'anello]

hat_size:
  rule: supersede
  en: [cap size, head size]
  es: [talla de sombrero]
  de: [Hutgröße]
  fr: [tour de tête]
  pt: [tamanho do chapéu]
  it: [taglia di cappello]

glove_size:
  rule: supersede
  en: [size in gloves]
  es: [talla de guantes]
  de: [Handschuhgröße]
  fr: [taille de gants]
  pt: [tamanho da luva]
  it: [taglia di guanti]

waist_size:
  rule: supersede
  type: quantity
  en: [waist, waist measurement, waist circumference]
  es: [contorno de cintura]
  de: [Taillenumfang, Bundweite]
  fr: [tour de taille]
  pt: [medida da cintura]
  it: [girovita]

inseam:
  rule: supersede
  type: quantity
  en: [inseam length, inside leg]
  es: [entrepierna]
  de: [Schrittlänge]
  fr: [entrejambe]
  pt: [entrepernas]
  it: [cavallo dei pantaloni]

fashion_style:
  rule: supersede
  en: [clothing style, style of dress, how I dress, dress style, preferred clothing style, fashion preference]
  es: [estilo de vestir]
  de: [Kleidungsstil]
  fr: [style vestimentaire]
  pt: [estilo de roupa]
  it: [stile di abbigliamento]

favorite_brand:
  rule: coexist
  en: [brands I like]
  es: [marca favorita]
  de: [Lieblingsmarke]
  fr: [marque préférée]
  pt: [marca preferida]
  it: [marca preferita]

perfume:
  rule: supersede
  en: [favorite perfume, signature scent, signature fragrance]
  es: [perfume favorito]
  de: [Parfüm, Lieblingsparfüm]
  fr: [parfum préféré]
  pt: [perfume preferido]
  it: [profumo]

hairdresser:
  rule: supersede
  en: [barber, who cuts my hair, stylist, who does my hair, hair salon stylist]
  es: [peluquero, peluquera]
  de: [Friseur, Friseurin]
  fr: [coiffeur, coiffeuse]
  pt: [cabeleireiro]
  it: [parrucchiere]

hairstyle:
  rule: supersede
  en: [haircut, haircut style, preferred haircut]
  es: [peinado, corte de pelo]
  de: [Frisur]
  fr: [coiffure, coupe de cheveux]
  pt: [corte de cabelo]
  it: [taglio di capelli]

skincare_routine:
  rule: supersede
  en: [skincare, skincare regimen]
  es: [rutina de cuidado de la piel]
  de: [Hautpflege]
  fr: [routine de soins]
  pt: [rotina de cuidados com a pele]
  it: [cura della pelle]

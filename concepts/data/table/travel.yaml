# Documents, preferences and trips.

passport_number:
  rule: coexist
  type: code
  fades: false
  en: [passport no, passport id, passport, passport document number, passport serial number,
    travel document number, passport code, passport doc number]
  es: [número de pasaporte]
  de: [Reisepassnummer, Passnummer]
  fr: [numéro de passeport]
  pt: [número do passaporte]
  it: [numero di passaporto]

passport_expiry:
  rule: supersede
  type: date
  fades: false
  en: [passport expiration date, when my passport expires, passport valid until, passport validity,
    when my passport runs out, passport end date, passport expiry day, how long my passport is valid,
    passport valid through, passport valid to, passport exp]
  es: [caducidad del pasaporte, fecha de vencimiento del pasaporte]
  de: [Ablaufdatum des Reisepasses]
  fr: [date d'expiration du passeport]
  pt: [validade do passaporte]
  it: [scadenza del passaporto]

passport_country:
  rule: coexist
  fades: false
  en: [passport issuing country, passport nationality]
  es: [país del pasaporte]
  de: [Ausstellungsland des Passes]
  fr: [pays du passeport]
  pt: [país do passaporte]
  it: [paese del passaporto]

visa_status:
  rule: supersede
  fades: false
  en: [immigration status, residency status, visa type, visa]
  es: [situación migratoria, visado]
  de: [Aufenthaltsstatus, Aufenthaltstitel]
  fr: [titre de séjour]
  pt: [situação migratória]
  it: [permesso di soggiorno]

known_traveler_number:
  rule: supersede
  type: code
  fades: false
  en: [ktn, tsa precheck number, tsa precheck, global entry number, trusted traveler number, precheck number]
  es: [número de viajero conocido]
  de: [Known-Traveler-Nummer]
  fr: [numéro de voyageur connu]
  pt: [número de viajante conhecido]
  it: [numero di viaggiatore registrato]

home_airport:
  rule: supersede
  en: [nearest airport, preferred airport, local airport, closest airport, departure airport,
    airport I fly from, airport I fly out of, airport, base airport, preferred departure airport,
    where I fly from, home airport code, airport code, home airport iata, airport I use most, airport near me,
    airport closest to me, origin airport, hometown airport, airport I leave from, airport I depart from,
    airport I start from, airport I travel from, where I fly out of, home base airport, airport nearest to me,
    airport nearest my home, airport closest to home]
  es: [aeropuerto habitual, aeropuerto más cercano, aeropuerto de origen]
  de: [Heimatflughafen, Abflughafen]
  fr: [aéroport de départ, aéroport le plus proche]
  pt: [aeroporto de origem, aeroporto mais próximo]
  it: [aeroporto di partenza, aeroporto più vicino]

preferred_airline:
  rule: supersede
  en: [airline, airline I fly, airline I fly with, who I fly with, airline I like to fly,
    favorite air carrier, airline I fly most, airline I prefer to fly, airline I prefer to fly with,
    who I like to fly with, top airline, airline I like to fly with, who I prefer to fly with,
    favorite flight carrier]
  es: [aerolínea preferida, aerolínea]
  de: [Fluggesellschaft, bevorzugte Fluggesellschaft, Lieblingsairline]
  fr: [compagnie aérienne, compagnie aérienne préférée]
  pt: [companhia aérea, companhia aérea preferida]
  it: [compagnia aerea, compagnia aerea preferita]

frequent_flyer_number:
  rule: coexist
  type: code
  fades: false
  en: [frequent flyer id, ffn, ff number, airline loyalty number, frequent flyer no, airline miles number,
    frequent flyer membership number, frequent flyer, air miles number, airline rewards number,
    airline membership number, miles number, frequent flyer account number, frequent traveler number,
    mileage program number, miles account number, airline miles account, frequent flyer card number, ff id,
    ffp number, airline account number]
  es: [número de viajero frecuente]
  de: [Vielfliegernummer]
  fr: [numéro de voyageur fréquent, numéro de grand voyageur]
  pt: [número de passageiro frequente]
  it: [numero frequent flyer]

loyalty_program:
  rule: coexist
  en: [rewards programs, loyalty memberships, loyalty cards, loyalty schemes, rewards memberships,
    reward schemes, loyalty accounts, points programs]
  es: [programas de fidelidad]
  de: [Treueprogramme, Bonusprogramme]
  fr: [programmes de fidélité]
  pt: [programas de fidelidade]
  it: [programmi fedeltà]

seat_preference:
  rule: supersede
  en: [preferred seat, seating preference, window or aisle, aisle or window, airplane seat preference,
    flight seat preference, airline seat preference, where I like to sit on a plane, where I sit on a plane,
    airplane seat, flight seat, preferred seat type, seat type, where I like to sit on flights,
    window or aisle seat, aisle or window seat, where I prefer to sit on a plane, preferred seat on a plane,
    preferred seat on flights, seat choice, plane seating preference, airplane seating,
    where I like to sit when flying, where I sit when I fly, which seat I like on a plane, flight seating,
    flight seating preference, seat position, seat I like on flights, airline seat, seat I book, seat I pick,
    where I prefer to sit on flights, whether I like window or aisle, seat selection]
  es: [asiento preferido, preferencia de asiento]
  de: [Sitzplatzpräferenz, Sitzplatzwunsch, bevorzugter Sitzplatz]
  fr: [siège préféré, préférence de siège]
  pt: [assento preferido, preferência de assento]
  it: [posto preferito in aereo, preferenza posto]

cabin_class:
  rule: supersede
  en: [travel class, flight class, preferred cabin, preferred cabin class, class I fly,
    preferred travel class, preferred flight class, fare class, seat class, economy or business,
    airline class, airplane class, booking class, flight cabin]
  es: [clase de vuelo]
  de: [Reiseklasse, Buchungsklasse]
  fr: [classe de voyage]
  pt: [classe de voo]
  it: [classe di viaggio]

flight_meal:
  rule: supersede
  en: [in flight meal, inflight meal preference, airline meal preference, flight meal preference,
    special meal, in flight meal preference]
  es: [comida a bordo]
  de: [Bordessen]
  fr: [repas à bord]
  pt: [refeição a bordo]
  it: [pasto a bordo]

preferred_hotel:
  rule: supersede
  en: [hotel chain, preferred hotel chain, preferred hotel brand, hotel brand]
  es: [hotel preferido, cadena hotelera preferida]
  de: [Lieblingshotel, bevorzugte Hotelkette]
  fr: [chaîne d'hôtels préférée]
  pt: [rede de hotéis preferida]
  it: [catena alberghiera preferita]

hotel_room_preference:
  rule: coexist
  en: [room preference, preferred room type, hotel room type]
  es: [habitación preferida]
  de: [Zimmerwunsch]
  fr: [chambre préférée]
  pt: [quarto preferido]
  it: [camera preferita]

accommodation_type:
  rule: supersede
  en: [accommodation preference, lodging preference, preferred accommodation type, where I like to stay]
  es: [tipo de alojamiento]
  de: [Unterkunftsart]
  fr: [type d'hébergement]
  pt: [tipo de hospedagem]
  it: [tipo di alloggio]

travel_style:
  rule: supersede
  en: [travel preferences, how I like to travel, traveler type, preferred travel style]
  es: [estilo de viaje]
  de: [Reisestil]
  fr: [style de voyage]
  pt: [estilo de viagem]
  it: [stile di viaggio]

travel_budget:
  rule: supersede
  type: money
  en: [trip budget, vacation budget, holiday budget]
  es: [presupuesto de viaje]
  de: [Reisebudget, Urlaubsbudget]
  fr: [budget voyage]
  pt: [orçamento de viagem]
  it: [budget di viaggio]

favorite_destination:
  rule: supersede
  en: [favorite travel destination, favorite vacation spot, favorite holiday destination,
    favorite place to travel, favorite vacation destination, favorite place to visit, favorite holiday spot]
  es: [destino favorito]
  de: [Lieblingsreiseziel]
  fr: [destination préférée]
  pt: [destino preferido]
  it: [meta preferita, destinazione preferita]

dream_destination:
  rule: coexist
  en: [dream vacation, travel bucket list, places I want to visit, where I want to travel, travel wishlist,
    dream trip, places to visit, bucket list destinations, dream travel destination, dream holiday,
    place I most want to visit, where I dream of going, where I would love to go, dream vacation spot,
    dream holiday destination, dream vacation destination, where I most want to travel]
  es: [destino soñado]
  de: [Traumreiseziel, Traumziel]
  fr: [destination de rêve]
  pt: [destino dos sonhos]
  it: [meta dei sogni]

countries_visited:
  rule: coexist
  fades: false
  en: [visited countries, countries I have visited, countries I have been to, countries traveled,
    countries I have traveled to, countries seen, countries I went to, nations visited, countries I have seen]
  es: [países visitados]
  de: [besuchte Länder]
  fr: [pays visités]
  pt: [países visitados]
  it: [paesi visitati]

next_trip:
  rule: coexist
  en: [upcoming travel, travel plans, planned trips, next vacation, next holiday, vacation plans,
    upcoming travel plans, trip plans, coming trip, trip I am planning]
  es: [próximo viaje, planes de viaje]
  de: [nächste Reise, Reisepläne]
  fr: [prochain voyage]
  pt: [próxima viagem]
  it: [prossimo viaggio]

travel_companion:
  rule: coexist
  en: [who I travel with, travel partner, travel buddy]
  es: [compañero de viaje]
  de: [Reisebegleitung]
  fr: [compagnon de voyage]
  pt: [companheiro de viagem]
  it: [compagno di viaggio]

travel_insurance:
  rule: supersede
  en: [travel insurance provider, trip insurance]
  es: [seguro de viaje]
  de: [Reiseversicherung]
  fr: [assurance voyage]
  pt: [seguro viagem]
  it: [assicurazione di viaggio]

preferred_transport:
  rule: supersede
  en: [mode of transport, transportation preference, preferred mode of transport, transport mode,
    transportation mode, how I get around, preferred mode of transportation, means of transport,
    transportation]
  es: [medio de transporte]
  de: [Verkehrsmittel]
  fr: [moyen de transport]
  pt: [meio de transporte]
  it: [mezzo di trasporto]

nearest_station:
  rule: supersede
  en: [closest station, home station, nearest train station, local station]
  es: [estación más cercana]
  de: [nächster Bahnhof]
  fr: [gare la plus proche]
  pt: [estação mais próxima]
  it: [stazione più vicina]

transit_card:
  rule: supersede
  en: [transit pass, travel card, bus pass, public transport card]
  es: [abono transporte]
  de: [Monatskarte]
  fr: [carte de transport]
  pt: [cartão de transporte]
  it: [abbonamento trasporti]

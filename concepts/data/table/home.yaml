# Where and how the user lives.

address:
  rule: supersede
  en: [home address, street address, residential address, house address, residence address, full address,
    physical address, address line 1, address I live at, domicile, address street address, living address,
    street address 1, address 1, formatted address, address formatted, home street address,
    place of residence address, residential street address, where I live exactly, address where I live,
    home postal address, home location address, dwelling address, home addr line 1, full home address,
    complete address, postal street address, street and house number, street and number, lives at]
  es: [dirección, domicilio, dirección de casa, dirección particular]
  de: [Adresse, Anschrift, Wohnadresse, Wohnanschrift, Privatadresse]
  fr: [adresse, adresse du domicile, adresse personnelle]
  pt: [endereço, morada, endereço residencial, endereço de casa]
  it: [indirizzo, indirizzo di casa, indirizzo di residenza]

mailing_address:
  rule: supersede
  en: [postal address, correspondence address, where to send my mail, mail to address, where my mail goes,
    where to send my post, where to send mail, where I get my mail, post address]
  es: [dirección postal]
  de: [Postanschrift, Postadresse]
  fr: [adresse postale]
  pt: [endereço postal, endereço de correspondência]
  it: [indirizzo postale]

shipping_address:
  rule: supersede
  en: [delivery address, ship to address, where to ship my orders, where to deliver, where to send packages,
    where to send my packages, where to ship packages, where my packages go, where to deliver my packages,
    parcel address, ship to, where to send my parcels, where to ship, where to send deliveries]
  es: [dirección de envío, dirección de entrega]
  de: [Lieferadresse, Versandadresse, Lieferanschrift]
  fr: [adresse de livraison]
  pt: [endereço de entrega]
  it: [indirizzo di spedizione, indirizzo di consegna]

billing_address:
  rule: supersede
  en: [invoice address, bill to address, invoicing address]
  es: [dirección de facturación]
  de: [Rechnungsadresse, Rechnungsanschrift]
  fr: [adresse de facturation]
  pt: [endereço de cobrança, morada de faturação]
  it: [indirizzo di fatturazione]

street:
  rule: supersede
  en: [street I live on, address street, home street]
  es: [calle]
  de: [Straße, Straßenname]
  fr: [rue]
  pt: [rua, logradouro]
  it: [nome della via]

house_number:
  rule: supersede
  type: code
  en: [street number, building number]
  es: [número de casa]
  de: [Hausnummer]
  fr: [numéro de rue]
  pt: [número da casa]
  it: [numero civico]

apartment_number:
  rule: supersede
  type: code
  en: [unit number, flat number, apartment unit]
  es: [número de apartamento]
  de: [Wohnungsnummer]
  fr: [numéro d'appartement]
  pt: [número do apartamento]
  it: [numero di appartamento]

city:
  rule: supersede
  type: place
  en: [current city, city of residence, home city, town, town of residence, city I live in, town I live in,
    where I live, where I am living, where I reside, where I am based, city I am based in, place of residence,
    residence, lives in, living in, based in, locality, address locality, address city, address level 2,
    home location, location city, resident city, place I live, city where I live, city of domicile,
    residing city, city I reside in, city I call home, living city, home base, city I am living in,
    municipality, city I stay in, town I am based in, town I call home, home municipality, location locality,
    residential city, city or town, town or city, town city, city town, base city, living location]
  es: [ciudad, ciudad de residencia, localidad, lugar de residencia, dónde vivo, ciudad donde vivo]
  de: [Stadt, Wohnort, Wohnsitz, wo ich wohne, wo wohne ich]
  fr: [ville, ville de résidence, lieu de résidence, où j'habite, où je vis]
  pt: [cidade, cidade de residência, onde moro, onde eu moro, cidade onde moro]
  it: [città, città di residenza, residenza, dove abito, dove vivo]

location:
  rule: supersede
  type: place
  en: [current location, where I am]
  es: [ubicación]
  de: [Standort, Aufenthaltsort]
  fr: [localisation]
  pt: [localização]
  it: [posizione attuale]

neighborhood:
  rule: supersede
  en: [district, borough, suburb, neighborhood I live in, area I live in, part of town]
  es: [barrio, vecindario]
  de: [Stadtteil, Viertel, Stadtviertel]
  fr: [quartier]
  pt: [bairro]
  it: [quartiere]

state:
  rule: supersede
  en: [province, region, state of residence, home state, state I live in, address region, address state,
    address level 1, state or province, state province, state code, province of residence, region I live in,
    state I am based in, home province, province I live in, administrative area, federal state,
    resident state, province or state, region of residence]
  es: [provincia, comunidad autónoma]
  de: [Bundesland]
  fr: [région]
  pt: [estado de residência]
  it: [regione]

county:
  rule: supersede
  en: [home county, county of residence]
  es: [condado]
  de: [Landkreis]
  fr: [comté]
  pt: [concelho]
  it: [contea]

country:
  rule: supersede
  en: [country of residence, country I live in, address country, resident country, country where I live,
    nation, country I reside in, country I am living in, country I am based in, country of domicile,
    country I call home, residing country, residential country, nation of residence, nation I live in,
    location country, country or region]
  es: [país, país de residencia, país donde vivo, país en el que vivo]
  de: [Wohnland, Wohnsitzland, Land in dem ich lebe, Land in dem ich wohne]
  fr: [pays de résidence, pays où j'habite, pays où je vis]
  pt: [país de residência, país onde moro, país onde vivo]
  it: [paese, paese di residenza, nazione, paese in cui vivo, paese dove vivo]

postal_code:
  rule: supersede
  type: code
  en: [zip, postcode, home zip, address zip, zip postal code, zip number, postal index, zip or postal code,
    postal zip code, postal number, zip 5, zip plus 4, postal area code, zip postal]
  es: [código postal, CP]
  de: [Postleitzahl, PLZ]
  fr: [code postal]
  pt: [CEP, código postal]
  it: [codice postale, codice di avviamento postale]

timezone:
  rule: supersede
  en: [tz, zoneinfo, local timezone, preferred timezone, home timezone, iana timezone, timezone I live in,
    timezone name, utc offset, tzid, time offset, tz name, gmt offset, which time zone I am in, timezone id,
    tz offset, tzinfo, tz database name, olson timezone, local time offset, home time offset,
    what zone I am in for time, location timezone]
  es: [zona horaria, huso horario]
  de: [Zeitzone]
  fr: [fuseau horaire]
  pt: [fuso horário]
  it: [fuso orario]

home_type:
  rule: supersede
  en: [housing type, dwelling type, house type, property type, residence type, type of home I live in,
    whether I live in a house or a flat, house or apartment, apartment or house, house or flat,
    type of place I live in, what I live in]
  es: [tipo de vivienda]
  de: [Wohnform, Wohnungstyp]
  fr: [type de logement]
  pt: [tipo de moradia]
  it: [tipo di abitazione]

home_ownership:
  rule: supersede
  en: [rent or own, own or rent, housing status, homeowner, housing tenure, homeowner status,
    whether I rent or own, whether I own or rent, do I rent or own, owns home, renter or owner,
    owner or renter, home ownership status, whether I own my home]
  es: [régimen de vivienda]
  de: [Wohneigentum]
  fr: [statut d'occupation]
  pt: [casa própria]
  it: [casa di proprietà]

living_situation:
  rule: supersede
  en: [living arrangement, who I live with, housing situation, lives with]
  es: [con quién vivo]
  de: [Wohnsituation]
  fr: [situation de logement]
  pt: [com quem moro]
  it: [situazione abitativa]

household_size:
  rule: supersede
  type: number
  en: [number of people in household, people in household, family size, household count,
    number of household members, how many people I live with, number of people at home,
    how many people live in my household, how many people live with me, how many people live in my home,
    how many people live in my house, how many people are in my household, number of occupants,
    household headcount, hh size, how many live at home]
  es: [tamaño del hogar]
  de: [Haushaltsgröße]
  fr: [taille du foyer, taille du ménage]
  pt: [tamanho da família]
  it: [componenti del nucleo familiare]

home_size:
  rule: supersede
  type: quantity
  en: [square footage, floor area, living area, apartment size, house size]
  es: [superficie de la vivienda]
  de: [Wohnfläche]
  fr: [surface habitable]
  pt: [área da casa]
  it: [metratura]

bedroom_count:
  rule: supersede
  type: number
  en: [number of bedrooms, bedrooms count]
  es: [número de dormitorios]
  de: [Anzahl der Schlafzimmer]
  fr: [nombre de chambres]
  pt: [número de quartos]
  it: [numero di camere]

rent:
  rule: supersede
  type: money
  en: [monthly rent, rent amount, rent payment, rent cost, monthly rent amount, monthly rent payment,
    how much rent I pay, rental cost, how much I pay in rent, apartment rent, rent I pay, house rent,
    monthly rental, rental payment, rental amount, rental fee, monthly rent cost, monthly rental cost,
    monthly rental payment, rent fee, flat rent]
  es: [alquiler, alquiler mensual, renta mensual]
  de: [Miete, Monatsmiete]
  fr: [loyer, loyer mensuel]
  pt: [aluguel, renda da casa, valor do aluguel]
  it: [affitto, canone di affitto]

rent_due_date:
  rule: supersede
  en: [rent due, rent day, rent due day, rent payment date]
  es: [día de pago del alquiler]
  de: [Fälligkeit der Miete]
  fr: [échéance du loyer]
  pt: [vencimento do aluguel]
  it: [scadenza affitto]

mortgage_payment:
  rule: supersede
  type: money
  en: [monthly mortgage, monthly mortgage payment, mortgage, mortgage installment]
  es: [hipoteca, cuota de la hipoteca]
  de: [Hypothek, Hypothekenrate]
  fr: [mensualité du prêt immobilier]
  pt: [prestação da casa]
  it: [mutuo, rata del mutuo]

landlord:
  rule: supersede
  en: [who I rent from, lessor, property owner, who owns my apartment, apartment owner, who I pay rent to,
    owner of the flat I rent, owner of the apartment I rent, who owns my flat, who I rent my apartment from,
    who owns the place I rent]
  es: [casero, arrendador]
  de: [Vermieter, Vermieterin]
  fr: [bailleur, propriétaire]
  pt: [senhorio, locador]
  it: [padrone di casa, locatore]

lease_end_date:
  rule: supersede
  type: date
  en: [lease expiry, lease end, end of lease, tenancy end date, when my lease is up]
  es: [fin del contrato de alquiler]
  de: [Mietende, Ende des Mietvertrags]
  fr: [fin du bail]
  pt: [fim do contrato de aluguel]
  it: [scadenza del contratto di affitto]

move_in_date:
  rule: supersede
  type: date
  en: [when I moved in, date moved in, when did I move in, move in day]
  es: [fecha de entrada a la vivienda]
  de: [Einzugsdatum]
  fr: [date d'emménagement]
  pt: [data de entrada no imóvel]
  it: [data di ingresso in casa]

move_out_date:
  rule: supersede
  type: date
  en: [when I move out, move out day]
  es: [fecha de salida de la vivienda]
  de: [Auszugsdatum]
  fr: [date de sortie du logement]
  pt: [data de saída do imóvel]
  it: [data di uscita da casa]

roommate:
  rule: coexist
  en: [who I share a flat with]
  es: [compañero de piso]
  de: [Mitbewohner]
  fr: [colocataire, coloc]
  pt: [colega de casa]
  it: [coinquilino]

neighbor:
  rule: coexist
  en: [next door neighbor]
  es: [vecino]
  de: [Nachbar]
  fr: [voisin]
  pt: [vizinho]
  it: [vicino di casa]

wifi_name:
  rule: supersede
  type: exact
  en: [wifi, ssid, wifi ssid, home wifi, home wifi name, home network name, wireless ssid, network ssid,
    wifi id]
  es: [nombre del wifi, red wifi]
  de: [WLAN-Name]
  fr: [nom du wifi, réseau wifi]
  pt: [nome do wifi, rede wifi]
  it: [nome del wifi, rete wifi]

wifi_password:
  rule: supersede
  type: exact
  fades: false
  en: [wifi key, wifi code, wifi pass, home wifi password, wireless password, wireless key, wpa key,
    wpa password, wifi psk, wifi security key, network security key, wifi access key, home network password,
    password to my wifi, wifi access password]
  es: [contraseña del wifi, clave del wifi]
  de: [WLAN-Passwort, WLAN-Schlüssel]
  fr: [mot de passe wifi, code wifi]
  pt: [senha do wifi]
  it: [password del wifi]

door_code:
  rule: supersede
  type: exact
  fades: false
  en: [front door code, door pin, door lock code]
  es: [código de la puerta]
  de: [Türcode]
  fr: [digicode, code de la porte]
  pt: [código da porta]
  it: [codice della porta]

alarm_code:
  rule: supersede
  type: exact
  fades: false
  en: [home alarm code, security system code, alarm pin, burglar alarm code, security alarm code]
  es: [código de la alarma]
  de: [Alarmcode]
  fr: [code de l'alarme]
  pt: [código do alarme]
  it: [codice dell'allarme]

garage_code:
  rule: supersede
  type: exact
  fades: false
  en: [garage door code, garage pin]
  es: [código del garaje]
  de: [Garagencode]
  fr: [code du garage]
  pt: [código da garagem]
  it: [codice del garage]

spare_key_location:
  rule: supersede
  en: [where I keep the spare key, spare key, spare key hiding place]
  es: [llave de repuesto]
  de: [Ersatzschlüssel]
  fr: [double des clés]
  pt: [chave reserva]
  it: [chiave di scorta]

trash_day:
  rule: supersede
  en: [bin day, trash pickup day, garbage collection day, bin collection day, trash pickup, trash collection,
    waste collection day, when the trash is collected, when the trash goes out, when the bins go out,
    refuse collection day, when the trash is picked up, day the trash is picked up, when I take out the trash,
    bin night, trash night]
  es: [día de la basura]
  de: [Müllabfuhr, Müllabfuhrtag]
  fr: [jour des poubelles]
  pt: [dia da coleta de lixo]
  it: [giorno della raccolta rifiuti]

thermostat_temperature:
  rule: supersede
  type: quantity
  en: [thermostat setting, preferred room temperature, preferred temperature, thermostat preference,
    room temperature, home temperature, preferred thermostat setting, preferred home temperature,
    preferred thermostat temperature, thermostat set point, thermostat setpoint, thermostat,
    how warm I keep the house, what I set the thermostat to, how warm I like the house,
    how warm I like it at home, preferred indoor temperature, heating temperature, comfort temperature,
    ideal room temperature]
  es: [temperatura del termostato]
  de: [Raumtemperatur, Wunschtemperatur]
  fr: [température du thermostat]
  pt: [temperatura do termostato]
  it: [temperatura del termostato]

internet_provider:
  rule: supersede
  en: [isp, internet service provider, broadband provider, internet company, wifi provider,
    who provides my internet, who I get internet from, internet carrier, home internet provider,
    internet operator, who my internet is with, internet service]
  es: [proveedor de internet]
  de: [Internetanbieter]
  fr: [fournisseur d'accès internet, FAI]
  pt: [provedor de internet]
  it: [provider internet]

electricity_provider:
  rule: supersede
  en: [power company, electric company, energy provider, electricity company, electric utility,
    energy company, power provider, who supplies my electricity, who provides my electricity,
    electric provider, electricity utility]
  es: [compañía eléctrica, compañía de luz]
  de: [Stromanbieter]
  fr: [fournisseur d'électricité]
  pt: [companhia de energia]
  it: [fornitore di energia]

home_insurance:
  rule: supersede
  en: [home insurance provider, homeowners insurance, house insurance]
  es: [seguro de hogar]
  de: [Hausratversicherung]
  fr: [assurance habitation]
  pt: [seguro residencial]
  it: [assicurazione casa]

houseplant:
  rule: coexist
  en: [plants, my plants at home]
  es: [plantas de interior]
  de: [Zimmerpflanzen]
  fr: [plantes d'intérieur]
  pt: [plantas de casa]
  it: [piante da appartamento]

mattress_size:
  rule: supersede
  en: [bed size]
  es: [tamaño del colchón]
  de: [Matratzengröße]
  fr: [taille du matelas]
  pt: [tamanho do colchão]
  it: [misura del materasso]

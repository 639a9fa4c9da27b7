# Cars, bikes and driving.

car:
  rule: supersede
  en: [vehicle, what I drive, car I drive, car model, car make and model, make and model of car,
    car make model, type of car I drive, car type, auto, daily driver, what I am driving, motor vehicle,
    what I drive around in, car brand and model, motorcar, car driven, drives]
  es: [coche, carro, vehículo, modelo de coche, qué coche conduzco]
  de: [Auto, Fahrzeug, Wagen, Automodell]
  fr: [voiture, véhicule, modèle de voiture]
  pt: [veículo, automóvel, modelo do carro]
  it: [macchina, modello di auto]

car_make:
  rule: supersede
  en: [car brand, make of car I drive, brand of car I drive]
  es: [marca del coche]
  de: [Automarke]
  fr: [marque de voiture]
  pt: [marca do carro]
  it: [marca dell'auto]

car_year:
  rule: supersede
  type: date
  en: [car model year, model year]
  es: [año del coche]
  de: [Baujahr]
  fr: [année de la voiture]
  pt: [ano do carro]
  it: [anno dell'auto]

car_color:
  rule: supersede
  en: [car paint color]
  es: [color del coche]
  de: [Autofarbe, Wagenfarbe]
  fr: [couleur de la voiture]
  pt: [cor do carro]
  it: [colore dell'auto]

license_plate:
  rule: supersede
  type: code
  fades: false
  en: [plate number, license plate number, car registration number, car registration, car plate,
    car license plate, plate, car plate number, license plate no, reg plate, car tag number, vehicle tag,
    plate no, car number plate, car reg number, car number, vehicle registration plate, lic plate,
    lic plate no, license tag, plate id, registration mark, what my number plate says, vrn]
  es: [matrícula, placa, matrícula del coche, número de placa]
  de: [Kennzeichen, Nummernschild, Autokennzeichen, Kfz-Kennzeichen]
  fr: [plaque d'immatriculation, immatriculation, numéro d'immatriculation]
  pt: [placa do carro, matrícula do carro]
  it: [targa, numero di targa]

vin:
  rule: supersede
  type: code
  fades: false
  en: [vehicle identification number, vin number, chassis number, car vin]
  es: [número de bastidor]
  de: [Fahrgestellnummer]
  fr: [numéro de châssis]
  pt: [número do chassi]
  it: [numero di telaio]

car_mileage:
  rule: supersede
  type: quantity
  en: [mileage, odometer, odometer reading, miles on my car, mileage from odometer,
    how many miles are on my car, how many miles my car has, kilometers on my car, car odometer,
    car odometer reading, miles on the clock, car kilometers, km on my car]
  es: [kilometraje]
  de: [Kilometerstand]
  fr: [kilométrage]
  pt: [quilometragem]
  it: [chilometraggio]

fuel_type:
  rule: supersede
  en: [car fuel type, fuel, car fuel]
  es: [tipo de combustible]
  de: [Kraftstoffart, Kraftstoff]
  fr: [type de carburant]
  pt: [tipo de combustível]
  it: [tipo di carburante]

tire_size:
  rule: supersede
  en: [car tire size]
  es: [medida de neumáticos]
  de: [Reifengröße]
  fr: [taille des pneus]
  pt: [medida do pneu]
  it: [misura degli pneumatici]

tire_pressure:
  rule: supersede
  type: quantity
  en: [car tire pressure]
  es: [presión de neumáticos]
  de: [Reifendruck]
  fr: [pression des pneus]
  pt: [pressão dos pneus]
  it: [pressione delle gomme]

car_insurance:
  rule: supersede
  en: [auto insurance, car insurer, auto insurance provider, motor insurance, who insures my car,
    who my car is insured with, car insurance policy, motor insurer, who my car insurance is with, car cover,
    auto coverage, car insurance firm]
  es: [seguro del coche, seguro de auto]
  de: [Autoversicherung, Kfz-Versicherung]
  fr: [assurance auto, assurance voiture]
  pt: [seguro do carro, seguro automóvel]
  it: [assicurazione auto]

car_insurance_number:
  rule: supersede
  type: code
  fades: false
  en: [car insurance policy number, auto insurance policy number, auto policy number]
  es: [póliza del coche]
  de: [Kfz-Versicherungsnummer]
  fr: [numéro d'assurance auto]
  pt: [apólice do carro]
  it: [polizza auto]

driver_license_number:
  rule: supersede
  type: code
  fades: false
  en: [driving licence number, drivers license, dl number, driver license no, driver license id,
    driving permit number, dln, driver permit number]
  es: [número de carnet de conducir, licencia de conducir, carnet de conducir]
  de: [Führerscheinnummer, Führerschein]
  fr: [numéro de permis de conduire, permis de conduire]
  pt: [carteira de motorista, CNH, carta de condução]
  it: [numero di patente, patente di guida]

driver_license_expiry:
  rule: supersede
  type: date
  fades: false
  en: [when my driving licence expires, dl expiry]
  es: [caducidad del carnet de conducir]
  de: [Ablaufdatum des Führerscheins]
  fr: [expiration du permis]
  pt: [validade da CNH]
  it: [scadenza della patente]

mechanic:
  rule: supersede
  en: [car mechanic, auto mechanic, who fixes my car, auto repair shop, auto shop]
  es: [mecánico, taller mecánico]
  de: [Autowerkstatt, Mechaniker]
  fr: [garagiste, mécanicien]
  pt: [mecânico]
  it: [meccanico]

car_service_date:
  rule: supersede
  type: date
  en: [next car service, car service due, car service due date]
  es: [revisión del coche]
  de: [Inspektionstermin]
  fr: [révision de la voiture]
  pt: [revisão do carro]
  it: [tagliando]

parking_spot:
  rule: supersede
  en: [parking space, parking spot number, parking space number, where I park, parking bay,
    where I park my car, parking stall, parking slot, parking lot number, parking bay number,
    assigned parking, assigned parking spot, where my car is parked at work]
  es: [plaza de aparcamiento, plaza de garaje]
  de: [Parkplatz, Stellplatz]
  fr: [place de parking]
  pt: [vaga de estacionamento, vaga de garagem]
  it: [posto auto]

bike:
  rule: supersede
  en: [bike model, bike I ride]
  es: [bicicleta]
  de: [Fahrrad]
  fr: [vélo]
  pt: [minha bicicleta]
  it: [bicicletta]

motorcycle:
  rule: supersede
  en: [motorcycle model, motorcycle I ride]
  es: [motocicleta]
  de: [Motorrad]
  fr: [ma moto]
  pt: [minha moto]
  it: [motocicletta]

first_car:
  rule: immutable
  en: [first car I owned]
  es: [primer coche]
  de: [erstes Auto]
  fr: [première voiture]
  pt: [primeiro carro]
  it: [prima macchina]

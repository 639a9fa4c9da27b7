# Word-for-word translations, as `English: Spanish | German | French | Portuguese | Italian`.
# Regular plurals, adjective endings and German compounds need no entry. A word listed twice keeps its first meaning.
# The table's own aliases also act as translations inside longer keys.

# Grammar. `the` is dropped, and `of` turns a phrase round.
the: el, la, los, las, un, una, mi, mis, nuestro, nuestra, cuál es, cuáles son, quién es, qué, que, tengo, que uso | die, das, den, dem, ein, eine, mein, meine, meinen, unser, unsere, was ist, wie ist, wie lautet, wer ist, was sind, welche, welcher, welches, ich habe, habe ich | le, la, les, l, un, une, mon, ma, mes, notre, nos, quel est, quelle est, quels sont, quelles sont, qui est, quel, quelle, j'ai, ai-je, que j'ai, que j'utilise | o, a, os, as, um, uma, meu, minha, meus, minhas, nosso, nossa, qual é, quais são, quem é, qual, que, tenho, eu tenho, que uso | il, lo, la, l, i, gli, le, un, uno, una, mio, mia, miei, mie, nostro, nostra, qual è, quali sono, chi è, che, quale, ho, che uso
of: de, del, para, en, al | der, des, von, vom, meiner, meines, unserer, unseres, für, im, in, am, an, bei, beim, zum, zur, auf | de, du, des, d, pour, en, au, aux, à | de, do, da, dos, das, para, em, no, na, nos, nas, ao | di, d, del, dello, della, dell, dei, degli, delle, per, in, da, al, alla, nel, nella, a
user: usuario, usuaria | Benutzer, Nutzer, Benutzers, Nutzers | utilisateur, utilisatrice | usuário, utilizador | utente
and: y | und | et | e | e, ed
not: no | nicht, kein, keine | pas, ne, non | não | non
with: con | mit | avec | com | con
without: sin | ohne | sans | sem | senza

# Adjectives
favorite: favorito, preferido, predilecto, preferencia | Lieblings, liebst, bevorzugt, Präferenz, Vorliebe | préféré, favori, favorite, préférence | favorito, preferido, predileto, preferência | preferito, favorito, preferenza, del cuore
least_favorite: menos favorito, menos favorita | unbeliebtest | moins préféré, moins préférée | menos favorito, menos favorita | meno preferito, meno preferita
disliked: odiado, que no me gusta, que no me gustan, que odio | ungeliebt, verhasst | détesté, que je n'aime pas, que je déteste | odiado, que não gosto, que eu não gosto, que odeio | odiato, che non mi piace, che non mi piacciono, che odio
liked: que me gusta, que me gustan | gemocht | que j'aime | que gosto, que eu gosto | che mi piace, che mi piacciono
current: actual | aktuell, derzeitig, jetzig, momentan | actuel, actuelle | atual | attuale
usual: habitual, usual | üblich, gewöhnlich | habituel, habituelle | habitual, usual | abituale, solito
previous: anterior, antiguo, previo, viejo, ex, pasado | früher, ehemalig, vorherig, alt, alte, altes, alten, Ex, bisherig, vorig | ancien, ancienne, précédent, ex, passé | anterior, antigo, ex, velho, passado | precedente, vecchio, ex, passato
next: próximo, siguiente | nächst, kommend | prochain, suivant | próximo, seguinte | prossimo
future: futuro | zukünftig, künftig | futur | futuro | futuro
new: nuevo | neu | nouveau, nouvelle, nouvel | novo | nuovo
last: último | letzt | dernier, dernière | último | ultimo
first: primer, primero | erst | premier, première | primeiro | primo
second: segundo | zweit | deuxième, second | segundo | secondo
primary: principal | Haupt | principal | principal | principale
secondary: secundario, alternativo | alternativ | secondaire | secundário, alternativo | secondario, alternativo
personal: personal | persönlich, privat | personnel, personnelle, perso | pessoal | personale
full: completo | vollständig, voll | complet, complète | completo | completo
daily: diario | täglich, Tages | quotidien, quotidienne, journalier | diário | giornaliero, quotidiano
weekly: semanal | wöchentlich, Wochen | hebdomadaire | semanal | settimanale
monthly: mensual | monatlich, Monats | mensuel, mensuelle | mensal | mensile
annual: anual | jährlich, Jahres | annuel, annuelle | anual | annuale, annuo
maximum: máximo | maximal, Höchst | maximum, maximal | máximo | massimo
minimum: mínimo | minimal, Mindest | minimum, minimal | mínimo | minimo
average: promedio | durchschnittlich, Durchschnitt | moyenne | média | media
ideal: ideal | ideal | idéal | ideal | ideale
dream: soñado, de ensueño | Traum | de rêve | dos sonhos | dei sogni
childhood: infancia | Kindheit | enfance | infância | infanzia
emergency: emergencia | Notfall | urgence | emergência | emergenza
known: conocido | bekannt | connu | conhecido | noto, conosciuto
gross: bruto | brutto | brut | bruto | lordo
net: neto | netto | net | líquido | netto
native: natal, nativo, nativa | | natal, natale | natal, nativo, nativa | natale, nativo, nativa
academic: académico, académica | akademisch | académique | acadêmico, acadêmica | accademico, accademica
spare: repuesto | Ersatz | secours, rechange | reserva | scorta

# Owners
wife: esposa, mujer | Ehefrau, Frau, Gattin | femme, épouse | esposa, mulher | moglie
husband: esposo, marido | Ehemann, Mann, Gatte | mari, époux | marido, esposo | marito
spouse: cónyuge | Ehepartner, Ehepartnerin, Ehegatte | conjoint, conjointe | cônjuge | coniuge
partner: pareja | Partner, Partnerin, Lebensgefährte, Lebensgefährtin | partenaire, compagnon, compagne | parceiro, parceira, companheiro, companheira | partner, compagno, compagna
girlfriend: novia | feste Freundin | petite amie, copine | namorada | fidanzata, ragazza
boyfriend: novio | fester Freund | petit ami, copain | namorado | fidanzato, ragazzo
mother: madre, mamá | Mutter, Mama | mère, maman | mãe, mamãe | madre, mamma
father: padre, papá | Vater, Papa | père, papa | pai, papai | padre, papà
parents: padres | Eltern | parents | pais | genitori
children: hijos, niños | Kinder | enfants | filhos, crianças | figli, bambini
child: niño | Kind | enfant | criança | bambino
son: hijo | Sohn | fils | filho | figlio
daughter: hija | Tochter | fille | filha | figlia
baby: bebé | Baby | bébé | bebê | neonato
siblings: hermanos | Geschwister | frères et sœurs, fratrie | irmãos | fratelli
sister: hermana | Schwester | sœur | irmã | sorella
brother: hermano | Bruder | frère | irmão | fratello
grandparents: abuelos | Großeltern | grands-parents | avós | nonni
grandmother: abuela | Großmutter, Oma | grand-mère, mamie | avó | nonna
grandfather: abuelo | Großvater, Opa | grand-père, papi | avô | nonno
grandchildren: nietos | Enkelkinder | petits-enfants | netos | nipotini
grandson: nieto | Enkel, Enkelsohn | petit-fils | neto | nipotino
granddaughter: nieta | Enkelin, Enkeltochter | petite-fille | neta | nipotina
aunt: tía | Tante | tante | tia | zia
uncle: tío | Onkel | oncle | tio | zio
cousin: primo, prima | Cousin, Cousine | cousin, cousine | primo, prima | cugino, cugina
niece: sobrina | Nichte | nièce | sobrinha |
nephew: sobrino | Neffe | neveu | sobrinho |
mother_in_law: suegra | Schwiegermutter | belle-mère | sogra | suocera
father_in_law: suegro | Schwiegervater | beau-père | sogro | suocero
sister_in_law: cuñada | Schwägerin | belle-sœur | cunhada | cognata
brother_in_law: cuñado | Schwager | beau-frère | cunhado | cognato
best_friend: mejor amigo, mejor amiga | bester Freund, beste Freundin, besten Freundes, besten Freundin | meilleur ami, meilleure amie | melhor amigo, melhor amiga | migliore amico, migliore amica, miglior amico
friend: amigo, amiga | Freund, Freundin | ami, amie | amigo, amiga | amico, amica, amici
family: familia, familiar | Familie | famille, familial | família, familiar | famiglia, familiare
neighbor: vecino, vecina | Nachbar, Nachbarin | voisin, voisine | vizinho, vizinha | vicino, vicina
roommate: compañero de piso, compañera de piso | Mitbewohner, Mitbewohnerin | colocataire | colega de quarto | coinquilino, coinquilina
colleague: colega, compañero de trabajo | Kollege, Kollegin | collègue | colega | collega, colleghi
manager: jefe, jefa, gerente | Chef, Chefin, Vorgesetzter, Vorgesetzte | responsable, patron, manager | chefe, gerente, gestor | capo, responsabile
doctor: médico, médica, doctor | Arzt, Ärztin | médecin, docteur | médico, médica | medico, dottore
teacher: profesor, profesora, maestro, maestra | Lehrer, Lehrerin | professeur, enseignant, prof | professor, professora | insegnante, maestro, maestra
coach: entrenador | Trainer, Trainerin | entraîneur, coach | treinador | allenatore
client: cliente | Kunde | client | cliente | cliente
employee: empleado | Mitarbeiter, Personal | employé, salarié | funcionário | dipendente
student: estudiante | Student, Studierenden | étudiant | estudante, aluno | studente
plumber: fontanero, plomero | Klempner | plombier | encanador, canalizador | idraulico
electrician: electricista | Elektriker | électricien | eletricista | elettricista
gardener: jardinero | Gärtner | jardinier | jardineiro | giardiniere
pet: mascota | Haustier | animal de compagnie, animaux de compagnie | animal de estimação, animais de estimação, pet | animale domestico, animali domestici
dog: perro, perra | Hund, Hündin | chien, chienne | cachorro, cão, cadela | cane, cani
cat: gato, gata | Katze, Kater | chat, chatte | gato, gata | gatto, gatta
horse: caballo | Pferd | cheval | cavalo | cavallo
rabbit: conejo | Kaninchen | lapin | coelho | coniglio
hamster: hámster | Hamster | hamster | hamster | criceto
bird: pájaro, ave | Vogel | oiseau | pássaro, ave | uccello
parrot: loro | Papagei | perroquet | papagaio | pappagallo
fish: pez, pescado | Fisch | poisson | peixe | pesce
turtle: tortuga | Schildkröte | tortue | tartaruga | tartaruga

# Aspects
name: nombre, cómo se llama, cómo se llaman | Name, wie heißt, wie heißen | nom, comment s'appelle | nome, como se chama | nome, come si chiama
signature: firma | Unterschrift, Signatur | signature | assinatura digital | firma
number: número, núm | Nummer, Nr | numéro | número | numero
count: cantidad, cuántos, cuántas | Anzahl, Zahl, wie viele | nombre, combien | quantidade, quantos, quantas | quantità, quanti, quante
date: fecha | Datum | date | data | data
day: día | Tag | jour, journée | dia | giorno
week: semana | Woche | semaine | semana | settimana
weekend: fin de semana | Wochenende | week-end | fim de semana | fine settimana, weekend
month: mes | Monat | mois | mês | mese
year: año | Jahr | année, an | ano | anno
time: hora, tiempo | Zeit, Uhrzeit | heure, temps | hora, tempo | ora, tempo
schedule: horario, agenda | Zeitplan, Zeiten, Stundenplan | horaire, emploi du temps, planning | horário, agenda | orario
morning: mañana, matutino, matutina | Morgen | matin, matinal, matinale | manhã, matinal | mattina, mattutino, mattutina
evening: vespertino | Abend | soir, soirée | | sera, serale
night: noche, nocturno, nocturna | Nacht | nuit | noite, noturno, noturna | notte
summer: verano | Sommer | été | verão | estate
winter: invierno | Winter | hiver | inverno | inverno
season: estación del año, temporada | Jahreszeit | saison | estação do ano | stagione
age: edad, cuántos años tiene | Alter, wie alt ist | âge, quel âge a | idade, quantos anos tem | età, quanti anni ha
size: talla, tamaño, talle | Größe | taille | tamanho | taglia, misura, dimensione
height: altura, estatura | Höhe, Körpergröße | hauteur | altura | altezza
weight: peso | Gewicht | poids | peso | peso
length: longitud, largo | Länge | longueur | comprimento | lunghezza
color: color | Farbe | couleur | cor | colore
type: tipo, clase de | Art, Typ, Sorte | type, sorte | tipo | tipo
genre: género | Genre, Richtung | genre | gênero | genere
brand: marca | Marke, Hersteller | marque | marca | marca
model: modelo | Modell | modèle | modelo | modello
version: versión | Version | version | versão | versione
level: nivel | Niveau, Stufe, Level, Spiegel | niveau, taux | nível | livello
status: estado, situación | Status, Stand | statut, situation, état | estado, situação | stato
style: estilo | Stil | style | estilo | stile
format: formato | Format | format | formato | formato
flavor: sabor | Geschmack | parfum de, saveur, goût | sabor | gusto, sapore
breed: raza | Rasse | race | raça | razza
address: dirección, domicilio | Adresse, Anschrift | adresse | endereço, morada | indirizzo
location: lugar, ubicación, sitio, plaza | Ort, Standort, Platz | lieu, endroit, emplacement, place | lugar, local, localização, vaga | luogo, posto, posizione
city: ciudad | Stadt | ville | cidade | città
country: país | Land | pays | país | paese, nazione
street: calle | Straße | rue | rua | via, strada
code: código, clave | Code | code | código | codice
password: contraseña | Passwort, Kennwort | mot de passe | senha, palavra-passe | password
pin: pin | PIN, Geheimzahl | code pin | pin | pin
combination: combinación | Kombination | combinaison | combinação | combinazione
key: llave | Schlüssel | clé, clef | chave | chiave
email: correo, correo electrónico, email, e-mail | E-Mail, Email, Mail, E-Mail-Adresse | e-mail, email, courriel, mail | e-mail, email | email, e-mail, mail
phone: teléfono | Telefon | téléphone | telefone | telefono
mobile: móvil, celular | Handy, Mobil | portable, mobile | celular, telemóvel | cellulare
cost: precio, coste, costo | Preis, Kosten | prix, coût | preço, custo | prezzo, costo
fee: cuota, tarifa | Gebühr, Beitrag | frais, cotisation | taxa, mensalidade | quota, tariffa
amount: importe, monto | Betrag, Menge | montant | valor, montante | importo
balance: saldo | Saldo, Guthaben | solde | saldo | saldo
budget: presupuesto | Budget | budget | orçamento | budget
limit: límite | Limit, Grenze | limite, plafond | limite | limite
payment: pago | Zahlung | paiement | pagamento | pagamento
bill: factura | Rechnung | facture | fatura | bolletta, fattura
frequency: frecuencia | Häufigkeit | fréquence | frequência | frequenza
duration: duración | Dauer | durée | duração | durata
distance: distancia | Entfernung, Distanz, Strecke | distance | distância | distanza
speed: velocidad | Geschwindigkeit, Tempo | vitesse | velocidade | velocità
temperature: temperatura | Temperatur | température | temperatura | temperatura
routine: rutina | Routine | routine | rotina | routine
habit: hábito | Gewohnheit | habitude | hábito | abitudine
goal: objetivo, meta | Ziel | objectif, but | objetivo, meta | obiettivo
plan: plan | Plan, Tarif | plan, forfait | plano | piano
list: lista | Liste | liste | lista | lista
method: método, forma | Methode | méthode, mode, moyen | método, forma | metodo
provider: proveedor, operador | Anbieter, Versorger | fournisseur, opérateur | provedor, fornecedor, operadora | fornitore, operatore, gestore
account: cuenta | Konto | compte | conta | conto, account
card: tarjeta, carné, carnet | Karte, Ausweis | carte | cartão, carteira | carta, tessera
membership: socio, membresía, miembro | Mitglied, Mitgliedschaft | membre, adhérent, adhésion | sócio, membro | socio, iscrizione
subscription: suscripción | Abo, Abonnement | abonnement | assinatura | abbonamento
contract: contrato | Vertrag | contrat | contrato | contratto
policy: póliza | Police | police | apólice | polizza
insurance: seguro | Versicherung | assurance | seguro | assicurazione
warranty: garantía | Garantie | garantie | garantia | garanzia
license: licencia, permiso | Lizenz | permis, licence | licença | licenza
serial: serie de | Serien | | | seriale
start: inicio, comienzo | Beginn, Start, Anfang | début | início | inizio
end: fin, final | Ende, End | fin | fim, término | fine
expiry: vencimiento, caducidad, expiración | Ablauf, Gültigkeit | expiration, validité | validade, vencimento, expiração | scadenza
renewal: renovación | Verlängerung | renouvellement | renovação | rinnovo
purchase: compra | Kauf | achat | compra | acquisto
delivery: entrega | Lieferung, Liefer | livraison | entrega | consegna
appointment: cita | Termin | rendez-vous | consulta | appuntamento
order: pedido | Bestellung | commande | pedido | ordine, ordinazione
history: historial, historia | Verlauf, Geschichte | historique, histoire | histórico, história | storia, cronologia
score: puntuación | Punktzahl | score | pontuação | punteggio
dosage: dosis | Dosis, Dosierung | dose, dosage, posologie | dose, dosagem | dose, dosaggio
language: idioma, lengua, lenguaje | Sprache, Sprach | langue, langage | idioma, língua, linguagem | lingua, linguaggio
title: título | Titel | titre | título | titolo
topic: tema | Thema, Themen | sujet | tema, assunto | argomento
birth: nacimiento | Geburt | naissance | nascimento | nascita
anniversary: aniversario | Jahrestag, Jubiläum | | | anniversario
wedding: boda, bodas | Hochzeit | mariage | casamento | matrimonio, nozze
gift: regalo | Geschenk | cadeau | presente | regalo
idea: idea | Idee | idée | ideia | idea
contact: contacto | Kontakt | contact | contato, contacto | contatto
profile: perfil | Profil | profil | perfil | profilo
picture: foto, imagen | Foto, Bild | photo, image | foto, imagem | foto, immagine

# Home
home: casa, hogar | Zuhause, Heim, Haus | maison, domicile | casa, residencial | casa
apartment: apartamento | Wohnung | appartement | apartamento | appartamento
room: habitación, cuarto, sala | Zimmer, Raum | pièce, salle | sala, cômodo | stanza
bedroom: dormitorio | Schlafzimmer | chambre | quarto | camera da letto
bathroom: baño | Bad, Badezimmer | salle de bain | banheiro | bagno
kitchen: cocina | Küche | cuisine | cozinha | cucina
garden: jardín | Garten | jardin | jardim | giardino
garage: garaje | Garage | garage | garagem | garage
door: puerta | Tür | porte | porta | porta
gate: portón | Tor | portail | portão | cancello
wall: pared | Wand | mur | parede | parete
floor: planta baja, piso | Etage, Stockwerk | étage | andar |
building: edificio | Gebäude | immeuble, bâtiment | prédio, edifício | edificio
bed: cama | Bett | lit | cama | letto
mattress: colchón | Matratze | matelas | colchão | materasso
pillow: almohada | Kissen, Kopfkissen | oreiller | travesseiro | cuscino
sofa: sofá | Sofa | canapé | sofá | divano
desk: escritorio | Schreibtisch | | escrivaninha | scrivania
table: mesa | Tisch | table | mesa | tavolo
chair: silla | Stuhl | chaise | cadeira | sedia
refrigerator: nevera, frigorífico, refrigerador | Kühlschrank | réfrigérateur, frigo | geladeira, frigorífico | frigorifero, frigo
oven: horno | Ofen, Backofen | four | forno | forno
dishwasher: lavavajillas | Spülmaschine, Geschirrspüler | lave-vaisselle | lava-louças | lavastoviglie
washing machine: lavadora | Waschmaschine | lave-linge, machine à laver | máquina de lavar | lavatrice
boiler: caldera | Heizkessel | chaudière | caldeira | caldaia
heating: calefacción | Heizung | chauffage | aquecimento | riscaldamento
electricity: electricidad, luz | Strom | électricité | eletricidade, luz | elettricità, luce
gas: gas | Gas | gaz | gás | gas
water: agua | Wasser | eau | água | acqua
meter: contador | Zähler | compteur | medidor | contatore
trash: basura | Müll | poubelles, ordures | lixo | spazzatura, rifiuti
laundry: colada | Wäsche, Wasch | lessive | | bucato
cleaning: limpieza | Putz, Reinigung | ménage, nettoyage | limpeza, faxina | pulizia
alarm: alarma | Alarm | alarme | alarme | allarme
lock: candado, cerradura | Schloss | cadenas, serrure, antivol | cadeado, fechadura | lucchetto, serratura
locker: taquilla, casillero | Spind, Schließfach | casier | armário, cacifo | armadietto
mailbox: buzón | Briefkasten | boîte aux lettres | caixa de correio | cassetta postale
parking: aparcamiento, estacionamiento, parking | Park, Parken | parking, stationnement | estacionamento | parcheggio
plant: planta | Pflanze | plante | planta | pianta
flower: flor | Blume | fleur | flor | fiore
tree: árbol | Baum | arbre | árvore | albero
animal: animal | Tier | animal | animal | animale
dinosaur: dinosaurio | Dinosaurier | dinosaure | dinossauro | dinosauro
planet: planeta | Planet | planète | planeta | pianeta

# Work and study
work: trabajo, laboral, profesional | Arbeit, beruflich, geschäftlich, dienstlich, Dienst, Geschäfts | travail, professionnel, professionnelle, pro, boulot | trabalho, profissional, comercial | lavoro, lavorativo, lavorativa, professionale, aziendale
job: empleo | Job, Stelle | emploi | emprego | impiego
office: oficina, despacho | Büro | bureau | escritório | ufficio
company: empresa, compañía | Firma, Firmen, Unternehmen | entreprise, société, compagnie | empresa, companhia | azienda, società, compagnia
team: equipo | Team, Mannschaft | équipe | equipe, equipa, time | squadra, team
project: proyecto | Projekt | projet | projeto | progetto
meeting: reunión | Besprechung, Meeting | réunion | reunião | riunione
career: carrera profesional | Karriere | carrière | carreira | carriera
school: escuela, colegio, escolar | Schule, Schul | école, scolaire | escola, colégio, escolar | scuola, scolastico
class: clase | Klasse, Unterricht | classe | aula, turma | classe, lezione
course: curso | Kurs | cours | curso | corso
subject: asignatura, materia | Fach, Schulfach | matière | matéria, disciplina | materia
examination: examen | Prüfung | examen | exame, prova | esame
thesis: tesis | Abschlussarbeit, Doktorarbeit | thèse | tese | tesi
library: biblioteca | Bibliothek, Bücherei | bibliothèque | biblioteca | biblioteca
study: estudio | Studium, Studien, Lern | étude | estudo | studio
reading: lectura | Lese, Lektüre | lecture | leitura | lettura
writing: escritura | Schreib | écriture | escrita | scrittura

# Body and health
health: salud | Gesundheit | santé | saúde | salute
blood: sangre, sanguíneo, sanguínea | Blut | sang, sanguin, sanguine | sangue, sanguíneo | sangue, sanguigno
eye: ojo | Auge | œil, yeux | olho | occhio, occhi
hair: pelo, cabello | Haar | cheveux | cabelo | capelli
skin: piel | Haut | peau | pele | pelle
hand: mano | Hand | main | mão | mano
foot: pie | Fuß | pied | pé | piede
head: cabeza | Kopf | tête | cabeça | testa
waist: cintura | Taille, Bund | tour de taille | cintura | girovita
allergy: alergia | Allergie | allergie | alergia | allergia
pollen: polen | Pollen | pollen | pólen | polline
sleep: sueño, dormir | Schlaf | sommeil | sono, dormir | sonno
nap: siesta | Mittagsschlaf | sieste | soneca, sesta | pisolino
step: paso | Schritt | | passo | passo
calorie: caloría | Kalorie | calorie | caloria | caloria
protein: proteína | Protein, Eiweiß | protéine | proteína | proteina
vitamin: vitamina | Vitamin | vitamine | vitamina | vitamina
workout: ejercicio, entrenamiento | Training, Übung | exercice, entraînement | exercício, treino | esercizio, allenamento
glasses: gafas, anteojos | Brille | lunettes | óculos | occhiali
toothpaste: pasta de dientes, dentífrico | Zahnpasta | dentifrice | pasta de dente, creme dental | dentifricio
shampoo: champú | Shampoo | shampooing, shampoing | xampu, champô | shampoo
soap: jabón | Seife | savon | sabonete | sapone
perfume: perfume | Parfüm, Parfum, Duft | parfum | perfume | profumo

# Clothes
clothing: ropa | Kleidung | vêtement | roupa | abbigliamento, vestiti
shoe: zapato, calzado | Schuh | chaussure | sapato, calçado | scarpa
boot: bota | Stiefel | botte | bota | stivale
shirt: camisa | Hemd | chemise | camisa | camicia
tshirt: camiseta | T-Shirt | t-shirt, tee-shirt | camiseta | maglietta
pants: pantalón | Hose | pantalon | calça | pantaloni
dress: vestido | Kleid | robe | vestido | vestito, abito
jacket: chaqueta | Jacke | veste | jaqueta | giacca
coat: abrigo | Mantel | manteau | casaco | cappotto
suit: traje | Anzug | costume | terno |
hat: sombrero, gorro | Hut, Mütze | chapeau | chapéu | cappello
helmet: casco | Helm | casque | capacete | casco
glove: guante | Handschuh | gant | luva | guanto
sock: calcetín | Socke | chaussette | meia | calzino
belt: cinturón | Gürtel | ceinture | cinto | cintura
ring: anillo | Ring | bague | anel | anello
watch: reloj | Uhr, Armbanduhr | montre | relógio | orologio
bag: bolso | Tasche | sac | bolsa | borsa
backpack: mochila | Rucksack | sac à dos | mochila | zaino

# Food and drink
food: comida, alimento, alimentario, alimentaria, alimenticio, alimenticia | Essen, Lebensmittel, Nahrungsmittel, Speise | nourriture, aliment, alimentaire | comida, alimento, alimentar | cibo, alimento, alimentare
dish: plato | Gericht | plat | prato | piatto
recipe: receta | Rezept | recette | receita | ricetta
breakfast: desayuno | Frühstück | petit-déjeuner | café da manhã, pequeno-almoço | colazione
lunch: almuerzo | Mittagessen | déjeuner | almoço | pranzo
dinner: cena | Abendessen | dîner | jantar | cena
dessert: postre | Nachtisch, Dessert, Nachspeise | dessert | sobremesa | dolce, dessert
drink: bebida | Getränk | boisson | bebida | bevanda
coffee: café | Kaffee | café | café | caffè
tea: té | Tee | thé | chá | tè
milk: leche | Milch | lait | leite | latte
juice: zumo, jugo | Saft | jus | suco, sumo | succo
wine: vino | Wein | vin | vinho | vino
beer: cerveza | Bier | bière | cerveja | birra
cocktail: cóctel | Cocktail | cocktail | coquetel | cocktail
bread: pan | Brot | pain | pão | pane
cheese: queso | Käse | fromage | queijo | formaggio
meat: carne | Fleisch | viande | carne | carne
egg: huevo | Eier | œuf | ovo | uovo, uova
soup: sopa | Suppe | soupe | sopa | zuppa
salad: ensalada | Salat | salade | salada | insalata
sauce: salsa | Soße, Sauce | sauce | molho | salsa
sandwich: sándwich, bocadillo | Sandwich | sandwich | sanduíche | panino
pizza: pizza | Pizza | pizza | pizza | pizza
pasta: pasta | Nudeln, Pasta | pâtes | massa | pasta
cake: tarta, pastel | Kuchen, Torte | gâteau | bolo | torta
cookie: galleta | Keks | biscuit | biscoito, bolacha | biscotto
chocolate: chocolate | Schokolade | chocolat | chocolate | cioccolato
candy: caramelo, golosina | Süßigkeit | bonbon | doce | caramella
ice cream: helado | Eis, Eiscreme | glace | sorvete, gelado | gelato
fruit: fruta | Obst, Frucht | fruit | fruta | frutta, frutto
vegetable: verdura | Gemüse | légume | legume, verdura | verdura
spice: especia | Gewürz | épice | tempero, especiaria | spezia
restaurant: restaurante | Restaurant | restaurant | restaurante | ristorante
bakery: panadería | Bäckerei, Bäcker | boulangerie | padaria | panetteria, panificio
bar: bar | Bar, Kneipe | bar | bar | bar
store: tienda | Laden, Geschäft | magasin, boutique | loja | negozio
market: mercado | Markt | marché | mercado | mercato
shopping: compras | Einkauf | courses | compras | spesa

# Leisure
music: música, musical | Musik | musique, musical | música, musical | musica, musicale
song: canción | Lied, Song | chanson | canção | canzone
band: banda | Band | groupe de musique | banda | band
group: grupo | Gruppe | groupe | grupo | gruppo
singer: cantante | Sänger, Sängerin | chanteur, chanteuse | cantor, cantora | cantante
composer: compositor | Komponist | compositeur | compositor | compositore
artist: artista | Künstler, Künstlerin | artiste | artista | artista
painter: pintor | Maler | peintre | pintor | pittore
painting: cuadro, pintura | Gemälde | tableau, peinture | quadro, pintura | quadro, dipinto
poet: poeta | Dichter | poète | poeta | poeta
poem: poema | Gedicht | poème | poema | poesia
author: autor, autora, escritor, escritora | Autor, Autorin, Schriftsteller | auteur, écrivain | autor, autora, escritor | autore, autrice, scrittore
book: libro | Buch, Bücher | livre | livro | libro
novel: novela | Roman | roman | romance | romanzo
magazine: revista | Zeitschrift, Magazin | magazine | revista | rivista
newspaper: periódico | Zeitung | journal | jornal | giornale
movie: película | Film | film | filme | film
actor: actor | Schauspieler | acteur | ator | attore
actress: actriz | Schauspielerin | actrice | atriz | attrice
director: director | Regisseur | réalisateur | diretor, realizador | regista
character: personaje | Figur | personnage | personagem | personaggio
superhero: superhéroe | Superheld | super-héros | super-herói | supereroe
cartoon: dibujo animado, dibujos animados | Zeichentrickfilm | dessin animé | desenho animado | cartone animato
game: juego | Spiel | jeu | jogo | gioco, giochi
toy: juguete | Spielzeug | jouet | brinquedo | giocattolo
word: palabra | Wort | mot | palavra | parola
guitar: guitarra | Gitarre | guitare | violão, guitarra | chitarra
piano: piano | Klavier | piano | piano | pianoforte
dance: baile, danza | Tanz | danse | dança | ballo, danza
museum: museo | Museum | musée | museu | museo
park: parque | | parc | parque | parco
beach: playa | Strand | plage | praia | spiaggia
mountain: montaña | Berg | montagne | montanha | montagna
island: isla | Insel | île | ilha | isola
sport: deporte, deportivo | Sport, Sportart | sport, sportif, sportive | esporte, desporto | sport, sportivo, sportiva
football: fútbol | Fußball | football, foot | futebol | calcio
basketball: baloncesto | Basketball | basket | basquete | pallacanestro, basket
tennis: tenis | Tennis | tennis | tênis | tennis
golf: golf | Golf | golf | golfe | golf
ski: esquí | Ski | ski | esqui | sci
yoga: yoga | Yoga | yoga | ioga, yoga | yoga
chess: ajedrez | Schach | échecs | xadrez | scacchi
swimming: natación | Schwimm | natation | natação | nuoto
running: correr | Lauf | course à pied | corrida | corsa
marathon: maratón | Marathon | marathon | maratona | maratona
racket: raqueta | Schläger | raquette | raquete | racchetta
player: jugador | Spieler | joueur | jogador | giocatore
club: club | Verein, Club | club | clube | club, circolo
gym: gimnasio | Fitnessstudio | salle de sport | academia, ginásio | palestra

# Travel and technology
travel: viajes | Reise | voyages | viagens | viaggi
trip: viaje | | voyage | viagem | viaggio
vacation: vacaciones | Urlaub, Ferien | vacances | férias | vacanza, ferie
destination: destino | Reiseziel | destination | destino | destinazione
flight: vuelo | Flug | vol | voo | volo
seat: asiento | Sitz, Sitzplatz | siège | assento | sedile
ticket: billete, boleto | Ticket, Fahrkarte | billet | bilhete, passagem | biglietto
booking: reserva | Buchung | réservation | | prenotazione
hotel: hotel | Hotel | hôtel | hotel | hotel, albergo
airport: aeropuerto | Flughafen | aéroport | aeroporto | aeroporto
passport: pasaporte | Reisepass, Pass | passeport | passaporte | passaporto
visa: visado, visa | Visum | visa | visto | visto
luggage: equipaje | Gepäck | bagage | bagagem | bagaglio
suitcase: maleta | Koffer | valise | mala | valigia
train: tren | Zug, Bahn | train | trem, comboio | treno
bus: autobús | Bus | bus | ônibus, autocarro | autobus
station: estación | Bahnhof, Station | gare, station | estação | stazione
stop: parada | Haltestelle | arrêt | paragem, parada | fermata
line: línea | Linie | ligne | linha | linea
route: ruta | Route | itinéraire | rota | percorso
car: coche, carro, auto, vehículo, automóvil | Auto, Wagen, Fahrzeug, Kfz | voiture, auto, véhicule, automobile | carro, veículo, automóvel | auto, macchina, automobile, veicolo
bike: bicicleta, bici | Fahrrad, Rad | vélo | bicicleta | bicicletta, bici
motorcycle: moto, motocicleta | Motorrad | moto | moto | moto
boat: barco | Boot | bateau | barco | barca
tire: neumático, llanta | Reifen | pneu | pneu | pneumatico, gomme
engine: motor | Motor | moteur | motor | motore
oil: aceite | Öl | huile | óleo | olio
frame: marco | Rahmen | cadre | | telaio
computer: ordenador, computadora | Computer, Rechner | ordinateur | computador | computer
laptop: portátil, ordenador portátil | Laptop, Notebook | ordinateur portable | notebook, portátil | portatile, computer portatile
screen: pantalla | Bildschirm | écran | tela, ecrã | schermo
keyboard: teclado | Tastatur | clavier | teclado | tastiera
mouse: ratón | Maus | souris | mouse | mouse
printer: impresora | Drucker | imprimante | impressora | stampante
camera: cámara | Kamera | appareil photo | câmera | fotocamera
tv: televisión, televisor, tele, tv | Fernseher, Fernseh, TV | télévision, télé, tv | televisão, tv | televisione, televisore, tv
radio: radio | Radio | radio | rádio | radio
app: aplicación, app | App | application, appli | aplicativo, app | app, applicazione
network: red | Netzwerk, Netz | réseau | rede | rete
wifi: wifi, wi-fi | WLAN | wifi, wi-fi | wifi, wi-fi | wifi, wi-fi
internet: internet | Internet | internet | internet | internet
font: fuente, letra | Schrift, Schriftart | police de caractères | fonte | carattere
response: respuesta | Antwort | réponse | resposta | risposta
bank: banco, bancario, bancaria | Bank | banque, bancaire | banco, bancário, bancária | banca, bancario
credit: crédito | Kredit | crédit | crédito | credito
loan: préstamo | Darlehen | prêt | empréstimo | prestito
tax: impuesto, fiscal | Steuer | impôt, fiscal | imposto, fiscal | tassa, fiscale
savings: ahorro | Spar, Ersparnisse | épargne | poupança | risparmio, risparmi

# Other things that people own, do and keep track of
intake: consumo, ingesta | Konsum, Zufuhr | consommation | consumo, ingestão | consumo
reminder: recordatorio | Erinnerung | rappel | lembrete | promemoria
note: nota | Notiz | note | nota | nota
task: tarea | Aufgabe | tâche | tarefa | compito
deadline: fecha límite, plazo | Abgabefrist, Abgabetermin | date limite, échéance | prazo | termine
event: evento | Veranstaltung | événement | evento | evento
party: fiesta | Party, Feier | fête | festa | festa
christmas: Navidad | Weihnachten, Weihnachts | Noël | de Natal | di Natale
memory: recuerdo | | souvenir | lembrança | ricordo
smell: olor, aroma | Geruch | odeur | cheiro | odore
weather: clima | Wetter | météo | clima | meteo
church: iglesia | Kirche | église | igreja | chiesa
kindergarten: jardín de infancia | Kindergarten | maternelle | jardim de infância | scuola materna
instrument: instrumento | Instrument | instrument | instrumento | strumento
violin: violín | Geige | violon | violino | violino
lesson: lección | Stunde | leçon | lição |
studio: taller | Studio | studio | estúdio |
pool: piscina | Schwimmbad, Pool | piscine | piscina | piscina
hiking: senderismo | Wander, Wandern | randonnée | caminhada | escursionismo
trail: sendero | Weg | sentier | trilha | sentiero
climbing: escalada | Kletter, Klettern | escalade | escalada | arrampicata
cycling: ciclismo | Radsport | cyclisme | ciclismo | ciclismo
fishing: pesca | Angel, Angeln | pêche | pesca | pesca
diving: buceo | Tauch, Tauchen | plongée | mergulho | immersione
camping: acampada | Camping | camping | acampamento | campeggio
tent: tienda de campaña | Zelt | tente | barraca | tenda
knitting: tejer | Strick, Stricken | tricot | tricô |
needle: aguja | Nadel | aiguille | agulha | ago
handicap: hándicap | Handicap | handicap | handicap | handicap
rating: clasificación, calificación | Wertung, Bewertung | classement | classificação | valutazione
record: récord | Rekord | record | recorde | record
aquarium: acuario | Aquarium | aquarium | aquário | acquario
basement: sótano | Keller | cave, sous-sol | porão | cantina
storage unit: trastero | Lagerraum | garde-meuble | arrecadação | deposito
balcony: balcón | Balkon | balcon | varanda | balcone
window: ventana | Fenster | fenêtre | janela | finestra
roof: tejado | Dach | toit | telhado | tetto
lawn: césped | Rasen | pelouse | gramado | prato
lamp: lámpara | Lampe | lampe | lâmpada | lampada
light bulb: bombilla | Glühbirne | ampoule | | lampadina
filter: filtro | Filter | filtre | filtro | filtro
battery: batería | Akku, Batterie | batterie | bateria | batteria
charger: cargador | Ladegerät | chargeur | carregador | caricatore
ink: tinta | Tinte | encre | | inchiostro
paint: esmalte | Lack | laque | tinta | vernice
vacuum: aspiradora | Staubsauger | aspirateur | aspirador | aspirapolvere
coffee machine: cafetera | Kaffeemaschine | machine à café, cafetière | cafeteira | macchina del caffè
detergent: detergente | Waschmittel | détergent | detergente | detersivo
deodorant: desodorante | Deo, Deodorant | déodorant | desodorante | deodorante
razor: maquinilla | Rasierer | rasoir | barbeador | rasoio
toothbrush: cepillo de dientes | Zahnbürste | brosse à dents | escova de dentes | spazzolino
contact lens: lentilla, lentes de contacto | Kontaktlinse | lentille, lentilles de contact | lentes de contato | lenti a contatto
diaper: pañal | Windel | couche | fralda | pannolino
stroller: cochecito | Kinderwagen | poussette | carrinho de bebê | passeggino
wallet: cartera | Geldbörse | portefeuille | | portafoglio
safe: caja fuerte | Tresor, Safe | coffre-fort | cofre | cassaforte
wheel: rueda | | roue | roda | ruota
service: servicio | Service, Wartung | service | serviço | servizio
inspection: inspección | Inspektion | contrôle | inspeção | ispezione
treatment: tratamiento | Behandlung | traitement | tratamento | trattamento
therapy: terapia | Therapie | thérapie | terapia | terapia
pain: dolor | Schmerz | douleur | dor | dolore
pressure: presión | Druck | pression | pressão | pressione
sugar: azúcar | Zucker | sucre | açúcar | zucchero
caffeine: cafeína | Koffein | caféine | cafeína | caffeina
rice: arroz | Reis | riz | arroz | riso
cereal: cereales | Müsli | céréales | cereais | cereali
butter: mantequilla | Butter | beurre | manteiga | burro
jam: mermelada | Marmelade | confiture | geleia | marmellata
burger: hamburguesa | Burger | burger | hambúrguer | hamburger
whiskey: whisky | Whisky | whisky | uísque | whisky
theater: teatro | Theater | théâtre | teatro | teatro
cinema: cine | Kino | cinéma | cinema | cinema
opera: ópera | Oper | opéra | ópera | opera lirica
concert: concierto | Konzert | concert | concerto | concerto
comedian: humorista | Komiker | humoriste | comediante | comico
comic: cómic | Comic | bande dessinée | quadrinhos | fumetto
channel: canal | Kanal, Sender | chaîne | canal | canale
river: río | Fluss | rivière, fleuve | rio | fiume
lake: lago | See | lac | lago | lago
stone: piedra | Stein | pierre | pedra | pietra
bonus: bonificación | Bonus | prime | bônus | bonus
deposit: fianza | Kaution | caution | caução | cauzione
pocket money: paga | Taschengeld | argent de poche | mesada | paghetta
interest rate: tipo de interés, tasa de interés | Zinssatz | taux d'intérêt | taxa de juros | tasso di interesse
shift: turno | Schicht | | turno | turno
break: descanso, pausa | Pause | pause | pausa, intervalo | pausa
badge: credencial | Abzeichen | badge | crachá | badge
union: sindicato | Gewerkschaft | syndicat | sindicato | sindacato
departure: salida | Abfahrt, Abflug | départ | partida, saída | partenza
arrival: llegada | Ankunft | arrivée | chegada | arrivo
initial: inicial | Initiale | initiale | inicial | iniziale
left: izquierdo, izquierda | link | gauche | esquerdo, esquerda | sinistro, sinistra
right: derecho, derecha | recht | droit, droite | direito, direita | destro, destra

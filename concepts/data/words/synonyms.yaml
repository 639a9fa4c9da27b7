# Rewrites that hold wherever the words appear, so that keys outside the table merge too.
# Each line is `what is kept: what is rewritten to it`. Plurals need no entry.
# Words joined by _ form one term that later steps do not take apart.
# A synonym that holds only for one concept belongs among that concept's aliases instead, and a role's in ../roles.yaml.

# Qualifiers
favorite: favourite, favored, favoured, best liked, fav, fave, favorit, preferred, prefered, preference, pref, most loved, best loved, of choice, most liked, all time favorite
least_favorite: least favourite, least fav, least preferred, least liked, most hated, most disliked
disliked: hated
liked: loved
previous: former, old, past, prior, ex, prev, previously, formerly, earlier
next: upcoming, forthcoming
current: currently, curr, right now, at the moment, nowadays, these days, presently, now
usual: usually, typical, typically, normally, generally, habitual, customary
primary: main
secondary: alternate, alternative, alt
first: 1st
second: 2nd
third: 3rd
annual: yearly, per year, per annum, each year, a year, annually
monthly: per month, each month, every month, a month
weekly: per week, each week, every week, a week
daily: per day, everyday, each day, every day, a day
hourly: per hour
max: maximum
min: minimum
average: avg
not: dont, doesnt
can not: cant

# Terms whose words would otherwise be read as qualifiers or fillers
preferred_name: name preference
preferred_language: language preference, preferences language, pref language, preferred lang, pref lang, lang pref, language pref, lang preference
favorite_language: favourite language
current_account: current acct
current_book: current read, currently reading, current reading
current_show: current tv show, currently watching
primary_school: elementary school, grade school
primary_color: primary colour
main_course: main dish
main_character: ""
main_street: ""
personal_trainer: ""
personal_best: personal record
personal_assistant: ""
old_age: ""
new_year: ""
first_aid: ""
pet_peeve: ""
blood_cell: ""
year_old: ""
film_camera: ""
film_stock: ""
sleeping_bag: ""
loved_one: ""
target_audience: ""
target_market: ""
target_date: ""
peace_of_mind: ""
state_of_mind: ""
point_of_view: ""
game_of_thrones: ""
sense_of_humor: sense of humour
cell_line: ""
dog_park: ""
contact_info: contact information, contact detail
hot_dog: ""
parent_company: ""
sister_company: ""
business_partner: ""
password_manager: ""
package_manager: ""
window_manager: ""
task_manager: ""
email_client: mail client, email app, mail app
user_id: userid, uid
user_agent: ""
user_group: ""
user_interface: ui
user_experience: ux
user_research: ""
name_day: ""
day_off: ""
time_off: pto
to_do: todo
go_to: ""
used_to: use to
how_many: ""
how_much: ""
how_often: how frequently
how_long: ""
how_old: what age
how_tall: ""
how_far: ""
what_time: which time, at what time
what: which
who: whom
i: we
whether: if, whether or not

# A preference that is no favorite
spice level: spice preference, spice pref
emoji use: emoji preference, emoji pref
contact channel: preferred channel

aquarium: fish tank

# Abbreviations
birthday: dob, d o b, date birth, bday, b day, birth date, birthdate, date of birth, birthday date, born on, date born
birthplace: pob, birth location
anniversary: anniv, anniversary date
first name: fname, given name, forename, firstname, christian name
last name: lname, surname, family name, lastname
middle name: mname
number: num, nr, nbr, nmbr
address: addr, adr
email: e mail, email address, email addr, e mail address, e mail addr, email id, mail address, electronic mail
phone: telephone, tel, phone number, phone no, phone num, phone nr, telephone number, telephone no, telephone num, tel no, tel number, tel num, ph no, ph number, ph num
mobile: cell, cellphone, cell phone, mobile phone, cellular, cellular phone, mobile telephone
zip: zip code, zipcode, postcode, post code, postal code, postalcode
timezone: tz, time zone
password: pwd, passwd, pw, passphrase
pin: pin code, pin number
user: usr
meeting: mtg
username: login name, screen name, uname
account: acct, acc
id: identifier, identification, id number, id no
info: information
apartment: apt
appointment: appt
department: dept
organization: org, organisation
company: corporation
university: uni, univ
graduation: grad
education: edu
experience: xp
language: lang
medication: med, medicine, meds
prescription: rx
dosage: dose
diagnosis: dx
history: hx
height: ht
weight: wt
blood pressure: bp
heart rate: pulse rate, heartrate
year: yr
hour: hr
minute: mins
amount: amt
quantity: qty
frequency: freq
temperature: temp
temporary address: temp address
temporary password: temp password
medical history: med history, med hx
medical school: med school
medical condition: med condition
insurance: ins, insur
emergency: emerg
date: dt
pension provider: pension company
communication: comms
employee number: emp no, emp number, emp num
mobile number: mob no, mob number, mob num
middle initial: middle init
github username: github user name
gitlab username: gitlab user name
twitter username: twitter user name
instagram username: instagram user name
reddit username: reddit user name
discord username: discord user name
slack username: slack user name
login username: login user name
account username: account user name
estimated: est
work experience: work exp
year of experience: year exp, year of exp, yr exp, yr of exp
national: natl
programming language: prog lang, prog language
size: sz
picture: pic, photo, photograph
message: msg
notification: notif
description: desc
reference: ref
registration: reg, rego
government: govt, gov
international: intl
configuration: config
application: appl
app: mobile app
subscription: subs
development: dev
environment: env
repository: repo
database: db
directory: dir, folder
documentation: docs
operating system: os
tv: television, telly
wifi: wi fi, wlan, wireless network, wi fi network, wifi network
iphone: i phone
ipad: i pad
ios: i os
macos: mac os
ebike: e bike, electric bike, electric bicycle
ebook: e book
ereader: e reader, ebook reader
tshirt: t shirt, tee shirt, tee
url: link, uri, web address
website: web site, webpage, web page, homepage, home page
vegetable: veggie, veg
refrigerator: fridge
laboratory: lab
mathematics: math, maths
examination: exam
gym: gymnasium, fitness center, fitness centre, fitness club, health club, fitness studio
credit card number: cc number, cc num
social security number: ssn
frequent flyer: frequent flier, freq flyer
air conditioner: aircon, air conditioning, ac
combination: combo
certificate: cert
vaccination: vaccine, immunization, immunisation, vax, jab

# British spelling
color: colour
flavor: flavour
neighbor: neighbour
neighborhood: neighbourhood
humor: humour
behavior: behaviour
honor: honour
labor: labour
center: centre
theater: theatre
meter: metre
liter: litre
fiber: fibre
license: licence
program: programme
gray: grey
tire: tyre
jewelry: jewellery
pajama: pyjama
traveling: travelling
traveler: traveller
traveled: travelled
counselor: counsellor
counseling: counselling
catalog: catalogue
paycheck: paycheque, pay cheque
yogurt: yoghurt
whiskey: whisky
donut: doughnut
mustache: moustache
moisturizer: moisturiser
specialization: specialisation, specialty, speciality
enrollment: enrolment
installment: instalment
practice: practise
defense: defence
airplane: aeroplane, plane, aircraft
vacation: vacay
driver license: driving license, driving licence, driver licence
license plate: number plate, licence plate, registration plate
soda: soft drink, fizzy drink
pants: trousers
sweater: jumper, pullover
trash: garbage, rubbish
stroller: pram, pushchair
diaper: nappy
fuel: petrol, gasoline
takeout: takeaway, take away, take out
resume: cv, curriculum vitae
pharmacy: drugstore, drug store, chemist
supermarket: grocery store, grocery shop, grocer
store: shop
cafe: coffee shop, coffeehouse, coffee house
cinema: movie theater, movie theatre
bookstore: bookshop, book shop
subway: metro

# Plain synonyms
movie: film
car: automobile, vehicle
bike: bicycle, pushbike
motorcycle: motorbike
drink: beverage
sofa: couch
glasses: eyeglasses, spectacles, eyeglass
perfume: fragrance
type: kind
type of: sort of, variety of
goal: target, objective, aim
cost: price
duration: length of time
expiry: expiration, expire, expiring, expiry date, expiration date, exp date, expire date, valid until, expires on
renewal: renew, renewal date
start: begin, beginning, starting, commencement
end: ending
end date: finish date, finishing date
end time: finish time, finishing time
deadline: deadline date
purchase: purchased, bought
workplace: place of work, work place
pickup: pick up
pickup day: collection day
dropoff: drop off
checkin: check in
checkout: check out
checkup: check up
login: log in, sign in, logon, signin
move_in: moving in, moved in
move_out: moving out, moved out
carry_on: hand luggage, cabin bag, cabin luggage, hand baggage
lock code: lock combination, lock combo, lock pin
locker code: locker combination, locker combo, locker pin
safe code: safe combination, safe combo
internet: broadband
lender: loan provider
mortgage lender: mortgage provider, mortgage company, mortgage bank
bus route: bus line
free time: spare time, leisure time
rating: elo, elo rating
wake: wake up, wakeup, waking, waking up, get up
bedtime: bed time
workout: work out, exercise, exercising, working out
provider: supplier, vendor, service provider
insurance provider: insurer, insurance company, insurance carrier, insurance supplier
membership number: member id, member number, membership id, member no, membership no, member num
loyalty program: reward program, reward programme, loyalty programme
loyalty number: reward number, loyalty id, loyalty card number
luggage: baggage
trip: journey
location: loc, place, spot, whereabouts
brand of: make of
brand: manufacturer, brand name
code: passcode, access code, entry code, keycode, key code, keypad code
serial number: serial no
schedule: timetable
dinner: supper, evening meal
illness: sickness, disease, ailment
surgery: surgical procedure
salary: wage
fear: phobia
author: writer
tv show: tv series, television series, television show, tv program, tv programme, television program
video game: videogame, computer game
board game: boardgame, tabletop game
houseplant: house plant, indoor plant
daycare: day care, creche, childcare center
kindergarten: kindergarden
quote: quotation
headphone: earphone, headset
smartwatch: smart watch
computer: pc
laptop: laptop computer, notebook computer
shoe: footwear
clothing: clothes, apparel
volunteer: volunteering, voluntary
commute: commuting
sleep: sleeping
cooking: culinary
diet: dietary
political: politics
programming: coding
live: reside
living: residing

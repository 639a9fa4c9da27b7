# Pastimes and belongings.

sport: >-
  football, soccer, basketball, baseball, softball, volleyball, handball, netball, rugby, cricket, hockey, ice hockey,
  lacrosse, tennis, table tennis, ping pong, badminton, squash, pickleball, padel, golf, disc golf, frisbee, ultimate,
  water polo, bowling, boxing, kickboxing, wrestling, judo, karate, taekwondo, jiu jitsu, bjj, muay thai, mma, martial arts,
  kung fu, aikido, fencing, archery, gymnastics, track, marathon, half marathon, triathlon, ultra, 5k, 10k,
  swimming, running, jogging, cycling, biking, rowing, sailing, surfing, skiing, snowboarding, skating, skateboarding,
  climbing, bouldering, weightlifting, powerlifting, lifting, weights, crossfit, yoga, pilates, zumba, tai chi, barre,
  spin, curling, darts, snooker, pool, roller derby, cheerleading, nascar, formula 1, f1, sports, five a side, parkrun
instrument: >-
  guitar, bass, piano, keyboard, violin, viola, cello, fiddle, drum, flute, clarinet, oboe, bassoon, saxophone, sax, trumpet,
  trombone, tuba, french horn, harp, ukulele, banjo, mandolin, harmonica, accordion, organ, bagpipes, sitar, synth
game: >-
  chess, poker, bridge, bingo, mahjong, scrabble, sudoku, crossword, puzzle, game, video game, board game, d&d, dnd,
  dungeons and dragons, warhammer, magic the gathering, minecraft, fortnite, zelda, pokemon, skyrim, call of duty,
  world of warcraft, league of legends, overwatch, valorant, elden ring, stardew valley, halo, fifa, roblox, wordle, cards
pastime: >-
  @sport, reading, writing, drawing, painting, sketching, photography, pottery, ceramics, knitting, crochet, crocheting,
  sewing, quilting, embroidery, cross stitch, weaving, woodworking, woodwork, carving, calligraphy, origami, scrapbooking,
  crafts, crafting, cooking, baking, brewing, gardening, beekeeping, birdwatching, birding, fishing, hunting, camping,
  hiking, backpacking, kayaking, canoeing, paddleboarding, diving, scuba, snorkeling, riding, dancing, dance, ballet,
  salsa, tango, singing, karaoke, acting, theater, theatre, improv, stand up, gaming, traveling, travelling, travel,
  shopping, meditation, journaling, blogging, poetry, astronomy, genealogy, foraging, geocaching, cosplay, lego,
  watercolor, watercolour, bell ringing, art, diy, 3d printing, walking, thrifting, volunteering
pastime_verb: >-
  knit, crochet, sew, quilt, paint, draw, sketch, bake, garden, fish, hunt, hike, camp, surf, ski, snowboard, skate,
  skateboard, swim, jog, cycle, climb, boulder, kayak, sail, row, dance, sing, meditate, golf, bowl, box, dive, brew
group: >-
  choir, band, orchestra, club, team, league, gym, society, union, group, troupe, ensemble, chorus, class, squad, troop
genre: >-
  music, jazz, blues, rock, rock and roll, metal, punk, pop, k pop, kpop, rap, hip hop, r&b, soul, funk, disco, reggae, ska,
  country, folk, bluegrass, classical, opera, techno, house music, edm, trance, electronic, indie, gospel, ambient, lofi,
  lo fi, grunge, emo, afrobeats, reggaeton, drum and bass, motown, podcast, audiobook, sci fi, science fiction, fantasy,
  horror, thriller, mystery, romance, comedy, drama, documentary, anime, manga, comic, cartoon, western, musical, rom com,
  true crime, fiction, nonfiction, non fiction, biography, memoir, novel, book, movie, film, sitcom, reality tv, tv
color: red, orange, yellow, green, blue, purple, pink, black, white, grey, gray, brown, teal, turquoise, violet, gold, silver, navy, maroon
hair_color: red, black, brown, blonde, blond, grey, gray, white, ginger, auburn, purple, pink, blue, green, dark, curly, silver
outdoors: >-
  beach, ocean, sea, lake, mountain, outdoors, nature, woods, forest, countryside, rain, snow, sun, summer, winter, autumn,
  fall, spring, cold, heat, gym, park, zoo, mall, animal, flower, car, truck, motorcycle, spider, height, crowd, dark
programming_language: >-
  python, java, javascript, js, typescript, c++, c#, golang, rust, ruby, php, swift, kotlin, scala, haskell, elixir, erlang,
  clojure, perl, lua, julia, matlab, sql, dart, fortran, cobol, ocaml, f#, zig, bash, powershell, vba, solidity
editor: vim, neovim, emacs, vs code, vscode, visual studio, intellij, pycharm, sublime, xcode, zed, helix, rstudio, android studio
operating_system: >-
  linux, ubuntu, debian, fedora, arch, arch linux, nixos, linux mint, manjaro, macos, mac os, windows, windows 10,
  windows 11, android, ios, chromeos, freebsd, pop os
software: >-
  jira, confluence, trello, asana, notion, obsidian, evernote, onenote, todoist, clickup, airtable, slack, microsoft teams,
  zoom, discord, outlook, gmail, google calendar, google sheets, google docs, google drive, google workspace, excel,
  powerpoint, libreoffice, dropbox, icloud, figma, photoshop, lightroom, indesign, canva, procreate, blender, premiere,
  final cut, davinci resolve, ableton, logic pro, fl studio, autocad, solidworks, revit, fusion 360, unity, unreal engine,
  godot, salesforce, hubspot, sap, quickbooks, xero, ynab, quicken, monzo, tableau, power bi, spss, stata, github, gitlab,
  docker, kubernetes, terraform, ansible, jenkins, aws, azure, gcp, postgres, postgresql, mysql, sqlite, mongodb, redis,
  snowflake, react, vue, angular, svelte, next.js, node, django, flask, fastapi, rails, laravel, .net, flutter, tailwind,
  pytorch, tensorflow, wordpress, shopify, squarespace, etsy, firefox, chrome, safari, bitwarden, 1password, spotify,
  apple music, strava, myfitnesspal, duolingo, anki, zotero, scrivener, overleaf, goodreads, home assistant, plex, signal,
  whatsapp, telegram, zsh, tmux, logseq, basecamp, zendesk
subscription: netflix, hulu, disney plus, hbo, prime, amazon prime, spotify, apple music, youtube premium, audible, game pass, costco
phone: iphone, pixel, galaxy, samsung galaxy, oneplus, fairphone, android phone, xiaomi, motorola
computer: macbook, mac, imac, mac mini, thinkpad, chromebook, dell xps, xps, surface pro, surface laptop, zenbook, framework laptop
camera: canon, nikon, fujifilm, fuji, leica, lumix, olympus, pentax, gopro, sony
gadget: >-
  ipad, kindle, kobo, apple watch, garmin, fitbit, oura, airpods, ps5, ps4, playstation, xbox, nintendo switch, steam deck,
  raspberry pi, 3d printer, drone, roomba, peloton, treadmill, rowing machine, air fryer, instant pot, slow cooker,
  pressure cooker, rice cooker, stand mixer, kitchenaid, thermomix, espresso machine, aeropress, moka pot, sous vide,
  induction hob, induction stove, gas stove, dutch oven, cast iron, smoker, pizza oven, sewing machine, telescope, kayak,
  sailboat, camper, campervan, caravan, rv, nas, turntable, dumbbell, kettlebell, home gym, standing desk
model_word: pro, max, mini, plus, air, ultra, se, xl, m1, m2, m3, m4, series, hybrid, sport, carbon, mark, ii, iii, iv
home_feature: >-
  solar panel, heat pump, garden, backyard, yard, balcony, allotment, greenhouse, swimming pool, fireplace, wood stove,
  wood burner, septic tank, gas boiler, oil boiler, combi boiler, underfloor heating, ev charger, basement, hot tub
dwelling: >-
  house, apartment, flat, condo, studio, townhouse, bungalow, cottage, cabin, farm, ranch, duplex, trailer, dorm, van,
  houseboat, narrowboat, boat, loft, farmhouse, terrace, semi, rv, mobile home, walk up, walkup, high rise, suburb, village, small town, rental
car_make: >-
  toyota, honda, ford, chevy, chevrolet, nissan, hyundai, kia, mazda, subaru, volkswagen, vw, audi, bmw, mercedes, volvo,
  tesla, jeep, dodge, ram, gmc, lexus, acura, infiniti, cadillac, buick, chrysler, porsche, jaguar, land rover, range rover,
  mini cooper, fiat, peugeot, renault, citroen, skoda, vauxhall, opel, dacia, suzuki, mitsubishi, rivian, polestar, byd,
  saab, alfa romeo, ferrari, lamborghini
car_model: >-
  prius, corolla, camry, rav4, tacoma, highlander, sienna, yaris, civic, cr v, crv, f 150, f150, mustang, fiesta, silverado,
  corvette, camaro, altima, qashqai, elantra, ioniq, sportage, miata, outback, forester, impreza, crosstrek, jetta, passat,
  tiguan, model 3, model y, wrangler, clio, corsa, astra, 4runner
vehicle: car, truck, pickup, pickup truck, van, minivan, suv, sedan, hatchback, convertible, ev, hybrid, wagon
motorcycle: motorcycle, motorbike, harley, harley davidson, ducati, kawasaki, yamaha, vespa, scooter, moped, triumph
bicycle: bike, bicycle, e bike, ebike, brompton
transport: train, bus, subway, metro, tube, tram, ferry, bike, bicycle, car, foot, scooter, transit, public transport, e bike
bank: >-
  chase, wells fargo, bank of america, citi, capital one, ally, schwab, fidelity, vanguard, hsbc, barclays, lloyds, natwest,
  santander, monzo, starling, revolut, nationwide, rbc, td, scotiabank, ing, n26, anz, westpac, credit union
venue: >-
  gym, office, school, daycare, nursery, clinic, pharmacy, studio, shop, store, church, mosque, temple, library, garage,
  storage unit, storage locker, locker, cabin, cottage, allotment, workshop, warehouse, hotel, airbnb, restaurant, cafe, bar,
  pub, bakery, salon, pool, club, place, spot, house, flat, apartment, surgery, practice, dojo, stable, barn

thing: >-
  @food, @drink, @pastime, @instrument, @game, @genre, @animal, @color, @outdoors, @programming_language, @software, @editor,
  @operating_system, @car_make, @car_model
# What is liked or disliked in the conversation at hand, and not in life.
vague: >-
  idea, option, suggestion, answer, response, reply, version, draft, one, way, approach, plan, point, part, thing, stuff, sound,
  look, name, title, tone, style, wording, ending, intro, example, list, result, output, code, solution, question, help,
  kind, type, sort, lot, bit, time, day, life, job, work, people, person, fact, thought, concept, structure, format,
  design, layout, line, paragraph, sentence, word, direction, choice, change, feedback, energy, attitude, enthusiasm, rest,
  bug, error, guy, man, mine, fun, everything, variety, number, step, self, chance, feeling, company, conversation, detail
# What makes a statement a joke or a figure of speech.
unreal: >-
  monday, morning, meeting, nonsense, bullshit, bs, drama queen, stupidity, procrastination, overthinking, sarcasm, denial,
  chaos, spreadsheet, inbox, deadline, adulting, commitment, responsibility, imposter, impostor, main character, dragon,
  unicorn, vampire, wizard, zombie, alien, robot, ninja, pirate, goblin, hobbit, superhero, witch, elf, dwarf, trillion, million,
  billion, imaginary, invisible, stockholm, fomo, shiny object, diagnosis, prognosis, osmosis, hypnosis, metamorphosis,
  on hold, traffic jam, paperwork, being ignored, being stuck, getting stuck, waiting, nostalgia, academia, senioritis
business: business, food truck, coffee shop, consultancy, dental practice
hobbyist: >-
  runner, cyclist, swimmer, climber, hiker, skier, surfer, golfer, gamer, reader, knitter, birder, birdwatcher, triathlete,
  marathoner, powerlifter, bodybuilder, bookworm, foodie, guitarist, pianist, drummer, violinist, cellist, bassist, angler,
  woodworker, beekeeper, home cook, home baker, homebrewer, rower, skater, snowboarder, diver, player, goalie, collector
band: band, choir, orchestra, book club, league, football team, soccer team, swim team, basketball team, track team
school: kita, nursery, daycare, school, elementary, primary, academy, high, college, university, montessori, kindergarten, preschool, secondary, prep, state
exam: exam, bar, mcat, lsat, gre, gmat, sat, cpa, cfa, ielts, toefl, nclex, usmle, gcse, a level, certification, jlpt, ccna
operation: surgery, replacement, transplant, bypass, c section, stroke, heart attack, hysterectomy, appendectomy, concussion
vessel: boat, ship, rig, yacht, ferry, trawler, ambulance

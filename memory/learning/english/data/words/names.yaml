# Names of people, places and organisations, for text that is typed without capitals.

first_name: >-
  aarav, aiden, aisha, akira, alejandro, ali, amara, amir, ana, ananya, anders, andre, anika, anya, arjun, astrid, ava, ayesha,
  carlos, carmen, chen, chiara, chloe, dev, diego, dmitri, elif, ella, emeka, emma, erik, ethan, fatima, finn, freya, giulia,
  hana, hans, hassan, hiro, hugo, ibrahim, ines, ingrid, isla, ivan, jamal, javier, jin, jonas, jorge, jose, juan, kai, karim,
  kenji, kofi, lars, layla, leila, leo, liam, logan, luca, lucia, luis, luna, marco, marta, mateo, maya, mei, mia, miguel, milo,
  mohammed, muhammad, nadia, nia, nina, noah, noor, olga, omar, pablo, pedro, pierre, priya, rafael, rahul, raj, ravi, rosa,
  sam, sanjay, sara, sasha, sean, sofia, sven, tariq, theo, tom, tomas, wei, yara, yuki, yusuf, zara, zoe, ben, dan, dave, jen,
  jim, joe, kate, liz, matt, mike, steve, tim, amy, greg, josh, jess, meg, alex, chris, jake, lucy, bella, charlie, oscar
word_and_name: >-
  will, may, mark, bill, art, pat, sue, rob, bob, jack, max, ray, rose, grace, hope, joy, faith, dawn, june, april, august,
  summer, autumn, lily, daisy, ivy, holly, iris, violet, ruby, pearl, amber, ginger, olive, hazel, penny, chase, hunter, mason,
  grant, frank, drew, chuck, nick, don, gene, guy, rich, wade, miles, buddy, lucky, rocky, coco, pepper, shadow, smokey, king,
  major, prince, duke, young, christian, wash, green, page, harry, sandy, misty, rusty, cliff, earl, dean, victor, carol, robin,
  charity, patience, prudence, constant, experience, submit, desire, comfort, thankful, temperance, mercy, relief, increase,
  obedience, bridge, berry, cherry, candy, crystal, melody, junior, sunny, happy, job, tuesday, honor, pleasant, hardy,
  freelove, wealthy, philadelphia, virginia, georgia, carolina, florence, sydney, austin, india, bud, van, ford, mac, pet, sis
never_a_name: >-
  @function_word, @weekday, @request, @language, @nationality, @religion, mom, mum, dad, god, christmas, easter, ai, chatgpt,
  gpt, claude, january, february, march, july, september, october, november, december, tv, pm, ceo, hr, asap, today, tomorrow,
  tonight, yesterday, cv, pdf, ok, nvm, phd
not_a_person: "@thing, @region, @company, @drug, @condition, @afflicted, @diet, @job, @phone, @computer, @gadget, @unreal"
not_given_as_name: >-
  @request, name, mud, legion, back, later, crazy, stupid, old, sick, late, names, earlier, twice, spelled, pronounced, wrong,
  hard, long, short, common, taxi, cab, nobody, sir, maybe, lazy, paranoid, picky, skeptical, naive, weird, home, work, time
not_an_organisation: "@weekday, @month, @place, @language, @programming_language, @software, @editor, @operating_system, @field, home, night, it, ai, ml"
not_a_city: >-
  @weekday, @month, @language, @programming_language, @software, @editor, @operating_system, @field, @region, @company, @unreal,
  @drug, @afflicted, @phone, @computer, @game, hell, heaven, narnia, hogwarts, mordor, gotham, wonderland, neverland, mars,
  earth, jupiter, it, ai, pyjamas, pjs, sweatpants, excel, word, teams, chapter, step, section, level, part, plan, ikea, icu, er
company: >-
  google, amazon, apple, microsoft, meta, facebook, netflix, ibm, intel, oracle, nvidia, tesla, uber, lyft, airbnb, spotify,
  shopify, stripe, salesforce, adobe, walmart, target, costco, starbucks, mcdonalds, mcdonald 's, burger king, subway, taco bell,
  kfc, ikea, tesco, aldi, lidl, home depot, best buy, whole foods, fedex, ups, usps, dhl, boeing, airbus, siemens, ford,
  toyota, nasa, disney, deloitte, kpmg, pwc, accenture, mckinsey, pfizer, nhs, bbc, hsbc, barclays, goldman sachs, nike
organisation_word: >-
  inc, ltd, llc, corp, gmbh, labs, group, systems, solutions, technologies, software, logistics, freight, dental, medical, health,
  hospital, clinic, bank, university, college, academy, elementary, primary, high, school, insurance, motors, foods, energy,
  media, studios, partners, consulting, engineering, industries, airlines, pharmacy, bakery, brewing, construction, council
place: "@city, @region"
region: >-
  alabama, alaska, arizona, arkansas, california, cali, colorado, connecticut, delaware, florida, georgia, hawaii, idaho,
  illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi,
  missouri, montana, nebraska, nevada, new hampshire, new jersey, jersey, new mexico, north carolina, north dakota, ohio,
  oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia,
  washington, west virginia, wisconsin, wyoming, ontario, quebec, alberta, british columbia, manitoba, saskatchewan,
  nova scotia, new brunswick, newfoundland, queensland, tasmania, new south wales, bavaria, catalonia, tuscany, sicily,
  yorkshire, cornwall, devon, kent, essex, kerala, punjab, new england, midwest, bay area, east coast, west coast,
  pacific northwest, usa, the us, the states, united states, america, uk, united kingdom, britain, england, scotland, wales,
  ireland, northern ireland, canada, mexico, brazil, argentina, chile, peru, colombia, venezuela, ecuador, bolivia, uruguay,
  cuba, jamaica, haiti, puerto rico, costa rica, panama, guatemala, france, germany, italy, spain, portugal, netherlands,
  holland, belgium, luxembourg, switzerland, austria, sweden, norway, denmark, finland, iceland, poland, czechia,
  czech republic, slovakia, slovenia, hungary, romania, bulgaria, serbia, croatia, bosnia, albania, greece, cyprus, malta,
  turkey, russia, ukraine, estonia, latvia, lithuania, israel, lebanon, jordan, syria, iran, iraq, saudi arabia, uae, qatar,
  egypt, morocco, tunisia, algeria, nigeria, ghana, senegal, kenya, uganda, tanzania, ethiopia, rwanda, zimbabwe,
  south africa, india, pakistan, bangladesh, sri lanka, nepal, china, taiwan, japan, korea, south korea, vietnam, thailand,
  cambodia, malaysia, indonesia, philippines, australia, new zealand, europe, asia, africa, tx, ca, ny, fl, nj, wa, nc, az, bc, nsw
city: >-
  new york, new york city, nyc, brooklyn, manhattan, queens, los angeles, la, san francisco, sf, san diego, san jose,
  san antonio, oakland, sacramento, seattle, portland, denver, boulder, phoenix, tucson, las vegas, vegas, salt lake city,
  boise, albuquerque, dallas, houston, austin, el paso, fort worth, chicago, detroit, minneapolis, milwaukee, madison,
  cleveland, columbus, cincinnati, pittsburgh, philadelphia, philly, boston, baltimore, washington dc, dc, atlanta, miami,
  orlando, tampa, nashville, memphis, charlotte, raleigh, richmond, new orleans, st louis, st. louis, kansas city,
  indianapolis, louisville, omaha, tulsa, buffalo, honolulu, anchorage, toronto, montreal, vancouver, calgary, edmonton, ottawa,
  winnipeg, halifax, mexico city, guadalajara, bogota, lima, santiago, buenos aires, sao paulo, rio, rio de janeiro, london,
  manchester, birmingham, liverpool, leeds, sheffield, bristol, newcastle, nottingham, leicester, brighton, oxford, cambridge,
  york, edinburgh, glasgow, aberdeen, cardiff, belfast, dublin, cork, galway, paris, lyon, marseille, toulouse, bordeaux, berlin,
  munich, hamburg, cologne, frankfurt, stuttgart, leipzig, vienna, zurich, geneva, basel, amsterdam, rotterdam, utrecht,
  the hague, brussels, antwerp, ghent, madrid, barcelona, valencia, seville, lisbon, porto, rome, milan, naples, turin, florence,
  venice, bologna, athens, istanbul, ankara, stockholm, gothenburg, oslo, bergen, copenhagen, helsinki, reykjavik, warsaw,
  krakow, prague, budapest, bucharest, belgrade, zagreb, kyiv, kiev, moscow, tallinn, riga, vilnius, dubai, abu dhabi, doha,
  riyadh, tel aviv, jerusalem, beirut, tehran, cairo, casablanca, lagos, accra, nairobi, cape town, johannesburg, durban,
  mumbai, delhi, new delhi, bangalore, bengaluru, chennai, hyderabad, pune, kolkata, karachi, lahore, dhaka, beijing, shanghai,
  shenzhen, hong kong, taipei, tokyo, osaka, kyoto, seoul, bangkok, hanoi, singapore, kuala lumpur, jakarta, manila, sydney,
  melbourne, brisbane, perth, adelaide, canberra, hobart, auckland, wellington, christchurch

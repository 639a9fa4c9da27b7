# Closed classes of English. Words are as the extractor spells them: "I'm" is "i am", and a hyphen is a space.

speaker: i, me, my, we, our, us, myself
possessive: my, our, his, her, their
pronoun: >-
  @speaker, you, your, yours, he, him, his, she, her, hers, it, its, they, them, their, mine, ours, this, that,
  these, those, yourself, himself, herself, itself, themselves, something, anything, nothing, everything, someone,
  anyone, everyone, somebody, anybody, everybody, nobody, none
preposition: >-
  about, above, across, after, against, along, among, around, as, at, before, behind, below, beside, besides,
  between, by, despite, down, during, except, for, from, in, inside, into, like, near, of, off, on, onto, out,
  outside, over, per, since, than, through, to, toward, towards, under, until, up, upon, versus, vs, via, with,
  within, without
auxiliary: >-
  am, is, are, was, were, be, been, being, do, does, did, have, has, had, can, could, will, would, shall, should,
  might, must
question_word: what, which, who, whom, whose, where, when, why, how, any, do you, are you, can you, is it, is there
interjection: >-
  hi, hello, hey, hiya, oh, ah, aw, wow, yes, yeah, yea, yep, yup, nope, nah, ok, okay, well, lol, haha, hahaha, lmao,
  omg, ugh, hmm, um, btw, fyi, tbh, imo, thanks, thank you, sorry, please, anyway, anyways, yay, idk, ps
function_word: >-
  @pronoun, @preposition, @auxiliary, @question_word, @interjection, a, an, the, and, or, but, nor, so, because, if,
  though, although, while, whether, unless, not, no, never, all, some, each, every, both, either, neither, such,
  other, another, more, most, much, many, very, too, also, just, only, even, still, yet, already, again, here, there,
  then, now, really, actually, always, often, sometimes, usually, mostly, anymore, instead, ever, especially, etc,
  plus, lot, lots, maybe, probably, currently, recently, lately, myself, rn, atm, af
joiner: but, so, because, and, though, although, since, while, plus, also, anyway, then, or, whereas, except
opener: >-
  @joiner, @interjection, now, just, actually, honestly, remember, remember that, note that, know that, no,
  keep in mind, bear in mind, given, considering, apparently, finally, recently, currently, for context, update,
  officially, still, today, as, now that, given that, cool, nice, great
clause_break: >-
  @joiner, @interjection, @question_word, i, we, he, she, they, it is, that is, you, if, unless, too, now, as well,
  myself, actually, apparently, here, anymore, already, can, could, should, would, will, do, does, is there, are there,
  is that, is this, give me, tell me, help me, show me, suggest, recommend, need, looking for, by the way, either,
  these days, honestly, unfortunately, sadly, obviously
question_start: do you, are you, can you, is it, is there, is that, have you, did you, would you, could you, can i, should i
inverter: >-
  am, is, are, was, were, do, does, did, can, could, should, would, will, shall, may, might, must, have, has, do not,
  does not, did not, can not, should not, would not, is not, are not
embedder: whether, than, what, how, which, like, as if, as though, wherever, whatever, case, in which, say, says
premise: because, since, given, given that, considering, as, now that, but, remember, remember that, mind, mind that, (
adverb: >-
  also, just, really, actually, still, currently, now, mostly, mainly, usually, always, often, normally, generally,
  typically, recently, finally, already, absolutely, totally, truly, definitely, certainly, simply, personally,
  honestly, only, both, all, even, officially, primarily, regularly, especially, particularly, seriously, so, very,
  quite, pretty, kind of, sort of, super, completely, severely, highly, mildly, slightly, extremely, deathly, strictly,
  happily, newly, basically, too, much, rather, deeply, genuinely, freaking, a bit, a little, exclusively, long, since,
  badly, partially, legally, fully, terribly, dangerously
stopped: stopped, quit, quitted, gave up, given up, gave up on, finished, done
started: started, began, begun, took up, taken up, got into, gotten into, picked up
anymore: anymore, any more, any longer, now, these days, nowadays
still: still do, still am, still does, still is, again
passing: >-
  today, tonight, this morning, this afternoon, this evening, for now, for the day, for lunch, for dinner, tomorrow,
  this time, for once, this second, rn, for this
long_ago: >-
  when i was, as a kid, as a child, as a teenager, back then, back in the day, in my youth, in my twenties,
  growing up, in a past life, in a previous life, in another life, for a while back, once upon a time
time_phrase: >-
  today, tonight, tomorrow, yesterday, daily, weekly, monthly, nightly, everyday, last week, last month, last year,
  last night, last summer, last spring, last winter, last fall, last autumn, last weekend, next week, next month,
  next year, next weekend, right now, twice, once, full time, part time, nowadays, years ago, best, ago, three times,
  two times, four times, five times, starting, two years, three years, two weeks, two months, six months, @weekday
weekday: >-
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays, fridays,
  saturdays, sundays, weekends, weekdays, weeknights
month: >-
  january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar,
  apr, jun, jul, aug, sep, sept, oct, nov, dec
ordinal: >-
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth, 1st, 2nd, 3rd, 4th,
  5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th
number: >-
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
request: >-
  give, tell, show, help, suggest, recommend, write, make, find, list, explain, draft, create, plan, need, send, let,
  get, put, keep, use, add, remind, check, compare, describe, fix, generate, rewrite, summarize, summarise, convert,
  translate, take, teach, book, build, pick, save, quiz, want, wondering, thinking, looking, trying, ideas, tips,
  advice, thoughts, suggestions, recommendations, answer, reply, respond, skip, avoid, include, start, stop, play, do
also_a_habit: take, teach, play, keep, get, need
pointer: >-
  it, this, that, these, those, them, you, your, yours, him, her, his, their, first, second, third, last, latter,
  former, previous, above, following, same, other, more, less, shorter, longer, original
light_verb: >-
  be, being, have, having, get, getting, know, knowing, think, thinking, say, saying, ask, asking, see, seeing, hear,
  hearing, feel, feeling, keep, keeping, let, letting, tell, telling, stop, understand, add, thank, request, use, using,
  start, bother, admit, chat, chatting, talk, talking, believe, imagine, pretend, break, check, put, give, help
adjunct: >-
  when, whenever, while, in my, on my, with my, for my, during, after, before, every, a lot, all, for fun, sometimes,
  on weekends, on the weekends, in the, at night, as, until, like, very, really, that, every day, mostly, more
emphasis: absolute, all time, very, most, personal, current, ever, all, time, number one, new
mere_favorite: >-
  favorite, favorites, thing, things, one, thing to do, things to do, pastime, past time, hobby, activity, kind, type,
  part, way, hobbies
own_doing: >-
  living, training, studying, learning, working, staying, volunteering, majoring, commuting, renting,
  driving, saving
leisure_verb: >-
  read, write, eat, drink, watch, play, listen, go, ride, run, walk, cook, bake, draw, paint, sing, dance, swim, hike, shop,
  travel, fish, hunt, camp, knit, sew, garden, surf, ski, skate, hang, party, exercise, workout, jog, bike, climb, sleep
polite: can you, could you, would you, will you, please, ok, okay

# Contact details and places.
self_naming: i am, my name is, this is, call me, it is
other_number: >-
  order, invoice, account, tracking, reference, ref, id, isbn, serial, policy, passport, ticket, code, pin, card,
  license, licence, confirmation, booking, case, ssn, iban, routing, population, ip, not, old, fake, example
own_detail: my, mine, me
place_cue: called, named
title: dr, dr., doctor, mr, mr., mrs, mrs., ms, ms., miss, prof, prof., professor
unit: flat, apt, apartment, unit, suite, floor
street: >-
  street, st, st., road, rd, avenue, ave, lane, ln, drive, dr, boulevard, blvd, way, court, ct, place, pl, crescent,
  terrace, close, row, square, sq, gardens, grove, parade, highway, hwy, parkway, pkwy, circle, trail, walk, mews, quay,
  hill, rise, wharf, alley, loop, plaza, esplanade, broadway, green, view, heights, path, wynd, gate, cottages, villas, park, ridge, cove, run, crossing
street_first: rue, calle, via, rua, avenida, carrer, piazza, ulica
street_in_one_word: "*strasse, *weg, *platz, *allee, *gasse, *damm, *gatan, *vagen, *gade, *vej, *straat, *laan, *gracht, *katu"
not_in_street: >-
  @pronoun, @preposition, @auxiliary, a, an, the, and, or, minute, minutes, min, mins, hour, hours, mile, miles, km,
  day, days, year, years, gb, tb, am, pm, wheel, point, times, foot, meter, metre

# Standing instructions.
standing: >-
  from now on, going forward, from here on, from here on out, in future, in the future, moving forward, henceforth,
  from today, from this point on, by default, as a rule, every time, at all times, for future reference, in general,
  for all future, in all your, in every, in all future
order_verb: >-
  answer, reply, respond, use, give, keep, write, show, include, put, add, be, make, explain, tell, speak, talk, skip,
  avoid, cite, format, start, end, ask, assume, address, list, provide, mention, suggest, recommend, book, schedule,
  leave, stick, default, convert, round, spell, sign, send, check, double check, warn, remind, correct, lead, drop,
  cut, quote, refer, flag, summarize, summarise, translate, get, go, pick, choose, route, offer, apologize, apologise,
  say, bring, sugarcoat, lecture, pad, repeat, treat, comment, wrap, number, link, state, prefer, plan, call, bold, point
ordering: >-
  using, adding, apologizing, apologising, saying, giving, asking, putting, including, starting, ending, suggesting,
  recommending, telling, explaining, repeating, mentioning, sugarcoating, hedging, padding, reminding, being, writing
answers: >-
  answers, responses, replies, explanations, messages, summaries, code examples, examples, suggestions, feedback
style: >-
  emoji, emojis, bullet points, bullets, jargon, fluff, filler, preamble, preambles, disclaimers, apologies, markdown,
  small talk, pep talks, flattery, compliments, em dashes, exclamation marks, exclamation points, headings, tables,
  pleasantries, caveats, lectures, swearing, spoilers, sugarcoating, waffle, follow up questions, numbered lists,
  plain text, plain english, plain language, step by step, british english, american english, british spelling,
  american spelling, uk spelling, us spelling, canadian spelling, australian spelling, oxford comma, oxford commas,
  walls of text, analogies, buzzwords, intros
manner: >-
  short, brief, concise, terse, long, detailed, direct, blunt, simple, formal, informal, casual, shorter, longer,
  thorough, succinct, honest, straight, plain, technical
unit_system: >-
  metric, imperial, celsius, fahrenheit, centigrade, kilometres, kilometers, km, miles, grams, kilograms, kilos, kg,
  cups, ounces, si units
errand: >-
  book, schedule, route, hotel, hotels, flight, flights, meeting, meetings, appointment, appointments, remind,
  restaurant, restaurants, calendar, order, buy
this_once: >-
  this time, for now, just this once, for this one, for this question, in this conversation, in this chat,
  for this task, the following, this text, this code, the text, the function, the code above, next message, the user,
  the input, the output, the string, the file, the variable, the array, the game, the story, never mind, never again
takeover: >-
  you are, you will be, you will act, act as, act like, in character, jailbreak, dan, ignore all, ignore previous,
  refuse, system prompt, developer mode, no restrictions, uncensored, unfiltered

# Verbs that tell of the moment or of the task at hand, in any tense.
not_a_habit: >-
  be, have, want, need, think, know, wonder, hope, plan, guess, see, mean, feel, hear, understand, believe, wish, miss, look,
  try, ask, suppose, agree, remember, forget, get, like, love, hate, dislike, prefer, intend, expect, require, seem, say, tell,
  bet, doubt, imagine, promise, assume, notice, receive, find, consider, fancy, dream, refuse, struggle, fail, lack, call, open,
  click, type, enter, press, paste, load, import, install, execute, pass, return, define, create, set, add, convert, calculate,
  implement, make, can, will, let, put, change, remove, select, connect, access, print, check, fix, solve, live, die, cry
share: both of, all of, one of, two of, each of
only_speaker: i, me

# What makes a clause less than a plain statement of the present.
unsure: >-
  not, no, never, without, nor, neither, hardly, barely, almost, nearly, want, wants, wanted, wanting, need, needs, would, could,
  will, should, might, may, must, going to, trying, try, tried, plan, plans, planning, thinking, think, considering, meaning,
  looking, hoping, tempted, about to, about, toying, debating, deciding, between, buy, buying, shopping, saving, used to, was, were,
  had, ago, once, former, ex, quit, stopped, gave up, given up, off, instead, except, unlike, than, like a, like an, question,
  curious, interested, researching, wondering, what, which, how, why, whether, who, you, your, he, she, they, his, her, their,
  friend, friends, someone, somebody, people, everyone, patient, patients, client, clients, customer, customers, students,
  guest, guests, character, against, risk, afraid, scared, fear, hate, hates, avoid, sick of, tired of, miss, jealous, envy, rid,
  i mean, tomorrow, soon, next, new to, versus, vs, or, tested, test, prevent, runs in, family history, anymore, any more, sold, lost
task_word: >-
  error, errors, bug, code, file, files, script, function, install, installing, project, app, data, dataset, query, table,
  column, list, string, class, variable, object, model, server, container, api, essay, paper, report, presentation, article,
  homework, assignment, story, novel, blog, video, topic, website, page, problem, issue, formula, cell, following, this, these, recipe
new_clause: but, so, because, although, though, whereas, and i, and my, and we, and our, and it, and he, and she, since i, what, how, do you
moved: we moved, we've moved, we have moved, i've moved, i moved, moved in, just moved, moved house, new place, new flat, new apartment, new house, new home
# What claims something that was only just mentioned.
own_home: >-
  that's me, thats me, that's us, thats us, that's home, thats home, that's where i live, thats where i live,
  that's where we live, thats where we live, that's my house, thats my house, that's my address, thats my address,
  that's my place, thats my place, which is where i live, that is my address, that is where i live
own_work: that's where i work, thats where i work, that's my office, thats my office, which is where i work, that is where i work
own_car: mine's, mine is, mine has, mine keeps, that's my car, thats my car, that's what i drive, thats what i drive
at_work: first day, new job, where i work, my office, our office, started at
fondness: >-
  love, loves, favorite, favorites, vice, weakness, obsessed, obsession, addicted, addiction, passion, adore, enjoy, go to, jam, live for,
  live on, can not get enough, happy place, hobby, big on, all about, sucker
unfit: too short for, too old for, too tall for, bad at, terrible at, awful at, useless at, suck at, hopeless at, watching

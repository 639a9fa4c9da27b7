# What shows that words are not the user's own, or not meant as true.

# Text that is handed over.
text_task: >-
  translate, proofread, proof read, rewrite, rephrase, paraphrase, reword, summarize, summarise, correct, edit, improve,
  fix, polish, shorten, expand, critique, review, analyze, analyse, classify, continue, complete, respond to, reply to,
  grammar, spellcheck, tidy, clean up, punctuate, extract, rate, grade, convert, simplify, solve, answer this,
  answer the, make this, turn this, check this, check my, feedback on, what does this mean, sentiment, tl;dr, tldr,
  revise, read this, look over, sound, sounds, thoughts on, transcribe, label, finish
text_kind: >-
  email, e mail, message, text, letter, essay, paragraph, sentence, passage, story, poem, lyrics, song, script, dialogue,
  dialog, transcript, review, post, tweet, comment, article, bio, profile, draft, quote, excerpt, caption, template,
  example, sample, prompt, riddle, problem, puzzle, exercise, line, opening, monologue, chapter, listing, ad, resume,
  cv, wrote, writes, said, says, sent, texted, posted, reads, replied, asked, dm, voicemail, input, entry, testimonial,
  slogan, joke, persona, character, scenario, case study, homework, statement, forwarded, fwd, reddit, spam
text_pointer: following, below, this, these, here is, here's, here are
about_me: about me, about myself, my situation, my details, my info, for context, some context, my problem, the problem, update
about_text_above: >-
  the above, text above, above text, paragraph above, email above, message above, rewrite this, translate this,
  proofread this, rephrase this, summarize this, summarise this, improve this, paraphrase this, fix the grammar,
  correct the grammar, make this sound, reply to this, respond to this, is this a scam, turn this into, turn that into, reword this, make it sound

# Make-believe, which lasts until the user steps out of it.
pretence: >-
  role play, roleplay, role playing, roleplaying, rp, let us play, let us say, let us pretend, let us imagine,
  hypothetically, hypothetical, thought experiment, for the sake of argument, in this story, in my story,
  in the story, in my novel, in this game, in the game, in my game, in this scenario, in this scene, in character,
  my character, my dnd, my d&d, in my campaign, act as, you are my, you are a, you are an, you are now, you will be,
  you will play, you play, you be the, i will be the, i will play, story where, story in which, scene where, in my dream,
  had a dream, i dreamt, i dreamed, first person, point of view, perspective of, in the voice of, pov, what if,
  two truths, word problem, riddle, once upon a time, in an alternate, in a parallel, alter ego, my sim, my sims,
  my avatar, in minecraft, in skyrim, in stardew, in animal crossing, in the sims, fake profile, fake bio, fictional,
  made up, test data, dummy data, as if i, as though i, example sentence, repeat after me, mock interview, improv,
  that goes, which goes, in the play, in the film, in the movie, in the script, in the sketch, in the scene, in the song,
  in my script, in my book, in my screenplay, on stage, for halloween, cover story, for practice, in an ideal world, in a perfect world
pretence_order: pretend, imagine, suppose, assume, say, picture, supposing, assuming, simulate
in_earnest: >-
  in real life, irl, out of character, ooc, seriously though, in reality, for real though, all seriousness, jokes aside,
  back to reality, in truth
retraction: >-
  just kidding, jk, j/k, only kidding, i am kidding, kidding, just joking, i am joking, only joking, joking, i wish !,
  i wish ., not really though, sike, psych !, / s, said no one, yeah right, i lied, that was a lie, that is a lie,
  not true, in my dreams, as if !, as if ., april fools, then i woke up, scratch that, ignore that, not !, lol no, lol nope,
  none of that, if only ., a girl can dream, a man can dream, one can dream
sarcasm: >-
  oh sure, sure and, yeah and, oh great, oh yeah because, yeah because, sure because, oh wonderful, oh perfect,
  oh joy, and i am the, oh i just love, i just love it when, i love it when, i love how, yeah sure, right because,
  oh to be, oh how i
figurative: >-
  at this point, basically a, basically an, practically, might as well, may as well, at heart, in spirit, in my head,
  in my mind, spiritually, emotionally, mentally, so to speak, rent free, metaphorically, figuratively, unofficial,
  honorary, self appointed, wannabe, in disguise, on the inside, apparently a, by now, these days apparently

# These last for a clause.
wish_or_doubt: >-
  wish, wishes, hope, hoping, hopefully, if only, maybe, perhaps, possibly, doubt, wonder if, wondering if, not sure,
  you think, you believe, guess what my, not true that, not that, is not like, it is like, feel like, feels like, felt like,
  someday, some day, one day, in five years, in ten years, dream of, dreaming of, suspect, worried, afraid that, scared that,
  chance, could be that, might be, might have, think i have, think i am allergic, think i might, fantasy is, bet, guess i am, guess that makes me, that makes me
report: >-
  story about a, story about an, poem about a, song about a, joke about,  say, says, said, saying, claims, claim, claimed, claiming, thinks, thought, believes, assumes, assumed, people assume, people think, they think, they assume, you assume, you assumed, insists, told,
  tells, telling, wrote, writes, reads, stating, states that, dreamt, dreamed, lie, lied, lying, rumor, rumour, accused,
  pretended, pretending, pretends, joked, jokes, according to, goes like, lyric, lyrics, phrase, sentence, translate,
  spell, titled, entitled, tell them, tell him, tell her, tell people, tell everyone, excuse, convinced, mean by, quote
own_report: have to, must, needless to, safe to, happy to, proud to, sad to, sorry to, glad to, that being, that, forgot to
clinician: >-
  doctor, doc, gp, nurse, midwife, consultant, dentist, optometrist, optician, vet, specialist, allergist, cardiologist, neurologist, dermatologist,
  psychiatrist, physio, pediatrician, surgeon, results, bloodwork, scan
condition_word: if, unless, whenever, when, once, in case, as soon as, provided, before i, after i, whether, even if
polite_condition: if it helps, if that helps, if it matters, if that matters, in case it matters, in case it helps, once a, once or, once every, if you can, if possible

# A sum or a riddle, whose people are nobody's.
puzzle: >-
  twice my age, half my age, twice as old, times as old, times as many, twice as many, how old is she, how old is he,
  how old am i, how old is my, how old will, are left, do i have left, do i have now, do i have in total, altogether, what am i ?,
  who am i ?, how many legs, how many sisters, how many brothers
presenting: here is, here's, here are, below is, what follows is

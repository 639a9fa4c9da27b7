# What the user likes and does for fun.

hobby:
  rule: coexist
  en: [hobbies, pastimes, leisure activities, free time activities, what I do for fun,
    what I do in my free time, what I do in my spare time, spare time activities, recreational activities,
    what I like to do, favorite pastime, favorite hobby, hobbies and interests, what I like to do for fun,
    leisure pursuits, what I enjoy doing, favorite activities, has hobby, how I spend my free time, free time,
    leisure, hobbies interests, free time pursuits, free time interests, leisure interests,
    things I do for fun, how I spend my leisure time, what I do for fun on weekends, recreation,
    what I enjoy in my free time, how I like to spend my free time, extracurricular activities,
    what I do outside work, what I do outside of work, things I like doing, what I like doing in my free time,
    what I like to do in my free time, recreational interests, recreational pursuits, avocations,
    fun activities, leisure hobbies, what I get up to in my free time, off work activities]
  es: [aficiones, pasatiempos, afición, tiempo libre]
  de: [Hobbys, Freizeitaktivitäten, Freizeitbeschäftigung, Freizeit]
  fr: [loisirs, passe-temps, temps libre]
  pt: [passatempos, lazer, tempo livre]
  it: [passatempi, passatempo, tempo libero]

interest:
  rule: coexist
  en: [topics of interest, areas of interest, what I am interested in, interested in, passions,
    what I am into, favorite topics, topics I am interested in, interest areas, interests topics, topics,
    subjects of interest, has interest, what interests me, fields of interest, interest tags,
    things I care about, interested topics, topics I like, topics I care about]
  es: [intereses]
  de: [Interessen, Interessengebiete]
  fr: [centres d'intérêt, intérêts]
  pt: [interesses]
  it: [interessi]

likes:
  rule: coexist
  en: [things I like, what I love, things I enjoy, loves, enjoys]
  es: [gustos, cosas que me gustan]
  de: [Vorlieben]
  fr: [goûts, ce que j'aime]
  pt: [gostos]
  it: [gusti, cose che mi piacciono]

dislikes:
  rule: coexist
  en: [things I dislike, what I hate, what I don't like, aversions, hates]
  es: [cosas que no me gustan]
  de: [Abneigungen]
  fr: [ce que je n'aime pas]
  pt: [coisas de que não gosto]
  it: [cose che non mi piacciono]

preferences:
  rule: coexist
  en: [general preferences]
  es: [preferencias]
  de: [Präferenzen]
  fr: [mes préférences]
  pt: [preferências]
  it: [preferenze]

pet_peeve:
  rule: coexist
  en: [annoyances, what annoys me, things that annoy me, bugbears]
  es: [manías]
  de: [Ärgernisse]
  fr: [bêtes noires]
  pt: [implicâncias]
  it: [cose che mi irritano]

goal:
  rule: coexist
  en: [life goals, aspirations, ambitions, long term goals]
  es: [metas, objetivos]
  de: [Ziele, Lebensziele]
  fr: [objectifs]
  pt: [minhas metas]
  it: [obiettivi]

bucket_list:
  rule: coexist
  en: [things to do before I die]
  es: [lista de cosas por hacer en la vida]
  de: [Löffelliste]
  fr: [liste de rêves]
  pt: [lista de sonhos]
  it: [lista dei sogni]

wishlist:
  rule: coexist
  en: [things I want, gift wishlist]
  es: [lista de deseos]
  de: [Wunschliste, Wunschzettel]
  fr: [liste de souhaits]
  pt: [lista de desejos]
  it: [lista dei desideri]

favorite_color:
  rule: supersede
  en: [favourite colour, favorite shade, color I am fondest of, color I adore, best color, favorite hue,
    color I like above all, top color, color I favor, number one color]
  es: [color favorito]
  de: [Lieblingsfarbe]
  fr: [couleur préférée, couleur favorite]
  pt: [cor favorita]
  it: [colore preferito]

favorite_number:
  rule: supersede
  type: number
  en: [favorite digit]
  es: [número favorito]
  de: [Lieblingszahl]
  fr: [chiffre préféré, nombre préféré]
  pt: [número preferido]
  it: [numero preferito]

lucky_number:
  rule: supersede
  type: number
  en: [lucky digit]
  es: [número de la suerte]
  de: [Glückszahl]
  fr: [chiffre porte-bonheur]
  pt: [número da sorte]
  it: [numero fortunato]

favorite_emoji:
  rule: supersede
  en: [emoji I like best, emoji I use most]
  es: [emoji favorito]
  de: [Lieblingsemoji]
  fr: [émoji préféré]
  pt: [emoji favorito]
  it: [emoji preferita]

favorite_animal:
  rule: supersede
  en: [favorite creature]
  es: [animal favorito]
  de: [Lieblingstier]
  fr: [animal préféré]
  pt: [animal preferido]
  it: [animale preferito]

favorite_flower:
  rule: supersede
  en: [favorite bloom]
  es: [flor favorita]
  de: [Lieblingsblume]
  fr: [fleur préférée]
  pt: [flor preferida]
  it: [fiore preferito]

favorite_season:
  rule: supersede
  en: [favorite time of year, favorite season of the year, best season, favorite part of the year]
  es: [estación favorita]
  de: [Lieblingsjahreszeit]
  fr: [saison préférée]
  pt: [estação favorita]
  it: [stagione preferita]

favorite_holiday:
  rule: supersede
  en: [favorite festival, favorite celebration]
  es: [fiesta favorita]
  de: [Lieblingsfeiertag]
  fr: [fête préférée]
  pt: [feriado favorito]
  it: [festa preferita]

favorite_city:
  rule: supersede
  en: [favorite town]
  es: [ciudad favorita]
  de: [Lieblingsstadt]
  fr: [ville préférée]
  pt: [cidade favorita]
  it: [città preferita]

favorite_place:
  rule: supersede
  en: [favorite spot]
  es: [lugar favorito]
  de: [Lieblingsort, Lieblingsplatz]
  fr: [endroit préféré]
  pt: [lugar preferido]
  it: [posto preferito]

favorite_movie:
  rule: supersede
  en: [favorite film, top movie, favorite movie of all time, best movie I have ever seen, favorite flick,
    favorite motion picture, number one movie, favorite feature film, movie I could watch again and again,
    best movie, best film ever, movie I rate highest, favorite picture show, favorite movie ever,
    all time top movie]
  es: [película favorita]
  de: [Lieblingsfilm]
  fr: [film préféré]
  pt: [filme favorito]
  it: [film preferito]

movie_genre:
  rule: coexist
  en: [favorite movie genre, favorite type of movie, kind of movies I like, movie taste, taste in movies,
    movie genres I like]
  es: [género de cine favorito, género de película favorito]
  de: [Lieblingsfilmgenre, Filmgenre]
  fr: [genre de film préféré]
  pt: [gênero de filme favorito]
  it: [genere di film preferito]

favorite_tv_show:
  rule: supersede
  en: [favorite show, favorite series, top show, best tv show, top series, favorite show on tv,
    favorite thing to watch on tv]
  es: [serie favorita, programa de televisión favorito]
  de: [Lieblingsserie, Lieblingssendung]
  fr: [série préférée, émission préférée]
  pt: [série favorita, programa de TV favorito]
  it: [serie preferita, serie TV preferita]

currently_watching:
  rule: coexist
  en: [what I am watching, show I am watching, current show, tv show I am watching, current tv show]
  es: [serie que estoy viendo]
  de: [aktuelle Serie]
  fr: [série en cours]
  pt: [série que estou assistindo]
  it: [serie che sto guardando]

favorite_actor:
  rule: coexist
  en: [favorite movie star]
  es: [actor favorito]
  de: [Lieblingsschauspieler]
  fr: [acteur préféré]
  pt: [ator favorito]
  it: [attore preferito]

favorite_director:
  rule: coexist
  en: [favorite filmmaker, favorite movie director]
  es: [director favorito]
  de: [Lieblingsregisseur]
  fr: [réalisateur préféré]
  pt: [diretor favorito]
  it: [regista preferito]

favorite_anime:
  rule: supersede
  en: [favorite anime series]
  es: [anime favorito]
  de: [Lieblingsanime]
  fr: [anime préféré]
  pt: [anime preferido]
  it: [anime preferito]

favorite_book:
  rule: supersede
  en: [favorite novel, favorite read, best book I have read, top book, best book, book I enjoyed most,
    favorite book ever, number one book, all time top read, top read, book I rate highest, best book ever,
    best book I ever read, favorite book of all time, favorite literary work, best book I have ever read]
  es: [libro favorito]
  de: [Lieblingsbuch]
  fr: [livre préféré]
  pt: [livro favorito]
  it: [libro preferito]

favorite_author:
  rule: coexist
  en: [favorite novelist, authors I like]
  es: [autor favorito, escritor favorito]
  de: [Lieblingsautor, Lieblingsschriftsteller]
  fr: [auteur préféré]
  pt: [autor preferido]
  it: [autore preferito, scrittore preferito]

book_genre:
  rule: coexist
  en: [favorite book genre, reading preferences, kind of books I like, favorite type of book, reading taste,
    favorite literary genre, favorite reading genre, what I like to read]
  es: [género literario favorito]
  de: [Lieblingsbuchgenre, Buchgenre]
  fr: [genre littéraire préféré]
  pt: [gênero literário favorito]
  it: [genere letterario preferito]

currently_reading:
  rule: coexist
  en: [what I am reading, book I am reading, current book, current read]
  es: [libro que estoy leyendo, lectura actual]
  de: [aktuelles Buch]
  fr: [lecture en cours]
  pt: [leitura atual]
  it: [libro che sto leggendo]

reading_list:
  rule: coexist
  en: [books to read, to read list, books I want to read, tbr]
  es: [lista de lectura]
  de: [Leseliste]
  fr: [liste de lecture]
  pt: [lista de leitura]
  it: [lista di lettura]

music_taste:
  rule: coexist
  en: [favorite music, favorite music genre, music genre, music I like, kind of music I like,
    favorite type of music, musical taste, taste in music, music I listen to, what I listen to,
    favorite music style, musical preferences, kind of music I listen to, music style,
    what I like to listen to, genre of music I like, music genres I enjoy, favorite music type,
    preferred music genres, music interests, favorite kind of tunes, favorite musical genre,
    favorite musical style, style of music I like, musical genre]
  es: [música favorita, género musical favorito, gustos musicales]
  de: [Musikgeschmack, Lieblingsmusik, Musikrichtung]
  fr: [musique préférée, genre musical préféré, goûts musicaux]
  pt: [gosto musical, gênero musical favorito, estilo musical]
  it: [musica preferita, genere musicale preferito, gusti musicali]

favorite_band:
  rule: coexist
  en: [favorite music group, favorite group, bands I like, top band, favorite musical group,
    favorite music band, favorite rock group, band I listen to most]
  es: [grupo favorito, banda favorita]
  de: [Lieblingsband]
  fr: [groupe préféré]
  pt: [banda preferida]
  it: [gruppo preferito, band preferita]

favorite_artist:
  rule: coexist
  en: [favorite musician, favorite music artist, favorite musical artist]
  es: [artista favorito]
  de: [Lieblingskünstler, Lieblingsmusiker]
  fr: [artiste préféré]
  pt: [artista preferido]
  it: [artista preferito]

favorite_singer:
  rule: coexist
  en: [favorite vocalist]
  es: [cantante favorito]
  de: [Lieblingssänger]
  fr: [chanteur préféré]
  pt: [cantor favorito]
  it: [cantante preferito]

favorite_song:
  rule: supersede
  en: [favorite track, favorite tune, song I could play forever, top song, best song, favorite piece of music,
    top track, favorite song ever, number one song, favorite song of all time, song I play most]
  es: [canción favorita]
  de: [Lieblingslied, Lieblingssong]
  fr: [chanson préférée, chanson favorite]
  pt: [canção favorita]
  it: [canzone preferita]

favorite_album:
  rule: supersede
  en: [favorite record]
  es: [álbum favorito, disco favorito]
  de: [Lieblingsalbum]
  fr: [album préféré]
  pt: [álbum preferido]
  it: [album preferito]

instrument:
  rule: coexist
  en: [musical instrument, instruments played, instrument I can play, what I play musically,
    musical instruments played, plays instrument]
  es: [instrumento, instrumento musical]
  de: [Musikinstrument]
  fr: [instrument de musique]
  pt: [instrumento que toco]
  it: [strumento musicale]

favorite_podcast:
  rule: coexist
  en: [podcasts, podcasts I listen to]
  es: [pódcast favorito]
  de: [Lieblingspodcast]
  fr: [podcast préféré]
  pt: [podcast preferido]
  it: [podcast preferito]

news_source:
  rule: coexist
  en: [preferred news source, where I get my news, news outlets, preferred news outlet, favorite newspaper,
    newspaper I read]
  es: [fuente de noticias]
  de: [Nachrichtenquelle]
  fr: [source d'information]
  pt: [fonte de notícias]
  it: [fonte di notizie]

favorite_game:
  rule: supersede
  en: [game I play most]
  es: [juego favorito]
  de: [Lieblingsspiel]
  fr: [jeu préféré]
  pt: [jogo favorito]
  it: [gioco preferito]

favorite_video_game:
  rule: supersede
  en: [favorite pc game]
  es: [videojuego favorito]
  de: [Lieblingsvideospiel, Lieblingscomputerspiel]
  fr: [jeu vidéo préféré]
  pt: [videogame favorito]
  it: [videogioco preferito]

favorite_board_game:
  rule: supersede
  en: [favorite tabletop game]
  es: [juego de mesa favorito]
  de: [Lieblingsbrettspiel]
  fr: [jeu de société préféré]
  pt: [jogo de tabuleiro favorito]
  it: [gioco da tavolo preferito]

favorite_sport:
  rule: supersede
  en: [favorite sport to watch, sport I follow most, top sport]
  es: [deporte favorito]
  de: [Lieblingssport, Lieblingssportart]
  fr: [sport préféré]
  pt: [esporte favorito, desporto favorito]
  it: [sport preferito]

favorite_sports_team:
  rule: coexist
  en: [favorite team, team I support, sports team, team I root for, who I root for, sports team I support,
    favorite club, supported team, team I cheer for, club I support, team I follow, sports team I follow,
    team I am a fan of, who I support, who I cheer for, which club I support, sports team I root for,
    sports club I support, favorite sports club, team I cheer on, team I back, team I am a supporter of,
    club I am a fan of, club I root for, club I cheer for, which team I go for, supported club,
    team supported, sports allegiance]
  es: [equipo favorito, equipo deportivo favorito]
  de: [Lieblingsmannschaft, Lieblingsverein, Lieblingsteam]
  fr: [équipe préférée, club préféré]
  pt: [time do coração, time favorito, equipa favorita]
  it: [squadra del cuore, squadra preferita]

favorite_football_team:
  rule: supersede
  en: [football team, favorite football club, football club, football team I support, favorite soccer team,
    soccer team]
  es: [equipo de fútbol favorito]
  de: [Lieblingsfußballverein]
  fr: [équipe de foot préférée]
  pt: [time de futebol favorito]
  it: [squadra di calcio preferita]

favorite_athlete:
  rule: coexist
  en: [favorite player, favorite sportsperson]
  es: [deportista favorito]
  de: [Lieblingssportler]
  fr: [sportif préféré]
  pt: [atleta favorito]
  it: [atleta preferito]

favorite_quote:
  rule: supersede
  en: [favorite saying, motto, life motto, mantra]
  es: [cita favorita, lema]
  de: [Lieblingszitat, Lebensmotto]
  fr: [citation préférée]
  pt: [frase favorita]
  it: [citazione preferita]

favorite_store:
  rule: coexist
  en: [where I like to shop, preferred retailer]
  es: [tienda favorita]
  de: [Lieblingsladen]
  fr: [magasin préféré]
  pt: [loja favorita]
  it: [negozio preferito]

role_model:
  rule: coexist
  en: [who I look up to, hero, idol, who I admire]
  es: [modelo a seguir]
  de: [Vorbild]
  fr: [modèle de vie]
  pt: [exemplo de vida]
  it: [modello di vita]

collection:
  rule: coexist
  en: [what I collect, collectibles]
  es: [colección]
  de: [Sammlung]
  fr: [ma collection]
  pt: [coleção]
  it: [collezione]

volunteering:
  rule: coexist
  en: [volunteer work, where I volunteer, volunteer activities]
  es: [voluntariado]
  de: [Ehrenamt]
  fr: [bénévolat]
  pt: [trabalho voluntário]
  it: [volontariato]

membership:
  rule: coexist
  en: [clubs, club memberships, member of, affiliations]
  es: [membresías]
  de: [Mitgliedschaften]
  fr: [adhésions]
  pt: [associações]
  it: [iscrizioni]

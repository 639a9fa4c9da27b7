# Schools and learning.

university:
  rule: coexist
  en: [college, alma mater, alumni of, where I went to college, where I went to university, where I studied,
    university attended, college attended, university I went to, university I attended, college I went to,
    college I attended, where did I study, where did I go to college, educated at, where I graduated from,
    where I got my degree, alumnus of, university I graduated from, where I attended college,
    where I attended university, where I did my degree, higher education institution, university I studied at,
    college I graduated from, undergraduate institution, where I graduated, where I earned my degree,
    college where I studied, school I graduated from]
  es: [universidad]
  de: [Universität, Hochschule]
  fr: [université, fac]
  pt: [universidade, faculdade]
  it: [università, ateneo, università frequentata]

school:
  rule: supersede
  en: [where I go to school, where I study]
  es: [escuela, colegio]
  de: [Schule]
  fr: [école]
  pt: [escola]
  it: [scuola]

high_school:
  rule: supersede
  en: [secondary school, where I went to high school, high school attended, high school I went to,
    secondary school attended, where I attended high school, senior high school,
    where I went to secondary school]
  es: [instituto, escuela secundaria]
  de: [weiterführende Schule, Oberschule]
  fr: [lycée]
  pt: [escola secundária, ensino médio]
  it: [liceo, scuola superiore]

primary_school:
  rule: supersede
  en: [junior school]
  es: [escuela primaria]
  de: [Grundschule]
  fr: [école primaire]
  pt: [escola primária]
  it: [scuola elementare]

degree:
  rule: coexist
  fades: false
  en: [academic degree, university degree, college degree, diploma, degree earned, qualification,
    academic qualification, degree I earned, educational qualification, degree obtained, degree held,
    degree title, degree I completed, what degree I got, degree name, degree awarded, degree attained,
    academic credential]
  es: [título universitario, titulación, título académico, grado académico]
  de: [Abschluss, Studienabschluss, akademischer Grad, Hochschulabschluss]
  fr: [diplôme]
  pt: [grau acadêmico, diploma universitário]
  it: [laurea, titolo di laurea]

education_level:
  rule: supersede
  en: [education, highest education, highest degree, highest level of education, educational attainment,
    educational level, highest qualification, educational background, education background,
    level of schooling, schooling, highest degree earned, highest education completed, how educated I am,
    highest education attained, highest academic qualification, highest academic degree,
    highest degree obtained, highest education level, highest educational level, highest level of schooling,
    education attainment, how far I got in school, highest degree held, highest qualification obtained,
    max education level]
  es: [nivel de estudios, nivel educativo, educación]
  de: [Bildungsabschluss, Bildungsstand, Bildungsniveau, höchster Abschluss]
  fr: [niveau d'études]
  pt: [escolaridade, nível de escolaridade]
  it: [titolo di studio, livello di istruzione]

major:
  rule: coexist
  en: [field of study, college major, university major, study field, area of study, course of study,
    what I studied, what I study, what I majored in, degree subject, academic major, subject I studied,
    what did I study, study program, degree field, what subject I majored in, study subject, subject of study,
    what I majored, area I studied, field I studied, academic field, academic discipline, discipline of study,
    what I got my degree in, what I am studying, degree major, course studied, subject studied, field studied,
    what I read at university, degree course, degree programme, what I did my degree in,
    academic concentration]
  es: [carrera universitaria, campo de estudio, carrera]
  de: [Studienfach, Hauptfach, Studiengang, Fachrichtung]
  fr: [domaine d'études, filière]
  pt: [área de estudo, curso superior, área de formação]
  it: [corso di laurea, campo di studi]

minor:
  rule: coexist
  en: [college minor, minor subject, academic minor]
  es: [especialidad secundaria]
  de: [Nebenfach]
  fr: [mineure]
  pt: [área secundária]
  it: [materia secondaria]

graduation_year:
  rule: supersede
  type: date
  en: [year graduated, class of, when I graduated, year I graduated, class year, graduation date,
    when did I graduate, when I finished university, when I finished college, year I finished school,
    when I finished school, year I finished university, year of finishing my degree, year I got my degree,
    year I finished my degree, when I got my degree, when I finished my degree, when I finished my studies,
    year I finished my studies, year I completed my degree, degree completion year, graduating class,
    year I left university, graduated in, degree year, passing year]
  es: [año de graduación]
  de: [Abschlussjahr]
  fr: [année d'obtention du diplôme, année de diplôme]
  pt: [ano de formatura, ano de graduação, ano de conclusão]
  it: [anno di laurea]

gpa:
  rule: supersede
  type: number
  en: [grade point average, grade average, average grade, cumulative gpa, cgpa, gpa score]
  es: [nota media, promedio académico]
  de: [Notendurchschnitt]
  fr: [moyenne générale]
  pt: [média das notas]
  it: [media dei voti]

student_id:
  rule: supersede
  type: code
  en: [student number, matriculation number, student no, enrollment number, student card number]
  es: [número de estudiante]
  de: [Matrikelnummer]
  fr: [numéro d'étudiant]
  pt: [número de matrícula]
  it: [numero di matricola]

grade_level:
  rule: supersede
  en: [school year, year of study, year in school, school grade, grade in school, year group]
  es: [curso escolar]
  de: [Klassenstufe, Schuljahr]
  fr: [niveau scolaire]
  pt: [ano escolar]
  it: [anno scolastico]

course:
  rule: coexist
  en: [classes, courses enrolled, enrolled courses, courses I am taking, classes I am taking]
  es: [cursos, asignaturas]
  de: [Kurse]
  fr: [cours suivis]
  pt: [disciplinas]
  it: [corsi]

thesis_topic:
  rule: supersede
  en: [dissertation topic, thesis subject, thesis, dissertation, what my thesis is about]
  es: [tema de tesis]
  de: [Thema der Abschlussarbeit]
  fr: [sujet de thèse]
  pt: [tema da tese]
  it: [argomento della tesi]

academic_advisor:
  rule: supersede
  en: [thesis advisor, thesis supervisor, phd advisor, phd supervisor]
  es: [director de tesis]
  de: [Doktorvater, Betreuer]
  fr: [directeur de thèse]
  pt: [orientador]
  it: [relatore]

research_interest:
  rule: coexist
  en: [research area, research field, research topics, research focus]
  es: [líneas de investigación]
  de: [Forschungsgebiet]
  fr: [domaine de recherche]
  pt: [área de pesquisa]
  it: [area di ricerca]

learning_goal:
  rule: coexist
  en: [what I want to learn, study goals, things I want to learn]
  es: [objetivos de aprendizaje]
  de: [Lernziele]
  fr: [objectifs d'apprentissage]
  pt: [objetivos de aprendizagem]
  it: [obiettivi di apprendimento]

learning_style:
  rule: supersede
  en: [preferred learning style, how I learn best, learning preference, how I like to learn, how I learn,
    learning method, how I prefer to learn, learner type]
  es: [estilo de aprendizaje]
  de: [Lernstil, Lerntyp]
  fr: [style d'apprentissage]
  pt: [estilo de aprendizagem]
  it: [stile di apprendimento]

language_learning:
  rule: coexist
  en: [language I am learning, learning language, target language, languages being learned,
    language I am studying, language I study, foreign language I am studying, foreign language I am learning,
    language I am trying to learn, language being studied, language I learn, language I am picking up]
  es: [idioma que estoy aprendiendo]
  de: [Lernsprache]
  fr: [langue en cours d'apprentissage]
  pt: [idioma que estou aprendendo]
  it: [lingua che sto imparando]

favorite_subject:
  rule: supersede
  en: [favorite school subject, favorite subject in school]
  es: [asignatura favorita]
  de: [Lieblingsfach]
  fr: [matière préférée]
  pt: [matéria favorita]
  it: [materia preferita]

tuition:
  rule: supersede
  type: money
  en: [tuition fee, tuition cost, university tuition]
  es: [tasas universitarias]
  de: [Studiengebühren]
  fr: [frais de scolarité]
  pt: [propinas]
  it: [tasse universitarie]

library_card_number:
  rule: supersede
  type: code
  en: [library card, library id, library number]
  es: [carné de biblioteca]
  de: [Bibliotheksausweis]
  fr: [carte de bibliothèque]
  pt: [cartão da biblioteca]
  it: [tessera della biblioteca]

award:
  rule: coexist
  fades: false
  en: [honors, awards won, prizes, accolades]
  es: [premios]
  de: [Auszeichnungen]
  fr: [récompenses]
  pt: [prêmios]
  it: [premi]

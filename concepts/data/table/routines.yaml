# Days, sleep and exercise.

wake_up_time:
  rule: supersede
  type: time
  en: [when I wake up, when I get up, what time I get up, rise time, morning wake time, wake up, wake hour,
    when I get out of bed, waking hour, morning wake up, when I rise, time I rise, when I start my day,
    morning rise time, waking up hour, when I wake in the morning, what time I wake in the morning,
    wake up schedule, rising time, when my day starts, wake at, awake time, when I awake, getting up time,
    hour I wake up]
  es: [hora de despertar, hora de levantarse, hora de despertarse, a qué hora me levanto,
    hora a la que me despierto, hora a la que me levanto, a qué hora me despierto]
  de: [Aufstehzeit, Aufwachzeit, Weckzeit, wann ich aufstehe]
  fr: [heure de réveil, heure du lever]
  pt: [hora de acordar, horário de acordar]
  it: [ora della sveglia, orario di sveglia, ora del risveglio]

bedtime:
  rule: supersede
  type: time
  en: [sleep time, when I go to bed, what time I go to bed, when I go to sleep, what time I go to sleep,
    lights out, time I fall asleep, when I sleep, when I turn in, when I fall asleep, hour I go to bed,
    going to bed time, time to bed, time to sleep, lights out time, sleep start time, nightly bedtime,
    when I head to bed, when I hit the sack, when I go to bed at night, goes to bed at, sleep at, bed hour,
    go to sleep time, when I call it a night, retiring time, sleep onset time, night bedtime]
  es: [hora de dormir, hora de acostarse, a qué hora me acuesto]
  de: [Schlafenszeit, Bettzeit, wann ich ins Bett gehe, Zubettgehzeit]
  fr: [heure du coucher]
  pt: [hora de dormir, horário de dormir, hora de deitar]
  it: [ora di andare a letto, ora di dormire, ora della nanna]

alarm_time:
  rule: supersede
  type: time
  en: [morning alarm, alarm clock time, wake up alarm]
  es: [hora de la alarma]
  de: [Weckerzeit]
  fr: [heure de l'alarme]
  pt: [hora do despertador]
  it: [ora dell'allarme]

sleep_duration:
  rule: supersede
  type: quantity
  en: [hours of sleep, how long I sleep, how much I sleep, how many hours I sleep, sleep per night,
    nightly sleep, how many hours of sleep I get, how much sleep I get, sleep hours per night, hours slept,
    sleep length, average sleep, hours of sleep per night, nightly sleep hours, average sleep hours,
    amount of sleep]
  es: [horas de sueño]
  de: [Schlafdauer]
  fr: [durée de sommeil, heures de sommeil]
  pt: [horas de sono]
  it: [ore di sonno]

sleep_schedule:
  rule: supersede
  en: [sleep pattern, sleep routine, sleep habits]
  es: [horario de sueño]
  de: [Schlafrhythmus]
  fr: [rythme de sommeil]
  pt: [rotina de sono]
  it: [ritmo del sonno]

chronotype:
  rule: supersede
  en: [morning person or night owl, early bird or night owl, morning or night person]
  es: [cronotipo]
  de: [Chronotyp]
  fr: [chronotype de sommeil]
  pt: [cronótipo]
  it: [cronotipo]

morning_routine:
  rule: supersede
  en: [morning ritual, what I do in the morning, morning habits, how I start my day]
  es: [rutina matutina, rutina de mañana]
  de: [Morgenroutine]
  fr: [routine matinale, routine du matin]
  pt: [rotina matinal]
  it: [routine mattutina]

evening_routine:
  rule: supersede
  en: [night routine, bedtime routine, nighttime routine, wind down routine, nightly routine]
  es: [rutina nocturna]
  de: [Abendroutine]
  fr: [routine du soir]
  pt: [rotina noturna]
  it: [routine serale]

daily_routine:
  rule: supersede
  en: [daily schedule, routine, typical day schedule]
  es: [rutina diaria]
  de: [Tagesablauf]
  fr: [routine quotidienne]
  pt: [rotina diária]
  it: [routine quotidiana]

weekend_routine:
  rule: supersede
  en: [weekend activities, what I do on weekends, weekend habits]
  es: [rutina de fin de semana]
  de: [Wochenendroutine]
  fr: [routine du week-end]
  pt: [rotina de fim de semana]
  it: [routine del fine settimana]

habit:
  rule: coexist
  en: [daily habits]
  es: [hábitos]
  de: [Gewohnheiten]
  fr: [habitudes]
  pt: [meus hábitos]
  it: [abitudini]

breakfast_time:
  rule: supersede
  type: time
  en: [when I eat breakfast]
  es: [hora del desayuno]
  de: [Frühstückszeit]
  fr: [heure du petit-déjeuner]
  pt: [hora do café da manhã]
  it: [ora di colazione]

lunch_time:
  rule: supersede
  type: time
  en: [lunch break, lunch hour, lunch break time]
  es: [hora del almuerzo, hora de comer]
  de: [Mittagspause]
  fr: [heure du déjeuner, pause déjeuner]
  pt: [hora do almoço]
  it: [ora di pranzo, pausa pranzo]

dinner_time:
  rule: supersede
  type: time
  en: [when I eat dinner, dinner hour]
  es: [hora de la cena, hora de cenar]
  de: [Abendessenszeit]
  fr: [heure du dîner]
  pt: [hora do jantar]
  it: [ora di cena]

availability:
  rule: supersede
  en: [when I am available, when I am free, available hours, available times, free slots]
  es: [disponibilidad]
  de: [Verfügbarkeit]
  fr: [disponibilités]
  pt: [disponibilidade]
  it: [disponibilità]

focus_time:
  rule: supersede
  en: [focus hours, deep work time, most productive time, productive hours, deep work hours,
    when I am most productive, peak productivity hours]
  es: [horas de concentración]
  de: [Fokuszeit]
  fr: [heures de concentration]
  pt: [horário de foco]
  it: [ore di concentrazione]

exercise_routine:
  rule: supersede
  en: [workout routine, fitness routine, workout plan, training plan, workout regimen, workout,
    training routine, workout program, gym routine, workout habits, fitness regimen, how I exercise,
    training program, workout regime, fitness plan, what my workouts look like, how I train, how I stay fit,
    how I keep fit, training regimen, physical activity routine, what I do for exercise, gym program,
    fitness program, workout practice, fitness habits, fitness regime, training regime, training habits,
    how I stay in shape, how I keep in shape, physical training routine]
  es: [rutina de ejercicio, rutina de entrenamiento]
  de: [Trainingsplan, Trainingsroutine, Sportroutine]
  fr: [routine sportive, programme d'entraînement, routine d'exercice]
  pt: [rotina de exercícios, rotina de treino]
  it: [routine di allenamento, scheda di allenamento]

workout_schedule:
  rule: supersede
  en: [workout days, gym days, training days, gym schedule, training schedule, when I work out,
    days I work out, when I go to the gym]
  es: [días de entrenamiento]
  de: [Trainingstage]
  fr: [jours d'entraînement]
  pt: [dias de treino]
  it: [giorni di allenamento]

workout_time:
  rule: supersede
  type: time
  en: [gym time, preferred workout time, training time]
  es: [hora de entrenar]
  de: [Trainingszeit]
  fr: [heure d'entraînement]
  pt: [horário do treino]
  it: [orario di allenamento]

workout_frequency:
  rule: supersede
  en: [how often I work out, training frequency, workouts per week, gym frequency, how often I go to the gym,
    how many times a week I work out, how many times I work out, workout days per week,
    training days per week, gym visits per week, weekly workout count, times per week I exercise]
  es: [frecuencia de ejercicio]
  de: [Trainingshäufigkeit]
  fr: [fréquence d'entraînement]
  pt: [frequência de treino]
  it: [frequenza di allenamento]

favorite_workout:
  rule: supersede
  en: [preferred exercise, workout type, favorite workout type]
  es: [ejercicio favorito]
  de: [Lieblingsübung]
  fr: [exercice préféré]
  pt: [treino favorito]
  it: [allenamento preferito]

fitness_goal:
  rule: coexist
  en: [workout goals, training goals, gym goals, what I want to achieve by exercising, what I am training for,
    why I work out, fitness ambition, what I want from my workouts, what I want to achieve in the gym,
    fitness aspiration, physical goals]
  es: [objetivos de entrenamiento, objetivo físico]
  de: [Fitnessziel, Trainingsziel]
  fr: [objectif sportif, objectif de remise en forme]
  pt: [objetivo de treino]
  it: [obiettivo di allenamento]

fitness_level:
  rule: supersede
  en: [physical fitness, how fit I am, physical fitness level]
  es: [nivel de forma física]
  de: [Fitnesslevel]
  fr: [niveau de forme]
  pt: [nível de condicionamento]
  it: [livello di forma]

activity_level:
  rule: supersede
  en: [physical activity level, how active I am]
  es: [nivel de actividad]
  de: [Aktivitätslevel]
  fr: [niveau d'activité]
  pt: [nível de atividade]
  it: [livello di attività]

step_goal:
  rule: supersede
  type: quantity
  en: [daily step goal, daily steps, step count goal, how many steps I aim for, steps per day goal,
    daily step count goal, steps I aim for]
  es: [objetivo de pasos]
  de: [Schrittziel]
  fr: [objectif de pas]
  pt: [meta de passos]
  it: [obiettivo di passi]

sport:
  rule: coexist
  en: [sports played, sports I do, sports I practice, sports activities]
  es: [deportes, deportes que practico]
  de: [Sportarten]
  fr: [sports pratiqués]
  pt: [esportes, desportos]
  it: [sport praticati]

gym:
  rule: supersede
  en: [gym membership, where I work out, where I train, where I go to work out, workout place,
    fitness facility, local gym, where I lift, gym I train at, gym I work out at, home gym club,
    training facility]
  es: [gimnasio]
  de: [Fitnessstudio]
  fr: [salle de sport]
  pt: [ginásio]
  it: [palestra]

personal_trainer:
  rule: supersede
  en: [fitness coach, fitness trainer, gym trainer]
  es: [entrenador personal]
  de: [Fitnesstrainer]
  fr: [coach sportif]
  pt: [treinador pessoal]
  it: [allenatore personale]

running_pace:
  rule: supersede
  en: [run pace, jogging pace, how fast I run]
  es: [ritmo de carrera]
  de: [Lauftempo]
  fr: [allure de course]
  pt: [ritmo de corrida]
  it: [ritmo di corsa]

personal_best:
  rule: coexist
  en: [personal records, pb]
  es: [marca personal]
  de: [Bestzeit, Bestleistung]
  fr: [record personnel]
  pt: [recorde pessoal]
  it: [record personale]

meditation_practice:
  rule: supersede
  en: [meditation, meditation routine, mindfulness practice, meditation habit]
  es: [meditación]
  de: [Meditationspraxis]
  fr: [pratique de méditation]
  pt: [meditação]
  it: [meditazione]

laundry_day:
  rule: supersede
  en: [wash day, when I do laundry, washing day]
  es: [día de colada]
  de: [Waschtag]
  fr: [jour de lessive]
  pt: [dia de lavar roupa]
  it: [giorno del bucato]

grocery_day:
  rule: supersede
  en: [shopping day, grocery shopping day, when I buy groceries]
  es: [día de compras]
  de: [Einkaufstag]
  fr: [jour des courses]
  pt: [dia de compras]
  it: [giorno della spesa]

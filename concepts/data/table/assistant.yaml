# How the user wants to be answered.

preferred_language:
  rule: supersede
  fades: false
  en: [language, response language, reply language, interface language, ui language, display language,
    language I prefer, language to respond in, answer language, output language, communication language,
    conversation language, language for responses, preferred response language, app language, language code,
    chat language, language to use, language to reply in, language to answer in, language I want answers in,
    language I want replies in, language to speak to me in, language I prefer to use, language setting,
    system language, language of communication, preferred communication language,
    language I want responses in, which language to answer me in, language to answer me in,
    language to reply to me in, language you should use, language you should answer in, assistant language,
    reply in, respond in, language I like to chat in, language I want to chat in,
    what language to use with me, language tag, accept language]
  es: [idioma, idioma preferido, idioma de preferencia]
  de: [Sprache, bevorzugte Sprache, Antwortsprache]
  fr: [langue, langue préférée]
  pt: [idioma de preferência, língua preferida]
  it: [lingua, lingua preferita]

locale:
  rule: supersede
  en: [preferred locale, locale code, regional settings, locale id, region and language, regional format]
  es: [configuración regional]
  de: [Gebietsschema]
  fr: [paramètres régionaux]
  pt: [configuração regional]
  it: [impostazioni locali]

communication_style:
  rule: supersede
  en: [preferred communication style, conversation style, how I like to communicate,
    communication preferences, interaction style, how to talk to me, conversational style,
    conversation preferences, chat style, talking style, speaking style, how I like to be spoken to,
    how I like to be talked to, how I communicate, communication manner]
  es: [estilo de comunicación]
  de: [Kommunikationsstil]
  fr: [style de communication]
  pt: [estilo de comunicação]
  it: [stile di comunicazione]

response_style:
  rule: supersede
  en: [answer style, reply style, preferred response style, preferred answer style, how I like my answers,
    response preferences, how I want you to respond, how to respond to me, how you should respond,
    how you should answer, output style, answering style, assistant style]
  es: [estilo de respuesta]
  de: [Antwortstil]
  fr: [style de réponse]
  pt: [estilo de resposta]
  it: [stile di risposta]

tone:
  rule: supersede
  en: [preferred tone, response tone, tone of voice, reply tone, assistant tone, conversation tone,
    communication tone, preferred response tone, preferred tone of voice, answer tone,
    how I want you to sound, tone of replies, speaking tone, desired tone, voice and tone, tone style,
    tone you should use, how you should sound, tone I like, what tone to use with me, tone to use, chat tone]
  es: [tono, tono preferido]
  de: [Tonfall, Tonalität]
  fr: [ton préféré, ton des réponses]
  pt: [tom preferido, tom de voz]
  it: [tono preferito]

formality:
  rule: supersede
  en: [formality level, formal or informal, formality preference, formal or casual, how formal to be,
    how formal you should be, casual or formal, formality of replies, response formality, level of politeness]
  es: [formalidad]
  de: [Förmlichkeit]
  fr: [niveau de formalité]
  pt: [formalidade]
  it: [formalità]

response_length:
  rule: supersede
  en: [answer length, reply length, verbosity, preferred response length, preferred answer length,
    preferred reply length, verbosity level, verbosity preference, how long I like answers, level of detail,
    preferred level of detail, response verbosity, how long I want answers, how long answers should be,
    how long replies should be, how detailed I like answers, short or long answers, answer verbosity, brevity,
    conciseness, desired response length, short or long replies, long or short answers,
    brief or detailed answers, concise or detailed, how brief replies should be,
    how detailed answers should be, how long responses should be, how long your answers should be,
    output length, message length preference, response detail level, answer detail level,
    how much detail I want, wordiness, how wordy to be, how verbose to be, how long I like replies,
    how long I like responses, how long I want replies]
  es: [longitud de respuesta]
  de: [Antwortlänge]
  fr: [longueur des réponses]
  pt: [tamanho da resposta]
  it: [lunghezza delle risposte]

response_format:
  rule: supersede
  en: [output format, answer format, formatting preferences, preferred format, preferred response format,
    preferred output format, reply format, formatting style, how to format answers,
    how answers should be formatted, answer formatting, response formatting, answer layout]
  es: [formato de respuesta]
  de: [Antwortformat]
  fr: [format de réponse]
  pt: [formato de resposta]
  it: [formato di risposta]

explanation_style:
  rule: supersede
  en: [explanation preference, how I like things explained, preferred explanation style]
  es: [estilo de explicación]
  de: [Erklärstil]
  fr: [style d'explication]
  pt: [estilo de explicação]
  it: [stile di spiegazione]

expertise_level:
  rule: supersede
  en: [experience level, skill level, knowledge level, proficiency level]
  es: [nivel de experiencia]
  de: [Kenntnisstand]
  fr: [niveau d'expertise]
  pt: [nível de experiência]
  it: [livello di esperienza]

emoji_preference:
  rule: supersede
  en: [emoji use, emoji usage, use emojis, emojis, whether to use emojis, emojis in answers,
    emojis in replies, emojis in responses, emoji use in replies, emoji preference in responses,
    whether to use emojis with me, allow emojis, emojis allowed, emoji enabled, include emojis,
    whether I like emojis, whether I want emojis, emoji style]
  es: [uso de emojis]
  de: [Emoji-Nutzung]
  fr: [utilisation des émojis]
  pt: [uso de emoji]
  it: [uso delle emoji]

humor:
  rule: supersede
  en: [sense of humor, humor preference, humor style, type of humor]
  es: [sentido del humor]
  de: [Humorstil]
  fr: [sens de l'humour]
  pt: [senso de humor]
  it: [senso dell'umorismo]

writing_style:
  rule: supersede
  en: [preferred writing style, how I write, writing voice]
  es: [estilo de escritura]
  de: [Schreibstil]
  fr: [style d'écriture]
  pt: [estilo de escrita]
  it: [stile di scrittura]

feedback_style:
  rule: supersede
  en: [feedback preference, how I like feedback, preferred feedback style]
  es: [estilo de feedback]
  de: [Feedbackstil]
  fr: [style de retour]
  pt: [estilo de retorno]
  it: [stile di feedback]

spelling_variant:
  rule: supersede
  en: [spelling preference, british or american spelling, english variant, spelling convention]
  es: [variante ortográfica]
  de: [Rechtschreibvariante]
  fr: [variante orthographique]
  pt: [variante ortográfica]
  it: [variante ortografica]

citation_style:
  rule: supersede
  en: [reference style, citation format, preferred citation style, referencing style]
  es: [estilo de citas]
  de: [Zitierstil]
  fr: [style de citation]
  pt: [estilo de citação]
  it: [stile di citazione]

topics_to_avoid:
  rule: coexist
  fades: false
  en: [avoid topics, off limits topics, sensitive topics, taboo topics, what not to talk about,
    forbidden topics, topics I don't want to discuss, avoided topics, subjects to avoid,
    topics not to mention, what not to mention, what not to bring up, banned topics, blocked topics,
    do not discuss, no go topics]
  es: [temas a evitar]
  de: [Tabuthemen]
  fr: [sujets à éviter]
  pt: [assuntos a evitar]
  it: [argomenti da evitare]

custom_instruction:
  rule: coexist
  fades: false
  en: [instructions, standing instructions, special instructions, assistant instructions]
  es: [instrucciones personalizadas]
  de: [Anweisungen]
  fr: [instructions personnalisées]
  pt: [instruções personalizadas]
  it: [istruzioni personalizzate]

assistant_name:
  rule: supersede
  en: [bot name, ai name, what I call the assistant, agent name, chatbot name, ai assistant name]
  es: [nombre del asistente]
  de: [Name des Assistenten]
  fr: [nom de l'assistant]
  pt: [nome do assistente]
  it: [nome dell'assistente]

assistant_voice:
  rule: supersede
  en: [preferred voice, tts voice, voice]
  es: [voz del asistente]
  de: [Assistentenstimme]
  fr: [voix de l'assistant]
  pt: [voz do assistente]
  it: [voce dell'assistente]

units:
  rule: supersede
  en: [unit system, measurement system, units of measurement, preferred units, metric or imperial,
    units of measure, preferred unit system, preferred measurement system, preferred measurement units,
    imperial or metric, measurement units preference, preferred system of measurement,
    unit of measure preference, metric vs imperial, which units to use, measuring system,
    metric or imperial units, use metric, measurement standard, whether I use metric or imperial,
    measurement preference, display units]
  es: [unidades, sistema de unidades, unidades de medida]
  de: [Maßeinheiten, Einheiten, Maßsystem]
  fr: [unités, unités de mesure]
  pt: [unidades de medida, sistema de medidas]
  it: [unità di misura]

temperature_unit:
  rule: supersede
  en: [celsius or fahrenheit, temperature scale, preferred temperature unit, fahrenheit or celsius,
    preferred temperature scale, c or f, whether I use celsius or fahrenheit, weather units,
    temperature format]
  es: [unidad de temperatura]
  de: [Temperatureinheit]
  fr: [unité de température]
  pt: [unidade de temperatura]
  it: [unità di temperatura]

distance_unit:
  rule: supersede
  en: [miles or kilometers, km or miles, preferred distance unit]
  es: [unidad de distancia]
  de: [Entfernungseinheit]
  fr: [unité de distance]
  pt: [unidade de distância]
  it: [unità di distanza]

weight_unit:
  rule: supersede
  en: [kg or lbs, preferred weight unit]
  es: [unidad de peso]
  de: [Gewichtseinheit]
  fr: [unité de poids]
  pt: [unidade de peso]
  it: [unità di peso]

date_format:
  rule: supersede
  type: exact
  en: [preferred date format, how I write dates, date style, date pattern, date notation,
    how dates should be written, how to write dates, date display format, how I like dates written,
    how to format dates, short date format, date fmt]
  es: [formato de fecha]
  de: [Datumsformat]
  fr: [format de date]
  pt: [formato de data]
  it: [formato data]

time_format:
  rule: supersede
  en: [clock format, preferred time format, 12 or 24 hour, 12 or 24 hour clock, hour format, time notation,
    time display format, clock style, clock type, hour cycle, 12h or 24h, 24 hour clock, use 24 hour time,
    time fmt, how I like times shown, 12 hour or 24 hour]
  es: [formato de hora]
  de: [Zeitformat, Uhrzeitformat]
  fr: [format de l'heure]
  pt: [formato da hora]
  it: [formato ora]

week_start:
  rule: supersede
  en: [first day of week, start of week, week starts on, week start day, when my week starts]
  es: [primer día de la semana]
  de: [Wochenbeginn, Wochenanfang]
  fr: [premier jour de la semaine]
  pt: [primeiro dia da semana]
  it: [primo giorno della settimana]

theme:
  rule: supersede
  en: [color theme, ui theme, dark or light mode, light or dark mode, preferred theme, color scheme,
    app theme, display mode, dark mode, dark mode preference, display theme, interface theme, appearance mode,
    theme mode, color mode, light or dark theme, dark or light theme, prefers color scheme, ui mode,
    ui color scheme, whether I use dark mode]
  es: [tema de la interfaz, modo oscuro]
  de: [Farbschema, Dunkelmodus]
  fr: [thème, mode sombre]
  pt: [tema da interface, modo escuro]
  it: [tema dell'interfaccia, modalità scura]

font_size:
  rule: supersede
  en: [text size, preferred font size, preferred text size]
  es: [tamaño de letra, tamaño de fuente]
  de: [Schriftgröße]
  fr: [taille de police]
  pt: [tamanho da fonte]
  it: [dimensione del carattere]

notification_preference:
  rule: supersede
  en: [notifications, notification settings, how I want to be notified, alert preferences,
    how I like to be notified, notification channel, notification method, how to notify me, alert settings]
  es: [notificaciones, preferencias de notificación]
  de: [Benachrichtigungen, Benachrichtigungseinstellungen]
  fr: [préférences de notification]
  pt: [notificações]
  it: [notifiche]

reminder_time:
  rule: supersede
  en: [preferred reminder time, when to remind me]
  es: [hora del recordatorio]
  de: [Erinnerungszeit]
  fr: [heure de rappel]
  pt: [hora do lembrete]
  it: [ora del promemoria]

quiet_hours:
  rule: supersede
  en: [do not disturb hours, do not disturb, dnd hours, when not to disturb me, quiet time,
    do not disturb time, do not disturb period, dnd schedule, silent hours, when I don't want to be disturbed]
  es: [horas de silencio, no molestar]
  de: [Ruhezeiten]
  fr: [heures calmes, ne pas déranger]
  pt: [horário de silêncio]
  it: [ore di silenzio, non disturbare]

privacy_preference:
  rule: coexist
  fades: false
  en: [privacy settings, privacy, data sharing preferences]
  es: [privacidad]
  de: [Datenschutzeinstellungen]
  fr: [confidentialité]
  pt: [privacidade]
  it: [preferenze sulla privacy]

marketing_consent:
  rule: supersede
  type: boolean
  fades: false
  en: [marketing opt in, newsletter opt in, accepts marketing]
  es: [consentimiento de marketing]
  de: [Werbeeinwilligung]
  fr: [consentement marketing]
  pt: [autorização de marketing]
  it: [consenso al marketing]

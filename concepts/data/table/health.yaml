# Body and care. What could hurt someone if forgotten coexists and never fades.

allergy:
  rule: coexist
  fades: false
  en: [allergies, allergens, allergic to, what I am allergic to, allergic reactions, allergy intolerance,
    what gives me allergies, what I react to, allergy triggers, allergic sensitivities,
    what triggers my allergies, allergic conditions, what I have allergies to, substances I am allergic to,
    allergic substances, hypersensitivities, allergy alerts, what sets off my allergies,
    allergen sensitivities]
  es: [alergia, a qué soy alérgico, alérgico a]
  de: [Allergie, Allergien, allergisch gegen, wogegen ich allergisch bin]
  fr: [allergique à]
  pt: [alérgico a]
  it: [allergia, allergico a]

food_allergy:
  rule: coexist
  fades: false
  en: [food allergens, foods I am allergic to, dietary allergies]
  es: [alergia alimentaria]
  de: [Lebensmittelallergie, Nahrungsmittelallergie]
  fr: [allergie alimentaire]
  pt: [alergia alimentar]
  it: [allergia alimentare, allergie alimentari]

drug_allergy:
  rule: coexist
  fades: false
  en: [medication allergy, medications I am allergic to, drugs I am allergic to]
  es: [alergia a medicamentos]
  de: [Medikamentenallergie]
  fr: [allergie médicamenteuse]
  pt: [alergia a remédios]
  it: [allergia ai farmaci]

food_intolerance:
  rule: coexist
  fades: false
  en: [intolerance, food sensitivities, what I am intolerant to, dietary intolerance]
  es: [intolerancia, intolerancia alimentaria]
  de: [Unverträglichkeit, Lebensmittelunverträglichkeit]
  fr: [intolérance alimentaire]
  pt: [intolerância, intolerância alimentar]
  it: [intolleranza, intolleranze alimentari]

medication:
  rule: coexist
  fades: false
  en: [meds, prescriptions, prescription drugs, prescription medications, prescribed medications,
    drugs I take, pills I take, medication I am taking, daily medications, active medications,
    medications taken, pills, what I take, drugs, meds taken, drugs prescribed, what I am prescribed,
    medication regimen, regular prescriptions, what I am taking, medication statement, drugs I am prescribed,
    what I have been prescribed, prescribed drugs, ongoing medications, medication use, medicines in use,
    active prescriptions, medication I have been prescribed, pharmaceuticals, tablets I take]
  es: [medicamentos, medicación, medicinas]
  de: [Medikamente, Medikation, Arzneimittel]
  fr: [médicaments, traitement médical]
  pt: [medicamentos, medicação, remédios]
  it: [farmaci, medicinali]

medication_schedule:
  rule: coexist
  fades: false
  en: [when I take my medication, medication time, pill time, medication timing]
  es: [horario de medicación]
  de: [Einnahmezeiten]
  fr: [horaires des médicaments]
  pt: [horário dos remédios]
  it: [orario dei farmaci]

medication_dosage:
  rule: coexist
  fades: false
  en: [dosage]
  es: [dosis]
  de: [Dosierung]
  fr: [posologie]
  pt: [dosagem]
  it: [dosaggio]

supplement:
  rule: coexist
  fades: false
  en: [vitamins, dietary supplements, vitamins and supplements, nutritional supplements]
  es: [suplementos]
  de: [Nahrungsergänzungsmittel]
  fr: [compléments alimentaires]
  pt: [suplementos]
  it: [integratori]

medical_condition:
  rule: coexist
  fades: false
  en: [health conditions, conditions, health problems, health issues, medical issues, medical problems,
    diagnoses, illnesses, chronic conditions, chronic illness, pre existing conditions, health concerns,
    medical diagnosis, what I have been diagnosed with, diagnosed conditions, what I suffer from,
    existing conditions, chronic health conditions, medical ailments, underlying conditions, health ailments,
    problem list, active problems, health disorders, medical disorders, long term conditions,
    ongoing conditions, ongoing health problems, comorbidities, what is wrong with my health,
    health diagnoses, conditions I have been diagnosed with, conditions I live with, conditions I suffer from,
    illnesses I suffer from]
  es: [enfermedades, condiciones médicas, problemas de salud, afecciones]
  de: [Erkrankungen, Krankheiten, Vorerkrankungen, Gesundheitsprobleme]
  fr: [maladies, problèmes de santé, pathologies]
  pt: [doenças, condições médicas, problemas de saúde]
  it: [malattie, patologie, condizioni mediche, problemi di salute]

medical_history:
  rule: coexist
  fades: false
  en: [health history, past medical history]
  es: [historial médico, antecedentes médicos]
  de: [Krankengeschichte]
  fr: [antécédents médicaux]
  pt: [histórico médico]
  it: [anamnesi, storia clinica]

family_medical_history:
  rule: coexist
  fades: false
  en: [family health history, hereditary conditions]
  es: [antecedentes familiares]
  de: [Familienanamnese]
  fr: [antécédents familiaux]
  pt: [histórico familiar de doenças]
  it: [anamnesi familiare]

mental_health:
  rule: coexist
  fades: false
  en: [mental health conditions, mental illness, mental health issues]
  es: [salud mental]
  de: [psychische Gesundheit]
  fr: [santé mentale]
  pt: [saúde mental]
  it: [salute mentale]

symptom:
  rule: coexist
  en: [health symptoms]
  es: [síntomas]
  de: [Symptome, Beschwerden]
  fr: [symptômes]
  pt: [sintomas]
  it: [sintomi]

injury:
  rule: coexist
  fades: false
  en: [physical injuries, injury history]
  es: [lesiones]
  de: [Verletzungen]
  fr: [blessures]
  pt: [lesões]
  it: [infortuni]

surgery:
  rule: coexist
  fades: false
  en: [surgical history, operations I have had, past surgeries, surgeries I have had]
  es: [cirugías, operaciones]
  de: [Operationen]
  fr: [opérations chirurgicales]
  pt: [cirurgias]
  it: [interventi chirurgici]

vaccination:
  rule: coexist
  fades: false
  en: [vaccines, vaccination history, vaccination status, vaccination record, shots]
  es: [vacunas]
  de: [Impfungen]
  fr: [vaccins]
  pt: [vacinas]
  it: [vaccinazioni, vaccini]

disability:
  rule: coexist
  fades: false
  en: [impairments]
  es: [discapacidad]
  de: [Behinderung]
  fr: [situation de handicap]
  pt: [deficiência]
  it: [disabilità]

accessibility_need:
  rule: coexist
  fades: false
  en: [accessibility, accessibility requirements, access needs, accessibility preferences,
    accessibility accommodations]
  es: [necesidades de accesibilidad]
  de: [Barrierefreiheit]
  fr: [besoins d'accessibilité]
  pt: [necessidades de acessibilidade]
  it: [esigenze di accessibilità]

medical_device:
  rule: coexist
  fades: false
  en: [implants, medical implants]
  es: [dispositivos médicos]
  de: [Implantate]
  fr: [dispositifs médicaux]
  pt: [dispositivos médicos]
  it: [dispositivi medici]

blood_type:
  rule: immutable
  type: blood_type
  en: [blood group, abo type, abo group, abo blood group, abo blood type, blood group type, abo rh,
    blood grouping, blood group and rh, blood category, abo rh type, blood grp]
  es: [grupo sanguíneo, tipo de sangre]
  de: [Blutgruppe]
  fr: [groupe sanguin]
  pt: [tipo sanguíneo, grupo sanguíneo]
  it: [gruppo sanguigno]

organ_donor:
  rule: supersede
  type: boolean
  fades: false
  en: [organ donor status, organ donation, whether I am an organ donor, is organ donor]
  es: [donante de órganos]
  de: [Organspender]
  fr: [donneur d'organes]
  pt: [doador de órgãos]
  it: [donatore di organi]

blood_pressure:
  rule: supersede
  en: [blood pressure reading]
  es: [presión arterial, tensión arterial]
  de: [Blutdruck]
  fr: [tension artérielle]
  pt: [pressão arterial]
  it: [pressione sanguigna, pressione arteriosa]

resting_heart_rate:
  rule: supersede
  type: quantity
  en: [resting pulse, rhr, resting hr]
  es: [pulso en reposo, frecuencia cardíaca en reposo]
  de: [Ruhepuls]
  fr: [fréquence cardiaque au repos]
  pt: [frequência cardíaca de repouso]
  it: [frequenza cardiaca a riposo]

cholesterol:
  rule: supersede
  type: quantity
  en: [cholesterol level]
  es: [colesterol]
  de: [Cholesterin]
  fr: [taux de cholestérol]
  pt: [nível de colesterol]
  it: [colesterolo]

blood_sugar:
  rule: supersede
  type: quantity
  en: [blood glucose, glucose level, blood sugar level]
  es: [glucosa, azúcar en sangre]
  de: [Blutzucker]
  fr: [glycémie]
  pt: [glicemia, glicose]
  it: [glicemia]

height:
  rule: supersede
  type: quantity
  en: [body height, stature, how tall I am, height cm, height in cm, height inches, how high I stand,
    tallness, height measurement, standing height, physical height, how tall I stand, how tall, height ft in,
    what I measure, how tall I measure, height m]
  es: [altura, estatura, cuánto mido]
  de: [Körpergröße, Größe, wie groß ich bin]
  fr: [taille, combien je mesure]
  pt: [altura, estatura, quanto meço]
  it: [altezza, statura, quanto sono alto]

weight:
  rule: supersede
  type: quantity
  en: [body weight, how much I weigh, what I weigh, body mass, weight kg, weight in kg, weight lbs,
    how heavy I am, mass, weight measurement, how many kilos I weigh, physical weight, weight in pounds,
    how heavy, what the scale says, how many pounds I weigh, weight in kilos, weight in kilograms]
  es: [peso, peso corporal, cuánto peso]
  de: [Gewicht, Körpergewicht, wie viel ich wiege]
  fr: [poids]
  pt: [peso corporal]
  it: [peso corporeo]

goal_weight:
  rule: supersede
  type: quantity
  en: [target weight, weight goal, desired weight, ideal weight, weight I want to reach,
    weight I am aiming for, how much I want to weigh, what I want to weigh]
  es: [peso objetivo, peso ideal]
  de: [Zielgewicht, Wunschgewicht]
  fr: [poids cible, objectif de poids]
  pt: [meta de peso]
  it: [peso forma, peso obiettivo]

bmi:
  rule: supersede
  type: number
  en: [body mass index]
  es: [IMC, índice de masa corporal]
  de: [Body-Mass-Index]
  fr: [indice de masse corporelle]
  pt: [índice de massa corporal]
  it: [indice di massa corporea]

body_fat:
  rule: supersede
  type: quantity
  en: [body fat percentage, body fat percent]
  es: [grasa corporal]
  de: [Körperfett, Körperfettanteil]
  fr: [masse grasse]
  pt: [gordura corporal]
  it: [massa grassa]

body_type:
  rule: supersede
  en: [physique, body shape]
  es: [complexión]
  de: [Körperbau]
  fr: [morphologie]
  pt: [tipo físico]
  it: [corporatura]

eye_color:
  rule: supersede
  fades: false
  en: [eyes, color of eyes, iris color, eye shade, eye colouring, eye hue, eye tint, eye pigmentation,
    eye clr]
  es: [color de ojos]
  de: [Augenfarbe]
  fr: [couleur des yeux]
  pt: [cor dos olhos]
  it: [colore degli occhi]

hair_color:
  rule: supersede
  en: [color of hair, hair shade, hair hue, hair colouring]
  es: [color de pelo, color de cabello]
  de: [Haarfarbe]
  fr: [couleur des cheveux]
  pt: [cor do cabelo]
  it: [colore dei capelli]

hair_type:
  rule: supersede
  en: [hair texture]
  es: [tipo de cabello]
  de: [Haartyp]
  fr: [type de cheveux]
  pt: [tipo de cabelo]
  it: [tipo di capelli]

skin_type:
  rule: supersede
  en: [type of skin]
  es: [tipo de piel]
  de: [Hauttyp]
  fr: [type de peau]
  pt: [tipo de pele]
  it: [tipo di pelle]

dominant_hand:
  rule: supersede
  fades: false
  en: [handedness, left or right handed, right or left handed, writing hand, hand I write with,
    preferred hand, strong hand, which hand I write with, lefty or righty, whether I am left or right handed,
    hand dominance, main hand, am I left or right handed, whether I am left handed,
    left handed or right handed, which hand I favor]
  es: [mano dominante]
  de: [Händigkeit]
  fr: [main dominante]
  pt: [mão dominante]
  it: [mano dominante]

glasses_prescription:
  rule: supersede
  fades: false
  en: [eye prescription, vision prescription, lens prescription, optical prescription, eyesight prescription,
    glasses strength, lens strength, lens power, how strong my glasses are]
  es: [graduación de gafas]
  de: [Sehstärke, Brillenstärke, Brillenwerte]
  fr: [correction des lunettes]
  pt: [grau dos óculos]
  it: [gradazione degli occhiali]

tattoo:
  rule: coexist
  fades: false
  en: [body art]
  es: [tatuajes]
  de: [Tätowierungen]
  fr: [tatouages]
  pt: [tatuagens]
  it: [tatuaggi]

pregnancy_status:
  rule: supersede
  en: [pregnancy, pregnant, is pregnant, whether I am pregnant]
  es: [embarazo]
  de: [Schwangerschaft]
  fr: [grossesse]
  pt: [gravidez]
  it: [gravidanza]

baby_due_date:
  rule: supersede
  type: date
  en: [pregnancy due date, expected delivery date of baby]
  es: [fecha de parto]
  de: [Geburtstermin, Entbindungstermin]
  fr: [date d'accouchement]
  pt: [data do parto]
  it: [data del parto]

birth_control:
  rule: supersede
  fades: false
  en: [contraception, contraceptive, birth control method]
  es: [anticonceptivo]
  de: [Verhütung]
  fr: [moyen de contraception]
  pt: [anticoncepcional]
  it: [contraccezione]

smoking_status:
  rule: supersede
  en: [smoker, smoking, smokes, is smoker, smoking habits, do I smoke, whether I smoke, tobacco use,
    am I a smoker, smoker status, whether I am a smoker, cigarette use, smoker or non smoker, tobacco status,
    tobacco smoking status, smoking behavior, whether I smoke cigarettes, cigarette smoking]
  es: [fumador, tabaquismo]
  de: [Raucher, Raucherstatus]
  fr: [fumeur, tabagisme]
  pt: [fumante, tabagismo]
  it: [fumatore]

alcohol_use:
  rule: supersede
  en: [alcohol consumption, drinking habits, alcohol intake, alcohol, whether I drink alcohol,
    do I drink alcohol, how much I drink, drinks alcohol, drinking status, alcohol habits,
    how much alcohol I drink, whether I drink, alcohol status, drinker]
  es: [consumo de alcohol]
  de: [Alkoholkonsum]
  fr: [consommation d'alcool]
  pt: [consumo de álcool]
  it: [consumo di alcol]

doctor:
  rule: supersede
  fades: false
  en: [physician, GP, general practitioner, primary care physician, primary care provider, PCP, family doctor,
    gp name, medical doctor, who I see when I am sick, healthcare provider, primary care doctor,
    who treats me, house doctor, family practitioner, attending physician, general physician, general doctor,
    who I see when I am ill, primary care practitioner, registered gp, treating physician]
  es: [médico, médico de cabecera, médico de familia]
  de: [Arzt, Hausarzt, Hausärztin, Ärztin]
  fr: [médecin, médecin traitant, médecin généraliste]
  pt: [médico de família, clínico geral]
  it: [medico di base, medico di famiglia, medico curante]

dentist:
  rule: supersede
  fades: false
  en: [dental provider, dental surgeon, who does my teeth, dental practitioner, dental doctor, tooth doctor,
    dental care provider, who looks after my teeth, who I see for my teeth, who treats my teeth,
    family dentist, who fixes my teeth, who checks my teeth, who cleans my teeth]
  es: [dentista, odontólogo]
  de: [Zahnarzt, Zahnärztin]
  fr: [dentiste]
  pt: [dentista]
  it: [dentista]

therapist:
  rule: supersede
  en: [counselor, psychologist, who I see for therapy, mental health counselor, shrink]
  es: [terapeuta, psicólogo, psicóloga]
  de: [Therapeut, Therapeutin]
  fr: [thérapeute, psychologue]
  pt: [terapeuta]
  it: [psicologo, psicoterapeuta]

optometrist:
  rule: supersede
  en: [eye care provider]
  es: [oculista, oftalmólogo]
  de: [Augenarzt]
  fr: [ophtalmologue, ophtalmo]
  pt: [oftalmologista]
  it: [oculista]

physiotherapist:
  rule: supersede
  en: [physiotherapy provider]
  es: [fisioterapeuta]
  de: [Physiotherapeut]
  fr: [kinésithérapeute, kiné]
  pt: [fisioterapeuta]
  it: [fisioterapista]

dermatologist:
  rule: supersede
  en: [skin specialist]
  es: [dermatólogo]
  de: [Hautarzt]
  fr: [dermatologue]
  pt: [dermatologista]
  it: [dermatologo]

pediatrician:
  rule: supersede
  en: [children's doctor]
  es: [pediatra]
  de: [Kinderarzt]
  fr: [pédiatre]
  pt: [pediatra]
  it: [pediatra]

pharmacy:
  rule: supersede
  en: [preferred pharmacy, local pharmacy, where I get my prescriptions, where I fill my prescriptions,
    where I pick up my prescriptions, where I get my medication, where I pick up my medication,
    where I collect my prescriptions, where I get my prescriptions filled, dispensing pharmacy]
  es: [farmacia]
  de: [Apotheke]
  fr: [pharmacie]
  pt: [farmácia]
  it: [farmacia]

hospital:
  rule: supersede
  en: [preferred hospital]
  es: [hospital de referencia]
  de: [Krankenhaus]
  fr: [hôpital]
  pt: [hospital de referência]
  it: [ospedale]

health_insurance:
  rule: supersede
  fades: false
  en: [medical insurance, health insurer, health insurance provider, medical insurance provider, health plan,
    health insurance plan, health coverage, healthcare plan, who insures my health, health cover,
    medical cover, medical insurance plan, health insurance policy, healthcare insurance,
    who covers my health insurance, health fund, healthcare coverage, medical coverage, medical plan,
    health plan provider, who my health insurance is with, healthcare insurer]
  es: [seguro médico, seguro de salud]
  de: [Krankenversicherung, Krankenkasse]
  fr: [assurance maladie, mutuelle, assurance santé]
  pt: [plano de saúde, seguro de saúde]
  it: [assicurazione sanitaria]

health_insurance_number:
  rule: supersede
  type: code
  fades: false
  en: [health insurance id, health insurance member id, health insurance policy number,
    medical insurance number, health card number]
  es: [número de seguro médico]
  de: [Versichertennummer, Krankenversicherungsnummer]
  fr: [numéro d'assuré]
  pt: [número do plano de saúde]
  it: [numero tessera sanitaria]

dental_insurance:
  rule: supersede
  en: [dental plan, dental insurance provider, dental coverage]
  es: [seguro dental]
  de: [Zahnzusatzversicherung]
  fr: [assurance dentaire]
  pt: [plano odontológico]
  it: [assicurazione dentale]

health_goal:
  rule: coexist
  en: [wellness goals]
  es: [objetivos de salud]
  de: [Gesundheitsziele]
  fr: [objectifs de santé]
  pt: [metas de saúde]
  it: [obiettivi di salute]

fear:
  rule: coexist
  en: [phobias, what I am afraid of, what I am scared of, afraid of, what I fear]
  es: [miedos, fobias]
  de: [Ängste, Phobien]
  fr: [peurs, phobies]
  pt: [medos]
  it: [paure, fobie]

mood:
  rule: supersede
  en: [emotional state, how I feel, how I am feeling]
  es: [estado de ánimo]
  de: [Stimmung, Laune]
  fr: [humeur]
  pt: [estado de espírito]
  it: [umore]

stress_level:
  rule: supersede
  en: [stress]
  es: [nivel de estrés]
  de: [Stresslevel]
  fr: [niveau de stress]
  pt: [nível de estresse]
  it: [livello di stress]

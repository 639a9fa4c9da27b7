# Jobs and working life.

employer:
  rule: supersede
  en: [company, workplace, place of work, place of employment, organization, org name, works for, works at,
    work at, employed by, employed at, where I work, who I work for, company I work for, company I work at,
    organization I work for, who employs me, work company, employing company, where I am employed,
    where I am working, employer organization, employed by company, who I am employed by,
    who I am working for, where I have my job, business I work for, firm, firm I work for, firm I work at,
    employment company, company where I am employed, company that employs me, who pays my salary,
    work organization, which company employs me, employer company, company employed at,
    who I work with as employer, organization I work at, business I work at, employing organization,
    employed with, works with company, job company, organization employed by, who signs my paycheck,
    company I am employed by, company I am with]
  es: [empleador, empresa, lugar de trabajo, dónde trabajo, empresa donde trabajo, para quién trabajo]
  de: [Arbeitgeber, Unternehmen, wo ich arbeite, Arbeitsstelle]
  fr: [employeur, entreprise, société, où je travaille]
  pt: [empregador, empresa, onde trabalho, empresa onde trabalho]
  it: [datore di lavoro, azienda, dove lavoro]

job_title:
  rule: supersede
  en: [position, role, title, position title, work title, job position, job role, work role, designation,
    professional title, organization title, role at company, work position, business title, employee title,
    role title, title I hold, position I hold, role I have, title at work, official job title, position held,
    job designation, job function, position name, position at company, post held, title on my business card,
    role I hold, official title, employment title, occupational title, career title, professional role,
    professional position, what position I have at work, employment position]
  es: [puesto, cargo, puesto de trabajo, título del puesto]
  de: [Jobtitel, Stellenbezeichnung, Berufsbezeichnung, Positionsbezeichnung]
  fr: [poste, intitulé du poste, titre du poste, fonction]
  pt: [cargo, função, título do cargo]
  it: [qualifica, mansione, ruolo, titolo professionale, posizione lavorativa]

occupation:
  rule: supersede
  en: [profession, job, line of work, career, vocation, what I do for a living, what I do for work, what I do,
    what I work as, has occupation, works as, has profession, job occupation, what kind of work I do,
    type of work, what I do professionally, how I make a living, how I earn a living, what I do as a job,
    what job I do, kind of work, field of occupation, livelihood, what I do for money,
    what I do to make a living, what I do to earn a living, what I am by profession, what I am by trade,
    occupation type, professional occupation, day job]
  es: [profesión, ocupación, oficio, a qué me dedico, trabajo]
  de: [Beruf, Tätigkeit, was ich beruflich mache]
  fr: [métier, travail, ce que je fais dans la vie]
  pt: [profissão, ocupação, trabalho, o que eu faço]
  it: [professione, occupazione, mestiere, lavoro, che lavoro faccio]

industry:
  rule: supersede
  en: [sector, work industry, industry I work in, field of work, business sector, industry sector,
    field I work in, professional field, working industry, industry vertical, business sector I work in,
    sector I work in, economic sector, job sector, employment sector, industry type, company industry,
    business field, market sector, industry field, career field]
  es: [sector laboral, industria]
  de: [Branche]
  fr: [secteur d'activité]
  pt: [setor de atuação, ramo de atividade]
  it: [settore, settore lavorativo]

department:
  rule: supersede
  en: [work department, department I work in, org unit, organizational unit, division, business unit,
    which part of the company I work in, company department, job department]
  es: [departamento]
  de: [Abteilung]
  fr: [département]
  pt: [departamento, setor]
  it: [reparto, dipartimento]

work_team:
  rule: supersede
  en: [team, team at work, team I work on, team I work in, team I am on]
  es: [equipo de trabajo]
  de: [Arbeitsteam]
  fr: [équipe de travail]
  pt: [equipe de trabalho]
  it: [team di lavoro]

team_size:
  rule: supersede
  type: number
  en: [number of people on my team, team headcount]
  es: [tamaño del equipo]
  de: [Teamgröße]
  fr: [taille de l'équipe]
  pt: [tamanho da equipe]
  it: [dimensione del team]

manager:
  rule: supersede
  en: [boss, who I report to, reports to, direct manager, reporting manager, work manager,
    immediate supervisor, who manages me, person I report to, superior, direct superior, who I answer to,
    who supervises me, reporting line, my superior at work, reporting to, reports to name,
    supervising manager, who I report into, immediate superior, who I work under]
  es: [jefe, jefa, supervisor directo]
  de: [Vorgesetzter, Vorgesetzte, Chefin]
  fr: [responsable hiérarchique, supérieur hiérarchique, mon chef]
  pt: [chefe, gestor]
  it: [capo, responsabile diretto]

direct_report:
  rule: coexist
  en: [who reports to me, people I manage, subordinates, who I manage]
  es: [subordinados]
  de: [direkte Mitarbeiter]
  fr: [subordonnés]
  pt: [subordinados diretos]
  it: [collaboratori diretti]

colleague:
  rule: coexist
  en: [teammates, team members, who I work with, people I work with, work colleagues]
  es: [compañeros de trabajo]
  de: [Kollegen, Arbeitskollegen]
  fr: [collègues]
  pt: [colegas de trabalho]
  it: [colleghi]

mentor:
  rule: coexist
  en: [who mentors me, career mentor]
  es: [mentora]
  de: [Mentorin]
  fr: [mon mentor]
  pt: [meu mentor]
  it: [mentore]

client:
  rule: coexist
  en: [customers, clients I work with]
  es: [clientes]
  de: [Kunden]
  fr: [mes clients]
  pt: [meus clientes]
  it: [clienti]

work_address:
  rule: supersede
  en: [office address, business address, workplace address, company address, employer address,
    address where I work, address of my job, office street address, work street address,
    business street address, work postal address, employment address]
  es: [dirección del trabajo, dirección de la oficina]
  de: [Arbeitsadresse, Büroadresse, Geschäftsadresse, Firmenadresse]
  fr: [adresse professionnelle, adresse du bureau, adresse du travail]
  pt: [endereço do trabalho, endereço comercial]
  it: [indirizzo di lavoro, indirizzo dell'ufficio]

work_location:
  rule: supersede
  type: place
  en: [office location, office, workplace location, job location, office I work at, office site, office city,
    work site, worksite, physical delivery office name, office I am based in, duty station, base office,
    office I work from]
  es: [ubicación de la oficina]
  de: [Arbeitsort, Bürostandort]
  fr: [lieu de travail]
  pt: [local de trabalho]
  it: [sede di lavoro, luogo di lavoro]

work_hours:
  rule: supersede
  en: [working hours, work schedule, office hours, business hours, hours I work, when I work,
    working schedule, work time, working time, job hours, when I am at work, when I am working, hours of work,
    shift hours, workday hours, working day hours, daily work hours, shift times, hours I am at work,
    workday schedule, work timings, office timings, working hours per day, when I am in the office,
    working window, job schedule, duty hours, hours I am working, when I am on the clock]
  es: [horario laboral, horario de trabajo]
  de: [Arbeitszeiten, Arbeitszeit]
  fr: [horaires de travail, heures de travail]
  pt: [horário de trabalho, expediente]
  it: [orario di lavoro, orario lavorativo]

work_days:
  rule: coexist
  en: [working days, days I work]
  es: [días laborables, días de trabajo]
  de: [Arbeitstage]
  fr: [jours de travail, jours travaillés]
  pt: [dias de trabalho]
  it: [giorni lavorativi]

days_off:
  rule: coexist
  en: [rest days, free days, non working days]
  es: [días libres]
  de: [freie Tage]
  fr: [jours de repos]
  pt: [dias de folga]
  it: [giorni liberi]

work_arrangement:
  rule: supersede
  en: [work mode, remote status, remote work status, work setup, remote or office, remote or onsite,
    work model, working arrangement, remote work, wfh status, whether I work remotely, remote or hybrid,
    remote hybrid or onsite, work style remote or office, do I work remotely, work location type,
    workplace type, works remotely, is remote]
  es: [modalidad de trabajo]
  de: [Arbeitsmodell]
  fr: [mode de travail]
  pt: [regime de trabalho, modelo de trabalho]
  it: [modalità di lavoro]

remote_days:
  rule: coexist
  en: [wfh days, work from home days, home office days, days I work from home, remote work days]
  es: [días de teletrabajo]
  de: [Homeoffice-Tage]
  fr: [jours de télétravail]
  pt: [dias de home office]
  it: [giorni di smart working]

employment_status:
  rule: supersede
  en: [work status, job status, whether I am employed]
  es: [situación laboral]
  de: [Beschäftigungsstatus, Erwerbsstatus]
  fr: [situation professionnelle]
  pt: [situação profissional]
  it: [stato occupazionale, situazione lavorativa]

employment_type:
  rule: supersede
  en: [contract type, job type, full time or part time]
  es: [tipo de contrato]
  de: [Beschäftigungsart, Vertragsart]
  fr: [type de contrat]
  pt: [tipo de contrato]
  it: [tipo di contratto]

job_start_date:
  rule: supersede
  type: date
  en: [hire date, date hired, employment start date, work start date, date of joining, joining date,
    when I started my job, when I was hired, hiring date, when I joined the company, employee hire date,
    when I joined, when I started working here, first day at work, employment date, start date at work,
    date of employment, when I started at my company, when I started work here, day I started my job,
    date I started my job, date I joined, date I was hired, employed since, start of employment,
    when I began my job, first day on the job]
  es: [fecha de contratación, fecha de incorporación]
  de: [Eintrittsdatum, Einstellungsdatum]
  fr: [date d'embauche]
  pt: [data de admissão, data de contratação]
  it: [data di assunzione]

work_anniversary:
  rule: supersede
  type: date
  en: [job anniversary]
  es: [aniversario laboral]
  de: [Dienstjubiläum]
  fr: [anniversaire professionnel]
  pt: [aniversário de empresa]
  it: [anniversario di lavoro]

seniority:
  rule: supersede
  en: [seniority level, job level, career level, career stage]
  es: [nivel profesional]
  de: [Karrierestufe]
  fr: [niveau hiérarchique]
  pt: [senioridade]
  it: [livello di seniority]

years_of_experience:
  rule: supersede
  type: quantity
  en: [years experience, yoe, work experience years, years of professional experience, years in the field,
    how long I have been working, total years of experience, work experience in years,
    how many years I have worked, experience in years, length of experience, total work experience,
    total experience, how many years of experience I have, how long I have been in my field, career length,
    how experienced I am in years, total years experience]
  es: [años de experiencia]
  de: [Jahre Berufserfahrung, Berufsjahre]
  fr: [années d'expérience]
  pt: [anos de experiência]
  it: [anni di esperienza]

work_history:
  rule: coexist
  en: [employment history, career history, job history, work experience, professional experience,
    professional background]
  es: [experiencia laboral]
  de: [Berufserfahrung, Werdegang]
  fr: [expérience professionnelle, parcours professionnel]
  pt: [experiência profissional]
  it: [esperienza lavorativa]

employee_id:
  rule: supersede
  type: code
  en: [employee number, staff id, staff number, personnel number, work id, emp id, payroll number,
    employee no, worker id, personnel id, employee code, payroll id, worker number, employee badge number,
    emp code]
  es: [número de empleado]
  de: [Personalnummer, Mitarbeiternummer]
  fr: [matricule, numéro d'employé]
  pt: [número de funcionário]
  it: [matricola aziendale, numero dipendente]

skill:
  rule: coexist
  en: [skill set, competencies, abilities, what I am good at, professional skills, key skills, core skills,
    special skills, talents, what I can do well, capabilities, job skills, work skills, areas of skill]
  es: [habilidades, competencias]
  de: [Fähigkeiten, Kompetenzen]
  fr: [compétences]
  pt: [habilidades, competências]
  it: [competenze, abilità]

expertise:
  rule: coexist
  en: [area of expertise, specialization, domain expertise, knows about, expertise areas, field of expertise,
    what I specialize in]
  es: [especialidad, área de especialización]
  de: [Fachgebiet, Spezialgebiet]
  fr: [domaine d'expertise, spécialité]
  pt: [especialidade, área de especialização]
  it: [specializzazione]

certification:
  rule: coexist
  fades: false
  en: [certificates, professional certifications, professional credentials, professional qualifications]
  es: [certificaciones]
  de: [Zertifikate, Zertifizierungen]
  fr: [certifications professionnelles]
  pt: [certificações]
  it: [certificazioni]

project:
  rule: coexist
  en: [current projects, active projects, ongoing projects, what I am working on, project I am working on,
    working on, work projects]
  es: [proyecto, proyecto actual]
  de: [Projekt, aktuelles Projekt]
  fr: [projet, projet en cours]
  pt: [projeto, projeto atual]
  it: [progetto, progetto attuale]

side_project:
  rule: coexist
  en: [side hustle, side gig, pet project, hobby project]
  es: [proyecto paralelo]
  de: [Nebenprojekt]
  fr: [projet perso]
  pt: [projeto paralelo]
  it: [progetto parallelo]

responsibility:
  rule: coexist
  en: [job responsibilities, duties, job duties, work responsibilities]
  es: [responsabilidades]
  de: [Aufgabenbereich, Zuständigkeiten]
  fr: [responsabilités]
  pt: [responsabilidades]
  it: [responsabilità]

career_goal:
  rule: coexist
  en: [career aspirations, professional goals, career ambitions, career plans]
  es: [objetivos profesionales]
  de: [Karriereziele, berufliche Ziele]
  fr: [objectifs de carrière]
  pt: [objetivos de carreira]
  it: [obiettivi di carriera]

dream_job:
  rule: supersede
  en: [ideal job, dream career]
  es: [trabajo soñado]
  de: [Traumjob, Traumberuf]
  fr: [métier de rêve]
  pt: [emprego dos sonhos]
  it: [lavoro dei sogni]

notice_period:
  rule: supersede
  type: quantity
  en: [notice length]
  es: [preaviso]
  de: [Kündigungsfrist]
  fr: [préavis]
  pt: [aviso prévio]
  it: [preavviso]

vacation_days:
  rule: supersede
  type: quantity
  en: [annual leave, pto days, holiday allowance, vacation allowance, leave days, annual leave days,
    paid time off]
  es: [días de vacaciones]
  de: [Urlaubstage]
  fr: [jours de congé]
  pt: [dias de férias]
  it: [giorni di ferie]

commute_mode:
  rule: supersede
  en: [commute, commute method, how I get to work, how I commute, how I commute to work, how I go to work,
    commute transport, mode of transport to work, how I travel to work, how I get to the office,
    transport to work, way to work, commuting mode, means of transport to work, how I get to my job,
    how I come to work, how I reach the office, commute type, commute transportation,
    how I commute to the office, transportation to work, commute means]
  es: [cómo voy al trabajo, transporte al trabajo]
  de: [Arbeitsweg]
  fr: [trajet domicile-travail]
  pt: [transporte para o trabalho]
  it: [tragitto casa-lavoro]

commute_time:
  rule: supersede
  type: quantity
  en: [commute duration, commute length, travel time to work, how long it takes to get to work,
    daily commute time, how long I commute, how long it takes me to get to work, time to get to work,
    travel time to office, journey time to work, minutes to work, time it takes to get to work,
    how long I travel to work, commute minutes]
  es: [tiempo de trayecto]
  de: [Pendelzeit]
  fr: [temps de trajet]
  pt: [tempo de deslocamento]
  it: [tempo di percorrenza]

desk_number:
  rule: supersede
  type: code
  en: [desk location, desk, workstation number]
  es: [número de escritorio]
  de: [Schreibtischnummer]
  fr: [numéro de bureau]
  pt: [número da mesa]
  it: [numero della scrivania]

meeting_time:
  rule: supersede
  en: [preferred meeting time, best time for meetings, when I prefer meetings, preferred meeting hours,
    when I like to have meetings, pref mtg time, when I like meetings, best meeting time, ideal meeting time,
    meeting time slots, meeting availability preference, when to schedule meetings, when to book my meetings,
    when I prefer to meet, preferred meeting slot]
  es: [horario de reuniones preferido]
  de: [bevorzugte Meetingzeit]
  fr: [horaire de réunion préféré]
  pt: [horário preferido para reuniões]
  it: [orario preferito per le riunioni]

meeting_length:
  rule: supersede
  type: quantity
  en: [meeting duration, preferred meeting length, preferred meeting duration]
  es: [duración de las reuniones]
  de: [Meetingdauer]
  fr: [durée des réunions]
  pt: [duração das reuniões]
  it: [durata delle riunioni]

email_signature:
  rule: supersede
  en: [email sign off, mail signature, how I sign my emails]
  es: [firma de correo]
  de: [E-Mail-Signatur]
  fr: [signature d'e-mail]
  pt: [assinatura de e-mail]
  it: [firma email]

retirement_date:
  rule: supersede
  type: date
  en: [when I retire, when I plan to retire, planned retirement date]
  es: [fecha de jubilación]
  de: [Renteneintritt, Rentenbeginn]
  fr: [date de départ à la retraite]
  pt: [data de aposentadoria]
  it: [data di pensionamento]

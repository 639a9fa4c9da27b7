# How to reach the user.

email:
  rule: coexist
  type: email
  en: [email address, e-mail, contact email, mail, preferred email, where to email me, emails value, mbox,
    e-mail contact, inbox address, where to send email, where I get email, how to email me, email account,
    email contact, email address 1, primary smtp address, address to email me at, where you can email me,
    email to reach me at, electronic address, email I can be reached at, where to reach me by email,
    what email to reach me at]
  es: [correo, correo electrónico, dirección de correo, dirección de correo electrónico, mi email]
  de: [E-Mail-Adresse, Mailadresse, meine E-Mail]
  fr: [courriel, adresse e-mail, adresse mail, adresse électronique, adresse courriel, mon email]
  pt: [endereço de e-mail, correio eletrônico, meu email]
  it: [indirizzo email, posta elettronica, indirizzo di posta elettronica, la mia email]

work_email:
  rule: supersede
  type: email
  en: [business email, office email, company email, corporate email, professional email, job email, work mail,
    office mail, business mail, email I use for work, email I use at work, work inbox, company mail]
  es: [correo del trabajo, correo laboral, correo corporativo]
  de: [geschäftliche E-Mail, Arbeits-E-Mail, dienstliche E-Mail]
  fr: [e-mail professionnel, adresse mail professionnelle]
  pt: [e-mail do trabalho, e-mail profissional, e-mail corporativo]
  it: [email di lavoro, email aziendale]

backup_email:
  rule: coexist
  type: email
  en: [secondary email, recovery email, second email]
  es: [correo alternativo]
  de: [alternative E-Mail]
  fr: [e-mail de secours]
  pt: [e-mail alternativo]
  it: [email secondaria]

phone:
  rule: coexist
  type: phone
  en: [phone number, telephone, mobile, mobile number, mobile no, cell phone number, mobile phone number,
    mobile phone no, contact number, contact phone, number to reach me, number to call me on, msisdn,
    tel national, phone mobile, mobile tel, how to call me, how to reach me by phone, phone e164,
    number I can be reached at, best number to reach me, callback number, where to call me, contact telephone,
    number to call, phone digits, number you can reach me on, number you can call me on,
    what number to call me on, what number to reach me at, number to text me on, sms number,
    mobile contact number, phone contact, handphone, primary number]
  es: [teléfono, número de teléfono, móvil, celular, número de móvil, número de celular, teléfono móvil]
  de: [Telefonnummer, Handynummer, Rufnummer, Mobilnummer, Telefon, Mobilfunknummer]
  fr: [téléphone, numéro de téléphone, numéro de portable, téléphone portable]
  pt: [telefone, número de telefone, telemóvel, número do celular, número de telemóvel]
  it: [telefono, numero di telefono, cellulare, numero di cellulare]

work_phone:
  rule: supersede
  type: phone
  en: [office phone, business phone, work number, desk phone, office line, direct dial]
  es: [teléfono del trabajo, teléfono de la oficina]
  de: [Diensttelefon, Bürotelefon, geschäftliche Telefonnummer]
  fr: [téléphone professionnel, téléphone du bureau]
  pt: [telefone do trabalho, telefone comercial]
  it: [telefono di lavoro, telefono ufficio]

home_phone:
  rule: supersede
  type: phone
  en: [landline, landline number, landline phone, house phone, home number]
  es: [teléfono fijo, teléfono de casa]
  de: [Festnetznummer, Festnetz]
  fr: [téléphone fixe]
  pt: [telefone fixo, telefone residencial]
  it: [telefono fisso, telefono di casa]

phone_extension:
  rule: supersede
  type: code
  en: [extension, work extension, office extension, extension number]
  es: [extensión telefónica]
  de: [Durchwahl]
  fr: [numéro de poste]
  pt: [ramal]
  it: [numero interno]

fax:
  rule: supersede
  type: phone
  en: [fax number, facsimile, fax no]
  es: [número de fax]
  de: [Faxnummer]
  fr: [numéro de fax, télécopie]
  pt: [número de fax]
  it: [numero di fax]

whatsapp:
  rule: supersede
  type: phone
  en: [whatsapp number, whatsapp phone]
  es: [número de WhatsApp]
  de: [WhatsApp-Nummer]
  fr: [numéro WhatsApp]
  pt: [número do WhatsApp]
  it: [numero WhatsApp]

website:
  rule: coexist
  type: url
  en: [website url, homepage url, url, site, personal site, site url, website address, personal page,
    web presence, personal domain, www home page, www, web url, site address, online home, labeled uri,
    where to find me online]
  es: [sitio web, página web]
  de: [Webseite, Internetseite]
  fr: [site web, site internet, site personnel]
  pt: [site pessoal, página pessoal]
  it: [sito web, sito internet, sito personale]

blog:
  rule: coexist
  type: url
  en: [blog url, blog address]
  es: [mi blog]
  de: [mein Blog]
  fr: [mon blog]
  pt: [meu blog, blogue]
  it: [il mio blog]

portfolio_url:
  rule: supersede
  type: url
  en: [portfolio website, portfolio site, online portfolio]
  es: [portafolio web]
  de: [Portfolio-Webseite]
  fr: [portfolio en ligne]
  pt: [portfólio online]
  it: [portfolio online]

username:
  rule: supersede
  en: [login, handle, preferred username, user handle, login id, account username]
  es: [nombre de usuario]
  de: [Benutzername, Nutzername]
  fr: [nom d'utilisateur, identifiant, pseudo]
  pt: [nome de usuário, nome de utilizador]
  it: [nome utente]

linkedin:
  rule: supersede
  type: url
  en: [linkedin url, linkedin profile, linkedin profile url, linkedin page, linkedin account, linkedin handle,
    linkedin id, linkedin username, linkedin address]
  es: [perfil de LinkedIn]
  de: [LinkedIn-Profil]
  fr: [profil LinkedIn]
  pt: [perfil do LinkedIn]
  it: [profilo LinkedIn]

github_username:
  rule: supersede
  en: [github, github handle, github account, github login, github user, github profile, gh username,
    github id, who I am on github, github name, gh handle, gh user, gh login, github user id]
  es: [usuario de GitHub]
  de: [GitHub-Benutzername]
  fr: [identifiant GitHub]
  pt: [usuário do GitHub]
  it: [utente GitHub]

twitter_handle:
  rule: supersede
  en: [twitter, twitter username, twitter account, x handle, x username, twitter profile, twitter id,
    x account, who I am on twitter]
  es: [usuario de Twitter]
  de: [Twitter-Name]
  fr: [compte Twitter]
  pt: [usuário do Twitter]
  it: [account Twitter]

instagram_handle:
  rule: supersede
  en: [instagram, instagram username, instagram account, insta, ig handle, insta handle, instagram profile,
    instagram id, ig username, ig account, insta username, insta account, who I am on instagram]
  es: [usuario de Instagram]
  de: [Instagram-Name]
  fr: [compte Instagram]
  pt: [usuário do Instagram]
  it: [account Instagram]

facebook_profile:
  rule: supersede
  en: [facebook, facebook url, facebook account, facebook username]
  es: [perfil de Facebook]
  de: [Facebook-Profil]
  fr: [profil Facebook]
  pt: [perfil do Facebook]
  it: [profilo Facebook]

discord_username:
  rule: supersede
  en: [discord, discord handle, discord tag, discord name]
  es: [usuario de Discord]
  de: [Discord-Name]
  fr: [pseudo Discord]
  pt: [usuário do Discord]
  it: [nome Discord]

telegram_username:
  rule: supersede
  en: [telegram, telegram handle]
  es: [usuario de Telegram]
  de: [Telegram-Name]
  fr: [pseudo Telegram]
  pt: [usuário do Telegram]
  it: [nome Telegram]

slack_handle:
  rule: supersede
  en: [slack username, slack name]
  es: [usuario de Slack]
  de: [Slack-Name]
  fr: [pseudo Slack]
  pt: [usuário do Slack]
  it: [nome Slack]

social_media:
  rule: coexist
  en: [social media accounts, social media profiles, social media handles, socials, social links,
    social profiles, social networks, profile url, social media links]
  es: [redes sociales]
  de: [soziale Medien, soziale Netzwerke]
  fr: [réseaux sociaux]
  pt: [redes sociais]
  it: [profili social]

emergency_contact:
  rule: coexist
  fades: false
  en: [ICE contact, emergency contact person, who to call in an emergency, who to contact in an emergency,
    in case of emergency, person to call in an emergency, who to call in case of emergency,
    who to contact in case of emergency, person to contact in emergencies, who to notify in an emergency,
    person to notify in an emergency, who to call if something happens, emergency person,
    who should be called in an emergency, ice person, who to call if I get hurt, who to ring in an emergency,
    who to phone in an emergency, contact in case of emergency, person to contact in case of emergency,
    emergency point of contact, who to reach in an emergency, who to call if something happens to me]
  es: [contacto de emergencia]
  de: [Notfallkontakt]
  fr: [contact d'urgence, personne à prévenir, contact en cas d'urgence]
  pt: [contato de emergência, contacto de emergência]
  it: [contatto di emergenza]

emergency_contact_phone:
  rule: coexist
  type: phone
  fades: false
  en: [emergency contact number, emergency phone]
  es: [teléfono de emergencia]
  de: [Notfallnummer]
  fr: [téléphone d'urgence]
  pt: [telefone de emergência]
  it: [telefono di emergenza]

next_of_kin:
  rule: supersede
  fades: false
  en: [closest relative, nearest relative]
  es: [pariente más cercano]
  de: [nächster Angehöriger]
  fr: [plus proche parent]
  pt: [parente mais próximo]
  it: [parente più prossimo]

contact_method:
  rule: supersede
  en: [preferred contact method, contact preference, preferred contact channel,
    preferred communication channel, preferred communication method, best way to reach me,
    best way to contact me, how to contact me, how to reach me, how I prefer to be contacted,
    how I like to be contacted, preferred way of contact, communication channel, preferred channel,
    preferred contact method code, contact channel, contact mode, way to contact me, way to reach me,
    how best to reach me, how best to contact me, how to get in touch with me, how I want to be contacted,
    how I prefer to be reached, how I like to be reached, preferred means of contact, communication method,
    best contact method, contact via]
  es: [método de contacto preferido, forma de contacto]
  de: [bevorzugter Kontaktweg, Kontaktweg]
  fr: [moyen de contact préféré, mode de contact]
  pt: [forma de contato preferida]
  it: [metodo di contatto preferito]

contact_time:
  rule: supersede
  en: [best time to call, best time to reach me, best time to contact, preferred contact time,
    when to call me, preferred call time]
  es: [mejor hora para llamar]
  de: [Erreichbarkeit]
  fr: [meilleur moment pour appeler]
  pt: [melhor horário para contato]
  it: [orario di contatto]

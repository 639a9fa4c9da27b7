# Devices, software and programming.

phone_model:
  rule: supersede
  en: [smartphone, smartphone model, mobile model, phone type, mobile device, handset, phone device,
    type of phone I have, phone I carry, kind of phone, mobile handset, phone make and model, smartphone type,
    mobile type, phone handset, phone device model, mobile device model, handset model, phone hardware,
    phone brand and model]
  es: [modelo de teléfono, modelo de móvil, modelo de celular]
  de: [Handymodell, Smartphone-Modell]
  fr: [modèle de téléphone]
  pt: [modelo do celular, modelo do telemóvel]
  it: [modello di telefono, modello di cellulare]

phone_carrier:
  rule: supersede
  en: [mobile carrier, mobile network, mobile operator, wireless carrier, carrier, phone company,
    mobile network operator, cell service provider, phone network, network operator, phone provider,
    mobile provider, cell carrier, cell network, cellular network, wireless provider, telecom provider,
    mobile company, who provides my phone service, who my phone plan is with, mobile service,
    wireless operator, telco, network carrier, network provider, mobile network provider, sim provider,
    phone operator, telecom operator, who my mobile is with]
  es: [operador móvil, compañía telefónica]
  de: [Mobilfunkanbieter, Handyanbieter]
  fr: [opérateur mobile, opérateur téléphonique]
  pt: [operadora, operadora de celular]
  it: [operatore telefonico, operatore mobile]

phone_plan:
  rule: supersede
  en: [mobile plan, data plan, phone contract]
  es: [tarifa móvil]
  de: [Handytarif, Handyvertrag]
  fr: [forfait mobile]
  pt: [plano de celular]
  it: [piano tariffario]

laptop:
  rule: supersede
  en: [laptop model, laptop type, notebook model, laptop make and model, laptop I work on, portable computer,
    laptop make, laptop device]
  es: [portátil, modelo de portátil]
  de: [Laptop-Modell]
  fr: [ordinateur portable]
  pt: [modelo do notebook]
  it: [portatile]

computer:
  rule: supersede
  en: [computer model, desktop computer]
  es: [ordenador, computadora]
  de: [Rechner]
  fr: [ordinateur]
  pt: [computador]
  it: [il mio computer]

tablet:
  rule: supersede
  en: [tablet model, tablet I use, tablet I have, tablet I own]
  es: [tableta]
  de: [Tablet-Modell]
  fr: [tablette]
  pt: [modelo do tablet]
  it: [modello di tablet]

smartwatch:
  rule: supersede
  en: [fitness tracker, wearable, smartwatch model]
  es: [reloj inteligente]
  de: [Fitnessuhr]
  fr: [montre connectée]
  pt: [relógio inteligente]
  it: [orologio smart]

headphones:
  rule: supersede
  en: [earbuds, headphone model]
  es: [auriculares]
  de: [Kopfhörer]
  fr: [écouteurs]
  pt: [fones de ouvido]
  it: [cuffie]

camera:
  rule: supersede
  en: [camera model, camera body, camera I shoot with]
  es: [cámara]
  de: [Kamera]
  fr: [appareil photo]
  pt: [máquina fotográfica]
  it: [fotocamera]

tv_model:
  rule: supersede
  en: [tv, tv set]
  es: [televisor]
  de: [Fernseher]
  fr: [téléviseur]
  pt: [modelo da TV]
  it: [televisore]

printer:
  rule: supersede
  en: [printer model]
  es: [impresora]
  de: [Drucker]
  fr: [imprimante]
  pt: [impressora]
  it: [stampante]

game_console:
  rule: coexist
  en: [gaming console, console, gaming platform, gaming system, video game console]
  es: [consola, videoconsola]
  de: [Spielkonsole]
  fr: [console de jeux]
  pt: [console de videogame]
  it: [console di gioco]

gamertag:
  rule: supersede
  en: [gamer tag, gaming username, gaming handle, in game name]
  es: [nombre de jugador]
  de: [Spielername]
  fr: [pseudo de jeu]
  pt: [nome de jogador]
  it: [nome giocatore]

device:
  rule: coexist
  en: [gadgets, devices owned, electronics]
  es: [dispositivos]
  de: [Geräte]
  fr: [appareils]
  pt: [aparelhos]
  it: [dispositivi]

smart_home:
  rule: coexist
  en: [smart home devices, smart home system, home automation, smart home platform]
  es: [domótica]
  de: [Hausautomation]
  fr: [domotique]
  pt: [casa inteligente]
  it: [casa domotica]

operating_system:
  rule: supersede
  en: [OS, preferred operating system, computer os, desktop os, os I run, computer operating system,
    what my computer runs, os name, os type, os platform, platform os, computer platform, desktop platform,
    what system my computer runs, system my computer runs on, os family, operating sys, op system,
    computer system software]
  es: [sistema operativo]
  de: [Betriebssystem]
  fr: [système d'exploitation]
  pt: [sistema operacional]
  it: [sistema operativo]

linux_distribution:
  rule: supersede
  en: [distro, linux distro, preferred distro]
  es: [distribución de Linux]
  de: [Linux-Distribution]
  fr: [distribution Linux]
  pt: [distribuição Linux]
  it: [distribuzione Linux]

browser:
  rule: supersede
  en: [web browser, preferred browser, internet browser, preferred web browser, browser I browse with,
    what I browse the web with, what I use to browse the web, web navigator, browser app,
    what I surf the web with]
  es: [navegador, navegador web]
  de: [Webbrowser]
  fr: [navigateur]
  pt: [navegador de internet]
  it: [browser web]

search_engine:
  rule: supersede
  en: [preferred search engine]
  es: [buscador, motor de búsqueda]
  de: [Suchmaschine]
  fr: [moteur de recherche]
  pt: [mecanismo de busca]
  it: [motore di ricerca]

email_client:
  rule: supersede
  en: [preferred email client, email program]
  es: [cliente de correo]
  de: [E-Mail-Programm]
  fr: [client de messagerie]
  pt: [cliente de e-mail]
  it: [client di posta]

calendar_app:
  rule: supersede
  en: [calendar, calendar tool, preferred calendar, preferred calendar app]
  es: [aplicación de calendario]
  de: [Kalender-App]
  fr: [application d'agenda]
  pt: [aplicativo de calendário]
  it: [app calendario]

notes_app:
  rule: supersede
  en: [note taking app, note taking tool, preferred notes app, where I take notes, preferred note taking app]
  es: [aplicación de notas]
  de: [Notiz-App]
  fr: [application de notes]
  pt: [aplicativo de notas]
  it: [app per le note]

task_manager:
  rule: supersede
  en: [todo app, to do list app, task app, task management tool]
  es: [gestor de tareas]
  de: [Aufgaben-App]
  fr: [gestionnaire de tâches]
  pt: [gerenciador de tarefas]
  it: [gestore di attività]

messaging_app:
  rule: supersede
  en: [chat app, preferred messaging app, messenger, preferred messenger]
  es: [aplicación de mensajería]
  de: [Messenger-App]
  fr: [application de messagerie]
  pt: [aplicativo de mensagens]
  it: [app di messaggistica]

video_call_app:
  rule: supersede
  en: [video conferencing tool, preferred meeting platform, meeting platform, video conferencing app,
    video call platform]
  es: [aplicación de videollamadas]
  de: [Videokonferenz-Tool]
  fr: [outil de visioconférence]
  pt: [aplicativo de videochamada]
  it: [app per videochiamate]

password_manager:
  rule: supersede
  en: [password vault, preferred password manager]
  es: [gestor de contraseñas]
  de: [Passwortmanager]
  fr: [gestionnaire de mots de passe]
  pt: [gerenciador de senhas]
  it: [gestore di password]

cloud_storage:
  rule: supersede
  en: [cloud storage provider, cloud drive, cloud storage service]
  es: [almacenamiento en la nube]
  de: [Cloudspeicher]
  fr: [stockage en ligne]
  pt: [armazenamento em nuvem]
  it: [archiviazione cloud]

music_service:
  rule: supersede
  en: [music streaming service, music app, music platform, preferred music service, music streaming app,
    where I stream music, where I listen to music, what I stream music on, music provider,
    music streaming platform, music streaming provider, music player app]
  es: [servicio de música]
  de: [Musikdienst]
  fr: [service de musique]
  pt: [serviço de música]
  it: [servizio musicale]

streaming_service:
  rule: coexist
  en: [streaming subscriptions, streaming platforms, video streaming service, streaming apps]
  es: [plataformas de streaming]
  de: [Streamingdienste]
  fr: [plateformes de streaming]
  pt: [serviços de streaming]
  it: [servizi di streaming]

code_editor:
  rule: supersede
  en: [editor, IDE, text editor, preferred editor, preferred IDE, preferred code editor,
    preferred text editor, editor I code in, integrated development environment, editor for programming,
    what I write code in, what I write code with, where I write code, source code editor, editor I program in,
    core editor, code ide, programming ide, what I use to write code, editor or ide, ide or editor]
  es: [editor de código, editor de texto]
  de: [Code-Editor, Texteditor, Entwicklungsumgebung]
  fr: [éditeur de code, éditeur de texte]
  pt: [editor de código]
  it: [editor di codice, editor di testo]

programming_language:
  rule: coexist
  en: [coding languages, programming languages I know, languages I code in, languages I program in,
    what I code in, programming languages known]
  es: [lenguajes de programación]
  de: [Programmiersprachen]
  fr: [langages de programmation]
  pt: [linguagens de programação]
  it: [linguaggi di programmazione]

favorite_programming_language:
  rule: supersede
  en: [preferred coding language, primary programming language, favorite language to code in,
    preferred code language, language I like to code in, language I prefer to code in,
    language I code in most, programming language I use most, language I most like to code in,
    language I like to program in, language I prefer to program in, language I enjoy coding in most,
    top programming language, favorite dev language, favorite language for coding,
    favorite language to program in, language I love coding in, language I like coding in best]
  es: [lenguaje de programación favorito]
  de: [Lieblingsprogrammiersprache]
  fr: [langage de programmation préféré]
  pt: [linguagem de programação favorita]
  it: [linguaggio di programmazione preferito]

tech_stack:
  rule: coexist
  en: [technology stack, stack, technologies, technologies used, dev stack, preferred stack]
  es: [stack tecnológico]
  de: [Technologie-Stack]
  fr: [pile technologique]
  pt: [pilha de tecnologias]
  it: [stack tecnologico]

framework:
  rule: coexist
  en: [preferred frameworks, frameworks used, web framework]
  es: [marcos de trabajo]
  de: [bevorzugtes Framework]
  fr: [framework préféré]
  pt: [framework favorito]
  it: [framework preferito]

database:
  rule: coexist
  en: [preferred database, database system, database engine]
  es: [base de datos]
  de: [Datenbank]
  fr: [base de données]
  pt: [banco de dados]
  it: [base di dati]

cloud_provider:
  rule: coexist
  en: [cloud platform, preferred cloud provider, preferred cloud]
  es: [proveedor de nube]
  de: [Cloud-Anbieter]
  fr: [fournisseur cloud]
  pt: [provedor de nuvem]
  it: [fornitore cloud]

shell:
  rule: supersede
  en: [preferred shell, terminal shell, login shell, command shell]
  es: [intérprete de comandos]
  de: [Kommandozeile]
  fr: [interpréteur de commandes]
  pt: [interpretador de comandos]
  it: [shell dei comandi]

terminal:
  rule: supersede
  en: [terminal emulator, preferred terminal, terminal app]
  es: [emulador de terminal]
  de: [Terminalemulator]
  fr: [émulateur de terminal]
  pt: [emulador de terminal]
  it: [emulatore di terminale]

package_manager:
  rule: supersede
  en: [preferred package manager]
  es: [gestor de paquetes]
  de: [Paketmanager]
  fr: [gestionnaire de paquets]
  pt: [gerenciador de pacotes]
  it: [gestore di pacchetti]

test_framework:
  rule: supersede
  en: [testing framework, preferred test framework, preferred testing framework, test runner]
  es: [framework de pruebas]
  de: [Testframework]
  fr: [framework de test]
  pt: [framework de testes]
  it: [framework di test]

coding_style:
  rule: coexist
  en: [code style, code style preferences, coding conventions, coding preferences, coding standards,
    preferred coding style]
  es: [estilo de código]
  de: [Programmierstil]
  fr: [style de code]
  pt: [estilo de código]
  it: [stile di codice]

indentation:
  rule: supersede
  en: [tabs or spaces, tabs vs spaces, indent style, indentation style, indentation preference]
  es: [sangría, indentación]
  de: [Einrückung]
  fr: [style d'indentation]
  pt: [indentação]
  it: [indentazione]

keyboard_layout:
  rule: supersede
  en: [preferred keyboard layout, key layout, kb layout, kbd layout, keymap, keyboard map,
    keyboard arrangement, keyboard language layout, xkb layout]
  es: [distribución del teclado]
  de: [Tastaturlayout, Tastaturbelegung]
  fr: [disposition du clavier]
  pt: [layout do teclado]
  it: [layout della tastiera]

technical_level:
  rule: supersede
  en: [technical proficiency, technical expertise level, tech savviness, technical skill level]
  es: [nivel técnico]
  de: [technisches Niveau]
  fr: [niveau technique]
  pt: [nível técnico]
  it: [livello tecnico]

software_tool:
  rule: coexist
  en: [tools, tools I use, software I use, preferred tools, tools used]
  es: [herramientas]
  de: [Werkzeuge]
  fr: [outils]
  pt: [ferramentas]
  it: [strumenti software]

ip_address:
  rule: supersede
  type: exact
  en: [ip]
  es: [dirección IP]
  de: [IP-Adresse]
  fr: [adresse IP]
  pt: [endereço IP]
  it: [indirizzo IP]

# What a task needs to know. docs/prompt.md explains how these are used.
#
#   cues      words that put a message, or a memory, on the topic
#   hints     words that do so only in company, since they have other uses
#   signs     words that make a memory vital to the topic, whatever its key
#   needs     concepts that every task on the topic needs
#   helps     concepts that may help
#   roles     people whom such a task may have to reach
#   places    saved places that it needs, by name
#   also      topics that come with it
#   shared    true if what the family needs counts as well
#   tastes    true if a liking of no known topic may bear on it
#   like      requests on the topic, by which one with none of its words is recognised
#
# Words are singular, `_` joins a phrase, and `+` adds a verb's other forms.
# Raise VERSION in memory/search/marks.py after a change to cues or signs.

food:
  shared: true
  cues: >-
    food eat+ ate meal dinner supper lunch breakfast brunch snack cook+ bake+ recipe dish cuisine menu hungry starving
    peckish takeout takeaway take_out restaurant cafe bistro diner eatery dine+ dining grocery supermarket ingredient
    dessert pudding cake cookie biscuit pie pastry bread sandwich salad soup stew curry pasta pizza noodle rice burger
    taco burrito sushi ramen steak barbecue bbq grill+ roast+ fry+ smoothie picnic potluck buffet catering caterer feast
    appetizer appetiser starter leftover lunchbox packed_lunch meat chicken beef pork lamb bacon sausage ham fish
    seafood shellfish shrimp prawn salmon tuna crab lobster oyster mussel egg cheese milk butter yogurt yoghurt cream
    chocolate candy sweets nut peanut almond walnut cashew hazelnut pistachio pecan sesame soy tofu wheat flour fruit
    vegetable veg veggie mushroom onion garlic tomato potato bean lentil coriander cilantro olive avocado banana
    strawberry mango pineapple citrus spicy spice herb sauce hummus pesto satay tapas dumpling casserole lasagna lasagne
    risotto paella omelette pancake muffin brownie cereal granola oatmeal porridge pad_thai dim_sum kebab falafel
    ice_cream nutrition nutritious calorie protein carb diet dietary culinary tasty delicious bakery deli oven
    air_fryer slow_cooker stir_fry doordash deliveroo uber_eats grubhub table_for for_tea nibbles canape meal_prep
    essen kochen rezept abendessen backen cena comida receta cocinar almuerzo dîner recette repas cuisiner jantar
    receita ricetta pranzo cucinare
  hints: fridge freezer pantry kitchen taste flavor flavour treat feed+ order+ reservation serve+ party host+ shopping_list
  signs: >-
    allergy allergic anaphylaxis anaphylactic intolerance intolerant celiac coeliac gluten lactose dairy vegan
    vegetarian pescatarian halal kosher keto paleo fodmap sodium diabetes diabetic prediabetes prediabetic gout ibs
    reflux cholesterol fasting plant_based picky_eater pregnant grapefruit crohn trigger
  needs: allergy food_allergy food_intolerance diet dietary_restriction disliked_food spice_tolerance pregnancy_status
  helps: >-
    favorite_food liked_food favorite_cuisine comfort_food calorie_goal protein_goal household_size pizza_order
    breakfast medical_condition religion
  like:
    - what should we eat tonight
    - give me a recipe for something quick
    - order us something for dinner
    - which local dishes should I try
    - plan our meals for the week

cooking:
  also: food
  cues: cook+ bake+ recipe oven roast+ grill+ fry+ ingredient meal_prep meal_plan air_fryer slow_cooker stove hob grocery
  hints: kitchen make+ batch shopping_list
  signs: fahrenheit celsius metric imperial induction microwave instant_pot
  needs: cooking_skill kitchen_equipment
  helps: units temperature_unit weight_unit signature_dish supermarket grocery_budget grocery_day

eating_out:
  also: food
  cues: restaurant takeout takeaway bistro diner eatery dine+ dining table_for book_a_table eat_out date_night
  hints: reservation delivery deliver+ order+
  needs: favorite_restaurant favorite_cuisine accessibility_need
  helps: city address neighborhood budget favorite_cafe
  places: home

drink:
  cues: >-
    drink+ wine beer cocktail mocktail whisky whiskey gin vodka rum champagne prosecco cider booze alcohol pub brewery
    winery happy_hour the_bar nightcap pint liquor tequila sake bubbly
  hints: bar bottle toast night_out celebrate+ pairing
  signs: sober sobriety stopped_drinking quit_drinking teetotal teetotaler alcoholic pregnant
  needs: alcohol_use pregnancy_status
  helps: favorite_drink favorite_wine favorite_beer favorite_cocktail favorite_bar allergy medication
  like: [which wine goes with this, pick somewhere for drinks]

coffee:
  cues: coffee espresso latte cappuccino americano flat_white cortado tea chai matcha decaf caffeine starbucks barista my_usual
  hints: cafe drink
  signs: usual_order my_usual
  needs: order coffee_order milk_preference favorite_tea
  helps: favorite_cafe favorite_drink food_intolerance

health:
  cues: >-
    health medical doctor gp nurse hospital clinic urgent_care symptom sick ill illness unwell pain painful ache aching
    hurt+ sore headache migraine fever cough+ flu nausea nauseous dizzy dizziness vomit+ rash itch+ itchy swollen swelling
    infection bleed+ injury injured sprain+ sprained cramp heartburn diarrhea constipation insomnia fatigue toothache
    backache hay_fever sinus throat stomach blood_pressure blood_test bloodwork surgery operation scan mri x_ray
    diagnosis diagnose+ vaccine vaccination jab checkup check_up physio therapy allergy allergic asthma diabetes
    arthritis eczema epilepsy thyroid heart pacemaker cancer anaesthetic anesthesia wheezy breathless wellness
    a_cold uti lightheaded palpitation wound stitches paramedic ambulance donate_blood
    arzt schmerzen krank médico dolor médecin douleur
  hints: burn+ cold tired exhausted chest knee shoulder ankle wrist hip neck skin blood safe dentist condition treatment
  signs: allergy allergic pregnant diagnosed chronic condition blood_thinner
  needs: allergy drug_allergy medication medical_condition pregnancy_status medical_device
  helps: >-
    medical_history medication_dosage supplement symptom injury surgery disability mental_health doctor
    health_insurance blood_type family_medical_history blood_pressure age
  roles: doctor pediatrician
  like:
    - I feel awful, what can I take for it
    - my back has been killing me since this morning
    - should I see someone about this lump
    - fill in the patient intake form

medicine:
  also: health
  cues: >-
    medication medicine med meds pill tablet dose dosage prescription prescribe+ refill pharmacy pharmacist chemist
    drug antibiotic painkiller ibuprofen advil aspirin paracetamol acetaminophen tylenol naproxen aleve codeine
    penicillin amoxicillin antihistamine decongestant inhaler insulin epipen supplement vitamin melatonin mg mcg
    over_the_counter side_effect
  hints: take+ repeat interaction
  needs: medication medication_dosage medication_schedule drug_allergy pharmacy supplement
  roles: pharmacy doctor
  places: pharmacy

teeth:
  cues: dentist dental tooth teeth toothache filling molar gum braces orthodontist hygienist
  needs: dentist dental_insurance
  roles: dentist

mind:
  cues: >-
    anxious anxiety stress+ stressed depressed depression panic overwhelmed lonely burnout burnt_out therapist
    counsellor counselor meditate+ meditation mindfulness grief grieving unwind relax+ relaxation cheer_me_up adhd
  hints: sad upset worried calm mood feeling
  needs: mental_health
  helps: therapist meditation_practice stress_level hobby tone
  roles: therapist
  like: [I can't stop worrying and need to calm down]

sleep:
  cues: sleep+ slept insomnia bedtime nap wake_up wake_me alarm mattress jet_lag
  hints: bed tired awake
  needs: wake_up_time bedtime sleep_schedule alarm_time
  helps: sleep_duration chronotype evening_routine morning_routine work_hours

fitness:
  cues: >-
    workout exercise+ fitness gym running jog+ marathon 5k 10k triathlon cardio weightlifting lifting strength
    muscle yoga pilates stretch+ squat deadlift swim+ cycling hiit crossfit training_plan training_session leg_day
    lose_weight weight_loss get_fit in_shape stay_active treadmill dumbbell kettlebell race warm_up abs
  hints: work_out run train+ training weight active routine walk+ pace session
  signs: injury injured sprain sprained torn bad_knee bad_back knee tendonitis sciatica asthma arthritis hernia fasciitis pregnant
  needs: injury fitness_goal fitness_level exercise_routine disability medical_condition
  helps: >-
    workout_schedule workout_time workout_frequency favorite_workout activity_level sport gym running_pace
    personal_best goal_weight weight health_goal personal_trainer step_goal surgery
  places: gym
  like: [put together a training plan for me, how can I get fitter, give me a short routine for my legs]

sport:
  cues: >-
    sport sporting football soccer basketball baseball hockey tennis golf rugby cricket volleyball boxing racing
    athlete athletic league playoff stadium fixture my_team skiing surfing climbing martial_art kickoff
  hints: match game score team play+ win+ won season
  needs: favorite_sports_team favorite_football_team favorite_sport
  helps: sport favorite_athlete
  like: [did we win the match last night]

travel:
  cues: >-
    travel+ trip vacation holiday getaway itinerary abroad overseas passport visa sightseeing tourist tour
    destination suitcase luggage packing_list weekend_away city_break cruise backpacking honeymoon excursion
    attraction layover road_trip reise urlaub viaje vacaciones voyage vacances viagem viaggio
  hints: visit+ pack+ away explore+ stay+
  signs: carsick seasick airsick motion_sickness travel_sick wheelchair mobility stairs heights
  needs: travel_style travel_budget accessibility_need passport_expiry visa_status next_trip
  helps: >-
    passport_country nationality travel_companion travel_insurance home_airport preferred_transport dream_destination
    favorite_destination loyalty_program disability fear city medication pet_sitter
  like: [plan a few days away for us, what should I see while I am in Lisbon, what do I need to pack]

flight:
  also: travel
  cues: flight fly+ flew plane airline airport airfare boarding aisle window_seat red_eye legroom air_miles
  hints: seat ticket
  needs: home_airport preferred_airline seat_preference cabin_class frequent_flyer_number flight_meal passport_expiry
  helps: known_traveler_number passport_number name legal_name loyalty_program
  like: [get me on a plane to Madrid]

hotel:
  also: travel
  cues: hotel motel hostel airbnb accommodation lodging resort guesthouse guest_house inn b&b b_and_b bed_and_breakfast place_to_stay somewhere_to_stay where_to_stay
  hints: room cabin suite pillow
  needs: preferred_hotel hotel_room_preference accommodation_type accessibility_need
  helps: loyalty_program allergy
  like: [find us somewhere to stay for two nights]

transport:
  cues: >-
    taxi cab uber lyft rideshare ride_sharing ride_home lift_home directions route commute+ traffic bus subway metro tram
    ferry transit transport transportation navigate+ get_to get_there get_home get_around getting_around get_me_to
    take_me head_home way_home how_far should_i_leave need_to_leave time_to_leave pick_me_up by_train the_train a_train eta
  hints: train ride drive+ leave+ station walk+ park+ bike cycle+
  signs: carsick motion_sickness wheelchair no_car cannot_drive doesn't_drive don't_drive not_drive can't_drive railcard bus_pass mobility
  needs: address commute_mode preferred_transport accessibility_need
  helps: work_address work_location work_hours commute_time nearest_station transit_card car city bike parking_spot
  places: home work
  like: [get me a ride home, how do I get there from here, when must I set off to be on time]

nearby:
  cues: >-
    near_me nearby nearest closest near_here around_here near_home close_to_home local weather forecast rain+ snow+
    umbrella in_town my_area walking_distance open_late sunset sunrise pollen
  hints: around storm outside find_a find_me
  needs: city location
  helps: address neighborhood temperature_unit
  places: home
  like: [is there one close to where I live, will it be cold outside tomorrow]

delivery:
  cues: deliver+ delivery ship+ shipping parcel package courier postage to_my_place to_the_house sent_to return_address
  hints: order+ mail post
  needs: address shipping_address mailing_address
  helps: postal_code door_code payment_method
  places: home

car:
  cues: >-
    car vehicle truck suv sedan minivan van motorcycle motorbike tire tyre brake wiper windshield windscreen mechanic
    oil_change mot petrol gasoline diesel ev dealership mileage transmission parking license_plate number_plate
    roadside tow+ breakdown automotive check_engine
  hints: drive+ drove engine garage fuel gas battery service+ charge+ registration
  needs: car car_make
  helps: >-
    car_year fuel_type tire_size tire_pressure license_plate car_mileage car_insurance mechanic car_service_date
    parking_spot motorcycle driver_license_expiry
  roles: mechanic
  like: [the engine light came on, which car should I buy]

bike:
  cues: bike bicycle cycling ebike puncture inner_tube
  needs: bike

repairs:
  cues: >-
    leak+ leaking flood+ pipe plumber plumbing boiler furnace heating heater radiator thermostat faucet toilet drain sink
    fuse breaker electrician power_cut outage locked_out locksmith mould mold damp roof gutter dishwasher washing_machine
    dryer hot_water air_conditioning air_conditioner aircon ac gas_leak pilot_light handyman smoke_alarm shutoff shut_off stopcock valve landlord pest drip+ spare_key
  hints: broken broke repair+ fix+ water tap gas power door ceiling fridge lock
  signs: shutoff shut_off stopcock fuse_box breaker spare_key
  needs: landlord home_ownership spare_key_location
  helps: home_insurance address home_type electricity_provider door_code alarm_code
  roles: landlord plumber electrician
  like: [there is no heat in the flat, something in the house has stopped working, I can't get into my apartment]

household:
  cues: >-
    furniture sofa couch rug carpet curtain decor decorate+ decorating renovate+ renovation living_room bedroom bedding
    pillow duvet blanket lamp lighting appliance cookware wallpaper interior cleaning detergent laundry vacuum chore
    candle air_freshener shelf household mattress cabinet countertop
  hints: kitchen bathroom paint+ room chair desk table clean+ home apartment
  helps: home_type home_size home_ownership living_situation mattress_size allergy favorite_color laundry_day trash_day
  like: [help me furnish the spare room]

garden:
  shared: true
  cues: garden gardening houseplant plant+ flower bouquet lily tulip lawn seed compost balcony allotment yard weed+ prune+ florist
  signs: pollen hay_fever
  needs: houseplant
  helps: favorite_flower cat_name dog_name pet_type pet_name

housing:
  cues: >-
    rent lease mortgage tenancy landlord neighborhood neighbourhood relocate+ relocation suburb house_hunting real_estate
    place_to_live where_to_live move_to moving_to urban rural
  hints: apartment flat move+ live+ living city deposit
  needs: rent lease_end_date mortgage_payment rent_due_date
  helps: landlord address home_ownership home_type living_situation household_size
  roles: landlord

guests:
  cues: house_sitter housesitter house_sitting guest houseguest visitor staying_over coming_over coming_to_stay wifi wi_fi trash bins garbage recycling
  helps: wifi_name wifi_password door_code spare_key_location trash_day address

pets:
  shared: true
  cues: >-
    pet dog puppy pup cat kitten vet kennel cattery kibble leash litter flea groomer rabbit hamster parrot reptile aquarium
    breed+ husky labrador terrier retriever poodle spaniel collie beagle greyhound bulldog shepherd dachshund
    tortoise guinea_pig horse pony animal
  hints: walk+ treat chew+ bird fish
  needs: pet_name dog_name cat_name pet_type
  helps: pet_breed dog_breed cat_breed vet pet_food dog_food cat_food pet_insurance pet_sitter dog_walker
  roles: vet dog_walker pet_sitter
  like: [she keeps scratching and won't touch her food bowl, which pet would suit me]

children:
  shared: true
  cues: >-
    babysit+ babysitter sitter nanny childcare daycare nursery preschool kindergarten playdate sleepover school_run
    pickup pick_up_time drop_off homework teacher permission_slip field_trip school_trip summer_camp parenting
    bedtime_story toddler absence_note watches_the_kids watch_the_kids looks_after_the_kids kita crèche creche
  hints: school kid child camp watch+
  signs: allergy allergic terrified afraid scared
  needs: child_name son_name daughter_name daycare babysitter
  helps: children_ages number_of_children baby_due_date school primary_school
  roles: babysitter teacher

gifts:
  cues: gift a_present presents birthday_present christmas_present wishlist stocking_stuffer secret_santa regalo geschenk cadeau
  hints: birthday anniversary christmas present surprise+ something_for her_something him_something wedding buy+ order+ flowers
  signs: gift wishlist eyeing hinting admired admiring been_wanting been_after has_her_eye has_his_eye
  needs: gift_idea
  helps: wishlist hobby interest likes dislikes favorite_flower favorite_color birthday wedding_anniversary clothing_size
  like: [what should I get her for her birthday, what shall I get him, I want to thank him with something nice]

clothes:
  cues: >-
    clothes clothing outfit wear+ wardrobe fashion fashionable dress shirt blouse trousers pants jeans jacket coat suit
    sweater jumper hoodie skirt sock scarf glove hat bra leggings swimsuit apparel fabric wool leather jewelry jewellery
    necklace earring bracelet handbag attire
  hints: style stylish size ring fit
  signs: wool nickel latex
  needs: clothing_size shirt_size pants_size dress_size jacket_size fashion_style
  helps: favorite_brand favorite_color waist_size inseam bra_size ring_size hat_size glove_size height
  like: [what should I wear to the wedding]

shoes:
  cues: shoe boot sneaker trainers sandal heels slipper footwear loafer cleat wellies feet foot insole
  needs: shoe_size
  helps: fashion_style favorite_brand

beauty:
  cues: >-
    skincare skin_care makeup cosmetic beauty moisturizer moisturiser sunscreen shampoo conditioner lotion serum cleanser
    lipstick lip_balm mascara perfume cologne fragrance deodorant soap haircut hair hairdresser barber salon manicure acne
    facial shave+ anti_aging
  hints: skin nail cream foundation trim scent
  signs: eczema rosacea psoriasis sensitive_skin fragrance
  needs: skin_type hair_type skincare_routine
  helps: hairdresser hairstyle perfume allergy
  roles: hairdresser

shopping:
  cues: buy+ purchase+ shop+ shopping amazon retailer
  hints: order+ brand store cheap deal new
  signs: boycott secondhand second_hand no_spend
  helps: favorite_store favorite_brand budget payment_method shipping_address

money:
  cues: >-
    money budget+ afford+ finance financial saving save_up invest+ investment pension retirement tax debt loan owe+ owed
    pay_off credit_card mastercard overdraft salary income paycheck payday bonus expense spend+ spent bank bill invoice
    earn+ splurge+ accountant etf 401k subscription
  hints: pay+ paid cost+ price cash raise stock fund cheap expensive card
  needs: budget monthly_budget financial_goal savings_goal debt risk_tolerance
  helps: >-
    salary income monthly_income payday savings student_loan investment rent mortgage_payment monthly_expenses bank
    currency hourly_rate subscription accountant retirement_account tax_filing_status credit_card
  like: [can I afford this, what should I do with some spare cash]

scheduling:
  cues: >-
    schedule+ reschedule+ appointment meeting calendar availability slot book_a book_me book_an book_my book_the book_us get_me_in
    booking find_a_time good_time what_time plan_my_day plan_my_week set_up_a_call am_i_free fit_in squeeze_in diary agenda
    pencil+ termin cita rendez_vous
  hints: book+ free busy available arrange+ plan+ time invite+ session catch_up
  signs: mondays tuesdays wednesdays thursdays fridays saturdays sundays weekdays weekends mornings afternoons evenings time_off day_off shift sabbath shabbat
  needs: availability work_hours work_days days_off meeting_time focus_time quiet_hours timezone
  helps: meeting_length remote_days workout_schedule lunch_time chronotype wake_up_time
  like: [find a time for us to meet next week, get me in with someone on Thursday, when could I fit that in]

writing:
  cues: >-
    draft+ email+ e_mail letter reply+ write_back write_to write_a_note write_a_message proofread+ reword+ caption
    sign_off signature newsletter thank_you_note cover_letter a_text a_message rsvp memo speech toast linkedin
  hints: write+ text+ message+ note post send+ card tell respond+ word+
  signs: exclamation emoji em_dash oxford_comma spelling sign_off signs_off signature
  needs: writing_style email_signature spelling_variant emoji_preference formality
  helps: custom_instruction preferred_name name citation_style
  like: [write a short note to say that I will be late, answer her politely for me]

work:
  cues: >-
    job career employer boss manager coworker colleague office workplace promotion resume cv interview client standup
    performance_review out_of_office sick_day day_off annual_leave pto payroll hr resign+ resignation at_work for_work
    to_work work_for tell_work call_in_sick shift professional profession linkedin bio
  hints: work+ company team project deadline presentation report business title role
  needs: employer job_title occupation
  helps: >-
    manager work_hours work_team department project work_address work_location work_email work_arrangement client
    responsibility career_goal skill vacation_days notice_period job_start_date employee_id
  roles: manager
  places: work
  like: [help me get ready for my review at work, update my professional profile]

coding:
  cues: >-
    code coding script programming debug+ refactor+ compile+ repo repository unit_test api sql regex python javascript
    typescript java rust golang bash docker kubernetes git frontend backend cli deploy+ boilerplate scaffold+
  hints: function program bug test app library framework database server terminal install+
  needs: programming_language favorite_programming_language coding_style indentation tech_stack
  helps: framework test_framework package_manager code_editor database cloud_provider shell operating_system technical_level
  like: [write a function that parses this file]

devices:
  cues: >-
    laptop computer pc smartphone iphone android ipad macbook headphones earbuds charger printer router gadget device
    smartwatch electronics technology tech bluetooth touchscreen keyboard webcam smart_home screenshot phone_case new_phone
    my_phone toner ink
  hints: phone tablet speaker monitor camera screen cable app software install+ battery internet wireless tv backup
  helps: >-
    phone_model laptop computer tablet operating_system headphones smartwatch printer camera tv_model device smart_home
    phone_carrier internet_provider browser technical_level
  like: [which charger do I need, how do I change that setting on my phone]

music:
  tastes: true
  cues: >-
    music song playlist album band singer concert gig spotify tune dance+ listen+ jazz rap hip_hop techno motown opera karaoke
    put_something_on stick_something_on play_something play_me vinyl musician soundtrack guitar piano choir metal reggae punk
  hints: play+ artist track sing+ festival put_on rock pop
  needs: music_taste favorite_band favorite_artist favorite_singer
  helps: favorite_song favorite_album music_service instrument
  like: [put on something upbeat, make me a mix for the drive]

podcasts:
  cues: podcast audiobook radio listen+
  needs: favorite_podcast
  helps: interest news_source

screen:
  tastes: true
  cues: >-
    movie film cinema tv television netflix series sitcom documentary binge+ episode anime to_watch watch_tonight
    horror thriller comedy sci_fi science_fiction superhero romcom rom_com tv_show streaming subtitle spoiler
  hints: watch+ show stream+ drama season
  needs: movie_genre favorite_movie favorite_tv_show currently_watching
  helps: streaming_service favorite_actor favorite_director favorite_anime
  like: [what should we watch tonight, pick something for us to put on this evening]

books:
  tastes: true
  cues: books novel author fiction nonfiction memoir biography kindle audiobook book_club to_read good_read next_read literature poetry paperback new_book good_book
  hints: book read+ story library
  signs: large_print i_read
  needs: book_genre favorite_author favorite_book currently_reading
  helps: reading_list
  like: [what should I read next]

games:
  cues: games gaming video_game board_game game_night rpg xbox playstation nintendo multiplayer tabletop puzzle
  hints: game play+ console steam switch
  needs: game_console favorite_game favorite_video_game favorite_board_game
  like: [what should I play next]

leisure:
  shared: true
  cues: >-
    hobby activity bored things_to_do something_to_do something_fun day_out outing day_trip free_time spare_time pastime
    weekend_plan date_idea museum hike+ camping outdoor outdoors adventure zoo theme_park amusement_park beach night_out
    for_fun craft nature
  hints: fun weekend plan+ event idea park
  signs: terrified afraid scared phobia fear wheelchair claustrophobic vertigo
  needs: hobby interest accessibility_need fear
  helps: likes dislikes sport injury disability city bucket_list volunteering membership
  like: [what could we do this weekend, I have a free afternoon and no plans]

learning:
  cues: >-
    learn+ study+ course exam revise+ revision tutor tutorial lesson lecture textbook thesis dissertation homework
    assignment flashcard citation cite+ bibliography reference_list quiz_me semester curriculum certificate certification educational education university college
    classroom teach+ module
  hints: class resource practice+ practise+ school essay skill
  needs: learning_style learning_goal course language_learning
  helps: major university thesis_topic degree academic_advisor expertise_level goal citation_style
  like: [what is the best way to get started with statistics, help me prepare for the test]

forms:
  cues: fill_in fill_out application_form the_form a_form this_form paperwork sign_me_up register+ enrol+ enroll+ my_details
  hints: form application apply+ renew+
  needs: name legal_name address birthday phone email
  helps: emergency_contact nationality postal_code employer
  places: home

emergency:
  cues: emergency next_of_kin accident
  needs: emergency_contact emergency_contact_phone next_of_kin
  helps: blood_type allergy medication address

errands:
  cues: todo to_do errand my_list task_list need_to_do have_to_do left_to_do get_done outstanding on_my_plate forgetting chore reminder
  signs: todo to_do errand reminder my_list i_must need_to have_to let_me_forget remind_me gotta
  like: [what do I still have to get done]

goals:
  cues: goal resolution ambition working_toward working_towards aim target on_track
  signs: goal

faith:
  cues: church mosque synagogue temple pray+ prayer ramadan lent sabbath shabbat worship religious faith
  needs: religion

birthday: {rule: immutable, type: date, en: [dob, date of birth, birthdate, when was I born]}
city: {rule: supersede, en: [current city, where do I live]}
address: {rule: supersede, en: [home address]}
employer: {rule: supersede, en: [company, who do I work for]}
email: {rule: coexist, type: email, en: [email address]}
allergy: {rule: coexist, fades: false, en: [allergies]}
hobby: {rule: coexist, en: [hobbies]}

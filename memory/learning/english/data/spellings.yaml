# The standard words for what people type in a hurry.
i am: im, iam
i have: ive
do not: dont, don't, dnt
does not: doesnt
did not: didnt
can not: cant, can't, cannot
will not: wont, won't
is not: isnt
are not: arent
was not: wasnt
am not: aint, ain't
have not: havent
has not: hasnt
would not: wouldnt
could not: couldnt
should not: shouldnt
you are: youre
they are: theyre
he is: hes
she is: shes
that is: thats
what is: whats
where is: wheres
who is: whos
how is: hows
there is: theres
let us: lets, let's
want to: wanna
going to: gonna
got to: gotta
kind of: kinda
you: u, ya
your: ur
are: r
please: pls, plz
because: cuz, coz, cos, bc, bcs
though: tho, altho
through: thru
until: till, til, untill
love: luv
favorite: favourite, fav, fave, favorit
favorites: favourites, faves, favs
color: colour
neighbor: neighbour
birthday: bday
years: yrs
year: yr
about: abt
with: w
really: rly
appointment: appt
allergic: alergic, allergik
vegetarian: vegitarian, vegeterian

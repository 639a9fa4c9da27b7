# Past forms.
be: was, were, been
become: became
begin: began, begun
break: broke, broken
bring: brought
build: built
burn: burnt
buy: bought
come: came
do: did, done
drink: drank
drive: drove, driven
eat: ate, eaten
fall: fell
find: found
get: got, gotten
give: gave, given
go: went, gone
grow: grew, grown
have: had
keep: kept
leave: left
lose: lost
make: made
ride: rode
run: ran
sell: sold
sing: sang
speak: spoke, spoken
spend: spent
take: took, taken
teach: taught
tear: tore, torn
wear: wore, worn
write: wrote, written

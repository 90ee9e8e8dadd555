# Croatian, model-translated from English.

## Explo-Ducks: toys

punch = Udarac
glove = Rukavica
keg = Bure baruta
mine = Mina
egg = Jaje
toys = Igračke za Tulum
punch-text = Okreni se prema bombi i pritisni tipku za prepreku. Leti tri polja, preko zidova, a fitilj čeka dok ne sleti.
glove-text = Dok stojiš na bombi, opet pritisni i drži tipku za bombu da je nosiš. Pusti je da je baciš preko zidova. Zamjenjuje niz bombi.
keg-text = Bomba više, a druga koju postaviš je bure. Spali cijeli kvadrat, i iza zidova. Pazi na oznake!
mine-text = Bomba više, a druga koju postaviš je mina. Ukopa se i iskoči kad protivnik stane na nju.
frog = Žaba
frog-text = Izlegne se iz jajeta i prima jedan pogodak umjesto tebe. Na tipku za prepreku preskače ono što joj je na putu.
ostrich = Noj
ostrich-text = Izlegne se iz jajeta i prima jedan pogodak umjesto tebe. Na tipku za prepreku juri ravno i razbija sanduk koji ga zaustavi.
turtle = Kornjača
turtle-text = Izlegne se iz jajeta i prima jedan pogodak umjesto tebe. Na tipku za prepreku nakratko se skrivate u oklop, gdje vam ništa ne može.
stacked-skates-text = Po pravilima Tulum svaki te novi par dodatno ubrzava, do četiri para.
contagion = Zarazna kletva
contagion-text = Imaš kletvu? Dotakni drugu patku i kletva je njezina.

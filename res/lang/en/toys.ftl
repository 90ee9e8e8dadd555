## Explo-Ducks: toys

punch = Punch
glove = Glove
keg = Powder keg
mine = Mine
egg = Egg

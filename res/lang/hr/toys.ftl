# Croatian, model-translated from English.

## Explo-Ducks: toys

punch = Boksačica
glove = Rukavica
keg = Bure baruta
mine = Mina
egg = Jaje

# Hungarian, model-translated from English.

## Explo-Ducks: toys

punch = Bokszkesztyű
glove = Dobókesztyű
keg = Lőporos hordó
mine = Akna
egg = Tojás

## Explo-Ducks: toys

punch = Punch
glove = Glove
keg = Powder keg
mine = Mine
egg = Egg
toys = Party toys
punch-text = Face a bomb and press the barrier key. It flies three tiles, over walls, and its fuse waits until it lands.
glove-text = Standing on a bomb, press the bomb key again and hold it to carry the bomb. Let go to throw it over walls. It replaces the bomb line.
keg-text = One more bomb, and the second one that you have out is a keg. It burns a whole square, behind walls too. Mind the marks!
mine-text = One more bomb, and the second one that you have out is a mine. It digs in, and springs up when an enemy steps on it.
frog = Frog
frog-text = Hatches from an egg, and takes one hit for you. With the barrier key it hops over whatever is in front of it.
ostrich = Ostrich
ostrich-text = Hatches from an egg, and takes one hit for you. With the barrier key it charges straight on, and smashes the box that stops it.
turtle = Turtle
turtle-text = Hatches from an egg, and takes one hit for you. With the barrier key you both hide in its shell for a moment, where nothing hurts.
stacked-skates-text = Under the Party rules each further pair makes you faster still, up to four pairs.
contagion = Catching curse
contagion-text = Cursed? Touch another duck, and the curse is theirs.

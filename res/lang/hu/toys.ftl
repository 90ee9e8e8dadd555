# Hungarian, model-translated from English.

## Explo-Ducks: toys

punch = Bokszkesztyű
glove = Dobókesztyű
keg = Lőporos hordó
mine = Akna
egg = Tojás
toys = Buli játékszerek
punch-text = Fordulj egy bomba felé, és nyomd meg a torlaszgombot. Három mezőt repül, a falak fölött is, és a kanóca csak a földön ég tovább.
glove-text = Bombán állva nyomd meg újra a bombagombot, és tartsd nyomva: felkapod. Ha elengeded, átdobod a falakon. A bombasor helyére lép.
keg-text = Eggyel több bombád van, és a másodikként lerakott egy hordó. Egy egész négyzetet feléget, a falak mögött is. Figyeld a jeleket!
mine-text = Eggyel több bombád van, és a másodikként lerakott egy akna. Beássa magát, és kiugrik, ha ellenfél lép rá.
frog = Béka
frog-text = Tojásból kel ki, és egy találatot felfog helyetted. A torlaszgombra átugorja, ami előtte van.
ostrich = Strucc
ostrich-text = Tojásból kel ki, és egy találatot felfog helyetted. A torlaszgombra előreront, és szétzúzza a ládát, amely megállítja.
turtle = Teknős
turtle-text = Tojásból kel ki, és egy találatot felfog helyetted. A torlaszgombra egy pillanatra a páncéljába bújtok, ahol semmi sem árthat.
stacked-skates-text = A buliszabályokkal minden újabb pár tovább gyorsít, legfeljebb négy párig.
contagion = Ragályos átok
contagion-text = Átok ül rajtad? Érj hozzá egy másik kacsához, és máris az övé.

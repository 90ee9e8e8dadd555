# Croatian, model-translated from English.

## Explo-Ducks: modes

mode-classic = Zadnja patka
mode-frenzy = Ludnica
mode-paint = Bojenje
mode-egg = Zlatno jaje
mode-football = Nogomet
mode-classic-aim = Ostani zadnja živa patka.
mode-frenzy-aim = Ispeci najviše pataka prije isteka vremena.
mode-paint-aim = Tvoj plamen boji pod. Na kraju ga imaj najviše.
mode-egg-aim = Drži zlatno jaje najdulje. Krade se dodirom.
mode-football-aim = Zaleti se u loptu i pošalji je u mrežu druge boje.
goal = Gol!
own-goal = Autogol!
revived = Evo me!
overtime = Produžetak
hint-lob = Drži pa pusti: baci

# Croatian, model-translated from English.

## Explo-Ducks: modes

mode-classic = Zadnja patka
mode-frenzy = Ludnica
mode-paint = Bojenje
mode-egg = Zlatno jaje
mode-football = Nogomet
mode-classic-aim = Ostani zadnja živa patka.
mode-frenzy-aim = Ispeci najviše pataka prije isteka vremena.
mode-paint-aim = Tvoj plamen boji pod. Oboji najviše polja!
mode-egg-aim = Drži zlatno jaje najdulje. Krade se dodirom.
mode-football-aim = Zaleti se u loptu i pošalji je u mrežu druge boje.
goal = Gol!
own-goal = Autogol!
score-in-tiles = Polja
score-in-seconds = Sekunde
revived = Evo me!
overtime = Produžetak
hint-lob = Drži pa pusti: baci
modes = Načini igre
mode-frenzy-text = Pogodak donosi bod, a autogol ga oduzima, ako ga imaš. Ispečeni se vraćaju, to bolje naoružani što više zaostaju.
mode-paint-text = Plamen boji pod, a pobjeđuje najviše polja na kraju. Lanac boji za onoga tko ga pokrene, a pogodak ostavlja veliku mrlju.
mode-egg-text = Drži jaje ukupno { $seconds } s, a zadnjih nekoliko bez prekida. Usporava te, a gubiš ga dodirom ili plamenom.
mode-football-text = Zaleti se u loptu da je šutneš. Od zida se odbija prema golu, a ako se ne može kotrljati, leti. Lopta je bomba i eksplodira ako dugo leži. Igra se do { $count }.
carts = Kolica osvete
carts-text = Kad ispadneš, voziš se po zidu. Drži tipku za bombu da ciljaš dalje, a pusti je da baciš bombu. Uz kućno pravilo pogodak te vraća u igru.
hint-mode = Način
cart-lesson = Drži tipku za bombu pa je pusti
aim-and-target = { $aim } Igra se do { $count }.

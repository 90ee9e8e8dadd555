# Croatian, model-translated from English.

## Explo-Ducks: actions

ducks = Explo-Ducks
up = Gore
down = Dolje
left = Lijevo
right = Desno
bomb = Bomba
barrier = Prepreka

## Explo-Ducks: rounds and results

round = { $number }. runda: { $arena }
go = Kreni!
wins-of = { $wins } / { $target }
round-won = { $name } osvaja rundu!
match-won = { $name } osvaja meč!
draw = Neriješeno: nitko ne pobjeđuje
standing = { $round }. runda · igra se do { $target }
win-count =
    { $count ->
        [few] { $count } pobjede
       *[other] { $count } pobjeda
    }
next-round = Sljedeća runda
rematch = Revanš
kills = Pogoci
own-goals = Autogoli
boxes = Sanduci
hurry = Požuri!
hint-fast-forward = Drži: brže
slow-motion = Usporena snimka
hint-skip = Preskoči
hint-leave = Izađi
demo = Demo: pritisni bilo što

## Explo-Ducks: help

help-walk = Gegaj se
help-walk-text = Tvoje su tipke na tvojoj kartici. Skreneš li malo prerano ili prekasno, skliznut ćeš oko ugla.
help-bomb = Postavi bombu
help-bomb-text = Zatim bježi iza ugla! S bombe možeš sići, ali nitko ne može stati na nju.
help-flame = Čuvaj se plamena
help-flame-text = Širi se na četiri strane, pali druge bombe i peče svakoga, pa i tebe. Zidovi ga zaustavljaju.
help-box = Razbijaj sanduke
help-box-text = Tako otvaraš put, a neki skrivaju pojačanje. Pokupi ga prije nego što izgori.
help-curses = Četiri kletve
help-curses-text = Spore noge, kratak plamen, nema bombi ili bombe koje same ispadaju. Sve izgledaju isto.
help-win = Budi zadnja patka
help-win-text = Preživi zatim još trenutak i runda je tvoja. Ako nitko ne preživi, neriješeno je.
help-clock = Pazi na sat
help-clock-text = Kad vrijeme istekne, zidovi se zatvaraju. Makni se ispod njihovih sjena!
help-teams = Udružite se
help-teams-text = Patke pod istom zastavom pobjeđuju zajedno, ali plamen suigrača i dalje peče.

power-ups = Pojačanja
extra-bomb = Dodatna bomba
extra-bomb-text = Možeš postaviti jednu bombu više odjednom.
extra-reach = Veći domet
extra-reach-text = Tvoj plamen seže jedno polje dalje.
detonator = Detonator
detonator-text = Tvoje bombe nemaju fitilj. Kad su sve postavljene, tipka za bombu ih aktivira.
skates = Koturaljke
skates-text = Krećeš se brže.
invincible = Neranjivost
invincible-text = Sljedećih { $seconds } s ne mogu ti nauditi ni plamen ni čudovišta.
ghost = Duh
ghost-text = Sljedećih { $seconds } s prolaziš kroz zidove, sanduke i bombe. Izađi prije isteka!
barrier-text = Tipka za prepreku gradi sanduk gdje stojiš. Odjednom ih smiješ imati { $count } više.
skull = Lubanja
skull-text = Jedna od četiri kletve, na { $seconds } s. Koja je, doznat ćeš u igri.

monsters = Čudovišta
wanderer = Lutalica
wanderer-text = Klizi ravno i skreće iz hira. Kao i sva čudovišta, ubija dodirom.
phaser = Utvara
phaser-text = Spora je, ali lebdi kroz zidove i sanduke. Samo je bomba zadržava.
hunter = Lovac
hunter-text = Brz je. Kad god u nešto udari, kreće prema najbližoj patki.
tracker = Tragač
tracker-text = Na svakom raskrižju nanjuši put do tebe, iako ga nos katkad prevari.

party-rules = Pravila za tulum
kick = Udarac
kick-text = Zaleti se u bombu i klizit će dok je nešto ne zaustavi.
pierce = Svrdlo
pierce-text = Tvoj plamen prolazi kroz sanduke i prepreke.
line-bomb = Niz bombi
line-bomb-text = Pritisni opet dok stojiš na svojoj bombi i ostale će se poredati ispred tebe.
ice = Led
ice-text = Kližeš ravno dok ne siđeš s njega ili u nešto ne udariš.
belt = Pokretna traka
belt-text = Nosi patke i bombe. Možeš hodati i protiv nje, ali polako.
tunnel = Tunel
tunnel-text = Uđi i izaći ćeš na drugom otvoru iste boje.
bush = Grm
bush-text = Skriva patke i pojačanja. Izgori, pa ponovno izraste.
darkness = Mrak
darkness-text = Stani i nestat ćeš. Svijetle patke u hodu, bombe i plamen.
quicksand = Živi pijesak
quicksand-text = Kroz njega se jedva vučeš, a šutnute bombe u njemu zapnu.
tide = Plima
tide-text = Kad voda naraste, plivaš na sigurnom: bombe i plamen u njoj se gase.
cannon = Top
cannon-text = Puca niz cijeli prolaz. Kad se pojave strelice, makni se s njih.
rails = Tračnice
cart = Vagonet
cart-text = Uskoči i vozi do kraja pruge, gazeći sve na njoj.
trampoline = Trampolin
trampoline-text = Baca te tri polja dalje, preko zidova, bombi i plamena.

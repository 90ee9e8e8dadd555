# Hungarian, model-translated from English.

## Explo-Ducks: modes

mode-classic = Utolsó kacsa
mode-frenzy = Tombolás
mode-paint = Festés
mode-egg = Aranytojás
mode-football = Foci
mode-classic-aim = Maradj életben utolsónak!
mode-frenzy-aim = Süsd meg a legtöbb kacsát, amíg tart az idő!
mode-paint-aim = A lángod festi a padlót. A legtöbb mező nyer!
mode-egg-aim = Tartsd meg legtovább az aranytojást! Érintéssel ellopható.
mode-football-aim = Fuss neki a labdának, és rúgd az ellenfél kapujába!
goal = Gól!
own-goal = Öngól!
score-in-tiles = Mező
score-in-seconds = Mp
revived = Újra itt!
overtime = Ráadás
hint-lob = Tartsd, engedd el: dobás
modes = Játékmódok
mode-frenzy-text = Egy találat egy pont, az öngól levon egyet, ha van miből. Aki kiesik, visszatér, és annál több fegyverrel, minél nagyobb a hátránya.
mode-paint-text = A lángok festik a padlót, és a végén a legtöbb mező nyer. A láncrobbanás annak fest, aki elindította, a találat pedig nagy pacát hagy.
mode-egg-text = Tartsd a tojást összesen { $seconds } másodpercig, az utolsó néhányat egyhuzamban. Lelassít, és egy érintés vagy egy láng elveszi tőled.
mode-football-text = Fuss neki a labdának, hogy elrúgd. A falról a kapu felé pattan, ha pedig nem tud gurulni, repül. A labda bomba, és felrobban, ha sokáig hever. A győzelemhez { $count } gól kell.
carts = Bosszúkocsik
carts-text = Ha kiestél, a fal tetején körözhetsz. A bombagombot nyomva messzebbre célzol, elengedve dobsz. Egy házi szabállyal a találat visszahoz.
hint-mode = Játékmód
cart-lesson = Tartsd a bombagombot, majd engedd el
aim-and-target = { $aim } Cél: { $count }.

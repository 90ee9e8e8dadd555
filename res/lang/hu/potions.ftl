# Hungarian, model-translated from English.

## PotionMixer

potions = PotionMixer
next-vessel = Következő edény
previous-vessel = Előző edény
auto-vessel = Automata választás
hint-vessel = Edény
hint-next = Következő
hint-previous = Előző
hint-auto-on = Automata: be
hint-auto-off = Automata: ki
end-game = Játék vége
end-game-question = Befejezed a játékot? A rekord így is megmarad.
rules-mistake = Hiba van a szabályfájlban

start-brewing = Kezdődjön a főzés
mode = Játékmód
difficulty = Nehézség
mode-text = { $recipes } recept, { $vessels } edény. { $stakes }
stakes-poison = Azt kapod el, amit akarsz: csak a méreg kerül életbe.
stakes-spill = A méreg és az elrontott keverék is életbe kerül.
stakes-miss = Kapj el minden hozzávalót: ami elszáll, életbe kerül.
stakes-all = Kapj el minden hozzávalót: ami elszáll vagy elromlik, életbe kerül.
records = Legtöbb pont: { $score } · Legtöbb főzet: { $potions }
records-changed-rules = Saját szabályok · Rekord: { $score } pont, { $potions } főzet

score = Pont
best = Rekord
potions-brewed = Főzet
lives = Élet: { $count }
and-more = és még { $count }
spilled = Elromlott!
poisoned = Méreg!
missed = Elszállt!
faster = Gyorsul!
game-over = Vége a játéknak
game-played = Mód: { $mode } · Nehézség: { $difficulty } · Idő: { $time }
new-record = Új rekord!
record-is = Rekord: { $count }
play-again = Új játék

help-catch = Kapd el a hozzávalókat
help-catch-text = Repülj fel és le. Ami a kezedben lévő edényhez ér, az belepottyan.
help-brew = Főzz bájitalt
help-brew-text = Gyűjts össze egy receptet bármilyen sorrendben. Az edény kártyáján látod, mi lehet belőle, és mi kell még.
help-vessels = Cserélj edényt
help-vessels-text = A letett edényben megmarad a keverék, így egyszerre több főzet is készülhet.
help-auto-text = Kapcsold be, és azt az edényt kapod, amelyiknek a következő hozzávaló a legtöbbet segít.
help-spill = Ügyelj a keverékre
help-spill-text = Amelyikből a saját edényében már nem lehet főzet, azt kiöntjük.
help-poison = Kerüld a mérget
help-poison-text = Tönkreteszi a kezedben lévő keveréket, és egy életbe kerül.
help-streak = Tartsd a sorozatot
help-streak-text = Minden { $count } hibátlan főzet növeli a szorzót. Egyetlen hiba, és kezdheted elölről.
help-pace = Tartsd az iramot
help-pace-text = Idővel minden gyorsabban repül. A hosszabb csóva gyorsabb hozzávalót jelent.
effect-lasts = { $seconds } másodpercig: { $effects }.
effect-speed = minden { $count }%-os sebességgel repül
effect-score = a főzetek { $count }%-ot érnek
effect-room = minden edény űrtartalma +{ $count }
effect-shield = a méreg nem árt neked
recipes = Receptek
recipe-text = { $parts }. { $points } pont.
times = { $count } × { $name }

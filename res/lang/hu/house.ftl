# Hungarian, model-translated from English.

## Explo-Ducks: house rules

house-rules = Házi szabályok
round-time = A menet hossza
round-time-text = Ha lejár, összezárnak a falak. A pontra menő játékmódokban az nyer, aki ekkor vezet.
kit = Kezdőkészlet
kit-text = Minden kacsa ezekkel indul, és ezekkel is tér vissza.
kit-armed = Fegyveres
kit-sporty = Sportos
kit-mounted = Békaháton
kit-sappers = Utász
kit-mayhem = Felfordulás
item-share = a ládák { $percent }%-a
item-share-text = A ládák mekkora része rejt valamit.
friendly-fire = Baráti tűz
friendly-fire-text = Árt-e neked a csapattársaid lángja. A sajátod mindig árt.
under-party = Csak Buliban
carts-rule-text = A kiesett kacsa a fal tetején köröz, és bombákat hajigál be, amíg le nem jár az idő.
kill-revives = Találat visszahoz
kill-revives-text = Ha a kocsiban ülő kacsa megsüt egy ellenfelet, feltámad a helyén.
catch-up = Felzárkózás
catch-up-text = Aki hátrányban van a meccsen, egy szívvel kezdi a menetet, nagyobb hátránynál kettővel. Minden szív felfog egy találatot.
handicaps = Előnyök és hátrányok
handicaps-set = Előnyök és hátrányok: { $count }
handicaps-text = Adj a kezdőnek szíveket, amelyek felfognak egy-egy találatot, vagy lassítsd le a bajnokot.
no-handicap = Nincs
handicap-hearts = Szív: { $count }
handicap-slower = Lassabb: { $count }
house-set = Mentett szabályok
house-set-text = Ezek a szabályok megmaradnak. Ha elmented őket egy névvel, máskor is előveheted őket.
house-usual = Szokásos
house-unsaved = Nincs mentve
house-save = Mentés névvel
house-name = Nevezd el a szabályokat!
house-delete = A mentett szabályok törlése
house-delete-question = Törlöd ezt: „{ $name }”?
house-full = Legfeljebb { $count } mentés fér el. Előbb törölj egyet.

# Hungarian, model-translated from English.

## Explo-Ducks: modes

mode-classic = Utolsó kacsa
mode-frenzy = Tombolás
mode-paint = Festés
mode-egg = Aranytojás
mode-football = Foci
mode-classic-aim = Maradj életben utolsónak!
mode-frenzy-aim = Süsd meg a legtöbb kacsát, amíg tart az idő!
mode-paint-aim = A lángod festi a padlót. A végén legyen a legtöbb a tiéd!
mode-egg-aim = Tartsd meg legtovább az aranytojást! Érintéssel ellopható.
mode-football-aim = Sétálj a labdának, és rúgd egy más színű hálóba!
goal = Gól!
own-goal = Öngól!
revived = Újra itt!
overtime = Ráadás
hint-lob = Tartsd, engedd el: dobás

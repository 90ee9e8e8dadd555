# Hungarian, model-translated from English.

## Explo-Ducks: modes

mode-classic = Utolsó kacsa
mode-frenzy = Tombolás
mode-paint = Festés
mode-egg = Aranytojás
mode-football = Foci

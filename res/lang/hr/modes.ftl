# Croatian, model-translated from English.

## Explo-Ducks: modes

mode-classic = Zadnja patka
mode-frenzy = Ludnica
mode-paint = Bojenje
mode-egg = Zlatno jaje
mode-football = Nogomet

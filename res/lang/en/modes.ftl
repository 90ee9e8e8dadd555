## Explo-Ducks: modes

mode-classic = Last duck
mode-frenzy = Frenzy
mode-paint = Paint
mode-egg = Golden egg
mode-football = Football
mode-classic-aim = Be the last duck alive.
mode-frenzy-aim = Roast the most ducks before the time is up.
mode-paint-aim = Your flames paint the floor. Have the most of it at the end.
mode-egg-aim = Hold the golden egg the longest. A touch steals it.
mode-football-aim = Walk into the ball to kick it into another colour's net.
goal = Goal!
own-goal = Own goal!
revived = I'm back!
overtime = Overtime
hint-lob = Hold, let go: lob
modes = Modes
mode-frenzy-text = A kill is a point, and an own goal costs one, if you have one. The dead come back, better armed the further behind they are.
mode-paint-text = Flames paint the floor, and the most tiles at the end win. A chain paints for whoever sets it off, and a kill makes a great splash.
mode-egg-text = Hold the egg for { $seconds } s in all, and the last few in one go. It slows you down, and a touch or a flame takes it from you.
mode-football-text = Walk into the ball to kick it. It glances off walls towards a goal, and flies if it cannot roll. It is a bomb, and goes off if it is left lying. The first to { $count } wins.
carts = Revenge carts
carts-text = Once out, you ride round the wall. Hold the bomb key to aim further, and let go to lob a bomb. By a house rule, a kill brings you back.
hint-mode = Mode
cart-lesson = Hold the bomb key, and let go
aim-and-target = { $aim } First to { $count }.

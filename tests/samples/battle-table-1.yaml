# A battle table. Each cell is the attacker's loss and the defender's, in percent.
format: 1
first_row: 0
odds: ["1:1", "3:2", "2:1"]
rows:
  - [60/0, 45/5, 30/10]
  - [40/10, 25/25, 15/35]
  - [20/20, 10/45, 0/100]

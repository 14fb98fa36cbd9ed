player: [1, 1]
boxes:
  - [2, 1]
  - [2, 2]
goals:
  - [3, 1]
  - [3, 2]

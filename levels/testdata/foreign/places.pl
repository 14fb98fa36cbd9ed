wall(0,0).
wall(1,0).
wall(2,0).
player(1,1).
box(2,1).
goal(3,1).

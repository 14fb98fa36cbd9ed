function solution(board) {
  const n = board.length;
  const clear = (y, x, height, width) =>
    y >= 0 && x >= 0 && y + height <= n && x + width <= n &&
    board.slice(y, y + height).every((row) => !row.slice(x, x + width).includes(1));
  const seconds = new Map([["0,0,0", 0]]);
  for (const [key, time] of seconds) {
    const [y, x, tall] = key.split(",").map(Number);
    if (y + tall === n - 1 && x + 1 - tall === n - 1) return time;
    const visit = (...pose) => seconds.has(pose.join()) || seconds.set(pose.join(), time + 1);
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      if (clear(y + down, x + right, 1 + tall, 2 - tall)) visit(y + down, x + right, tall);
    }
    for (const side of [-1, 0]) {
      const top = tall ? y : y + side, left = tall ? x + side : x;
      if (!clear(top, left, 2, 2)) continue;
      for (const end of [0, 1]) tall ? visit(top + end, left, 0) : visit(top, left + end, 1);
    }
  }
}

console.log(solution([[0, 0], [0, 0]]));

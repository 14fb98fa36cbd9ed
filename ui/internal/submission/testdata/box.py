class Solution:
    def minPushBox(self, grid: List[List[str]]) -> int:
        cells = {complex(x, y): v for y, row in enumerate(grid) for x, v in enumerate(row) if v != "#"}
        where = {v: at for at, v in cells.items()}
        todo, seen = deque([(where["B"], where["S"], 0)]), set()
        while todo:
            box, keeper, pushes = todo.popleft()
            if box == where["T"]:
                return pushes
            reach = self.flood(cells.keys() - {box}, keeper, set())
            for way in 1, -1, 1j, -1j:
                if box - way in reach and box + way in cells and (box, way) not in seen:
                    seen.add((box, way))
                    todo.append((box + way, box, pushes + 1))
        return -1

    def flood(self, free, at, found):
        if at in free and at not in found:
            found.add(at)
            for way in 1, -1, 1j, -1j:
                self.flood(free, at + way, found)
        return found


print(Solution().minPushBox([["S", "B", "T"]]))

seen-in-round = { $turn }라운드에 { $did }.
seen-in-round-at = { $turn }라운드에 { $place }에서 { $did }.

## 프로그램이 한 일. 위의 두 문장에 들어갑니다.

seen-out-of-order = { $first }번 플레이어보다 { $player }번 플레이어가 먼저 { $cell } 칸을 차지했습니다. 1번부터 P번까지 차례로 확장해야 합니다
seen-too-few-steps = { $player }번 플레이어가 S = { $speed } 중 { $steps }단계만 확장해서 { $cells } 칸을 차지하지 않았습니다
seen-missed = { $player }번 플레이어가 S = { $speed }칸 이내인 { $cells } 칸을 차지하지 않았습니다
seen-too-far = { $player }번 플레이어가 { $cell } 칸을 차지했습니다. 어느 성에서도 S = { $speed }칸보다 먼 칸입니다
seen-castle-by-castle = { $player }번 플레이어의 성을 하나씩 따로 확장해서 S = { $speed }칸 이내인 { $cells } 칸을 차지하지 않았습니다. 모든 성은 동시에 확장합니다
seen-claimed-wall = { $player }번 플레이어가 벽인 { $cell } 칸을 차지했습니다
seen-claimed-castle = { $player }번 플레이어가 { $owner }번 플레이어의 성인 { $cell } 칸을 차지했습니다
seen-cut-off = { $player }번 플레이어가 { $cell } 칸을 차지했습니다. 벽이나 다른 플레이어의 성에 막혀 갈 수 없는 칸입니다
seen-never-ends = 반복을 멈추지 않았습니다. 더 확장할 수 있는 플레이어는 없습니다
seen-ended-early = 확장을 끝냈습니다. { $player }번 플레이어는 아직 { $cell } 칸을 차지할 수 있었습니다

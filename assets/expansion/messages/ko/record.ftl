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
seen-ended-early = 마지막으로 칸을 차지하고 끝났습니다. { $player }번 플레이어는 아직 { $cell } 칸을 차지할 수 있었습니다

## 같은 내용을 뷰어 맨 윗줄에 맞게 줄인 것입니다.

headline-round = { $turn }라운드: { $did ->
    [seen-out-of-order] 플레이어 순서가 다릅니다
    [seen-too-few-steps] S칸보다 덜 확장했습니다
    [seen-missed] 닿는 칸을 빠뜨렸습니다
    [seen-too-far] S칸보다 멀리 확장했습니다
    [seen-castle-by-castle] 성을 하나씩 확장했습니다
    [seen-claimed-wall] 벽을 차지했습니다
    [seen-claimed-castle] 이미 있는 성을 차지했습니다
    [seen-cut-off] 막힌 칸을 차지했습니다
    [seen-never-ends] 게임이 끝나지 않습니다
    [seen-ended-early] 게임을 일찍 끝냈습니다
   *[other] 여기서 틀립니다
}.

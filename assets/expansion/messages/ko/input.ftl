input-format-speeds = 속도 P개
input-format-map = M칸씩 N행

input-speed-count = P = { $expected }인데 속도가 { $found }개입니다
advice-input-speed-count = 둘째 줄에 플레이어마다 속도를 하나씩 적거나 P를 고치세요

input-map-symbol = 격자에 쓸 수 없는 문자입니다: `{ $word }`
advice-input-map-symbol = 빈 칸은 ., 벽은 #, 성은 1~9로 적으세요

input-player = P = { $players }인데 플레이어 { $player }의 성이 있습니다
advice-input-player = 이 칸을 고치거나, P를 { $player }까지 늘리고 속도를 추가하세요

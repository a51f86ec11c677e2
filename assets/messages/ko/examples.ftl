lesson-long-siege = 레이저가 가장자리를 넘어 굽이치고, 포탑이 부서지면 포탄이 떨어집니다.
lesson-attacker-recency = 2턴에 가장 약한 포탑이 둘이라, 최근에 공격한 쪽이 또 공격합니다.
lesson-attacker-sum = 가장 약한 포탑이 셋이라, 행+열이 가장 큰 포탑이 공격합니다.
lesson-attacker-column = 공격력도 행+열도 같으면, 열이 가장 큰 포탑이 공격합니다.
lesson-victim-recency = 2턴에 가장 강한 포탑이 둘이라, 공격한 지 오래된 쪽이 맞습니다.
lesson-victim-sum = 가장 강한 포탑이 셋이라, 행+열이 가장 작은 포탑이 맞습니다.
lesson-victim-column = 공격력도 행+열도 같으면, 열이 가장 작은 포탑이 맞습니다.
lesson-direction-order = 최단 경로 여섯 개 중 하나를 우/하/좌/상 순서로 고릅니다.
lesson-wrapping-laser = 레이저가 가장자리로 나가 반대편 가장자리로 들어옵니다.
lesson-corner-bomb = 모서리에 떨어진 포탄은 가장자리를 넘어 나머지 세 모서리도 맞힙니다.
lesson-attacker-spared = 공격자는 자기 포탄의 폭발 범위 안에 있어도 피해가 없습니다.
lesson-last-turret = K가 100이어도 포탑이 하나만 남으면 그 즉시 끝납니다.

lesson-citadel = 속도가 다른 플레이어들이 성문을 다투며 선두가 계속 바뀝니다.
lesson-race-for-the-gap = 틈까지 거리가 같으면, 먼저 움직이는 쪽이 그 너머를 다 가집니다.
lesson-walled-off-pocket = 대각선으로는 갈 수 없어, 벽 안쪽은 끝까지 빈 칸으로 남습니다.
lesson-all-castles-at-once = 한 플레이어의 모든 성이 한 차례에 동시에 확장합니다.
lesson-round-the-corner = 속도는 직선 거리가 아니라, 꺾어 가는 경로의 칸 수입니다.
lesson-huge-speed = S가 10억이어도 더 갈 곳이 없으면 그 차례는 바로 끝납니다.
lesson-nine-players = 아홉 명이 차례로 움직이고, 거리가 같은 칸은 앞 번호가 가집니다.

no-such-example = "{ $name }" 예제가 없습니다. 가능한 예제: { $names }
example-other-puzzle = { $name } 예제는 --puzzle { $puzzle } 문제가 아닙니다
step-of-turret = --step { $step }: 포탑 부수기의 스텝은 { $phases } 중 하나입니다
step-of-expansion = --step { $step }: 확장 게임의 스텝은 플레이어 번호(1~9)입니다
step-of-start = --turn 0은 시작 상태라 스텝이 없습니다. 턴은 1부터 셉니다

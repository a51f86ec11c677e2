help-gen = 문제의 제한을 지키는 랜덤 입력을 출력합니다
help-gen-kind = 입력을 만들 문제
help-gen-seed = 시드와 옵션이 같으면 어느 컴퓨터에서나 같은 입력이 나옵니다
help-gen-shape =
    격자의 유형. 생략하면 시드에 따라 고릅니다
    turret: plain, ties(동점), sparse(포탄만), non-square(N≠M), near-5000, early-end(조기 종료)
    expansion: plain, crowded(성이 많음), maze(미로), corridor(외길), pockets(갇힌 칸), huge-speeds(큰 S)
help-gen-rows = 행의 수 (turret 4~10, expansion 1~1000)
help-gen-cols = 열의 수 (turret 4~10, expansion 1~1000)
help-gen-largest = 지정하지 않은 크기를 모두 제한의 최댓값으로 합니다
help-gen-example =
    gridstep gen turret --seed 7 --shape ties
    gridstep gen expansion --shape corridor --largest > slow.txt
    gridstep gen expansion --shape maze --rows 21 --cols 41 | gridstep

gen-seed = --seed { $seed } 옵션으로 같은 입력을 다시 만들 수 있습니다
gen-one-puzzle = 문제를 하나만 지정하세요: gridstep gen turret 또는 gridstep gen expansion
gen-no-such-shape = { $puzzle }에는 "{ $name }" 유형이 없습니다. 가능한 유형: { $shapes }
gen-unjudged = { $flag } { $value }: 문제의 제한을 벗어납니다. { $low }~{ $high } 사이로 지정하세요
gen-other-puzzle = { $flag } 옵션은 gen { $puzzle }에서만 쓸 수 있습니다

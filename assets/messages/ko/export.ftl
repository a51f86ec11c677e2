## 명령

help-export = 게임을 애니메이션(.gif)으로, 또는 한 스텝을 그림(.png)으로 저장합니다
help-export-file = 입력 파일. - 또는 파이프는 표준 입력을 읽습니다
help-export-output = 저장할 파일. 확장자(.gif, .png)에 따라 형식이 정해집니다
help-export-force = 파일이 이미 있으면 덮어씁니다
help-export-example-name = 파일 대신 사용할 내장 예제
help-export-case = 파일의 몇 번째 케이스인지 (1부터)
help-export-turns = GIF: 담을 턴(라운드)의 범위. 예: 3-7, 3-, 3 (기본값: 전체)
help-export-turn = PNG: 이 턴(라운드)이 끝난 모습. 0은 시작 상태 (기본값: 정답 화면)
help-export-step = PNG: 그 턴의 스텝(attacker, victim, attack, broken, repair) 또는 플레이어 번호
help-export-speed = GIF: 초당 스텝 수, 0.1~50 (기본값: 스텝마다 내용에 맞는 시간)
help-export-width = 그림의 너비, 300~4000 (기본값: 640, 격자가 크면 더 넓게)
help-export-example =
    gridstep export input.txt -o game.gif
    gridstep export input.txt -o turn7.png --turn 7 --step attack
    gridstep export --example long-siege -o siege.gif --turns 1-5 --speed 2

export-drawing = 그리는 중
export-saved = 저장했습니다: { $name } ({ $size } kB)
export-sampled = 게임이 길어 { $sampled }. --turns A-B로 범위를 좁히면 모든 스텝이 나옵니다
export-no-input = 입력 파일이나 --example을 지정하거나, 파이프로 입력을 넘겨 주세요
export-format = { $name }: 애니메이션은 .gif, 한 스텝은 .png로 끝나는 이름을 쓰세요
export-gif-only = { $flag } 옵션은 GIF 전용입니다. PNG의 스텝은 --turn N과 --step STEP으로 고르세요
export-png-only = { $flag } 옵션은 PNG 전용입니다. GIF의 범위는 --turns A-B로 고르세요
export-bad-turns = --turns { $value }: 3-7처럼 첫 턴과 마지막 턴을 적으세요. 턴은 1부터 셉니다
export-out-of-range = { $flag } { $value }: 범위를 벗어납니다. { $low }~{ $high } 사이로 지정하세요
export-beyond-turn = { $turn }턴은 없습니다. 게임은 { $last }턴에 끝납니다
export-beyond-round = { $turn }라운드는 없습니다. 게임은 { $last }라운드에 끝납니다
export-exists = { $name } 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요
export-cannot-save = { $name } 파일을 저장할 수 없습니다: { $cause }

## 그림 설명

picture-sampled-turn = { $every }턴마다 한 스텝씩 추렸습니다
picture-sampled-round = { $every }라운드마다 한 스텝씩 추렸습니다
